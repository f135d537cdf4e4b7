"""The manual names things that exist, and its example plays."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md"))}
FOR_PROGRAMMERS = [text for page, text in PAGES.items() if page.parent.name == "programmers"]
GUIDE = re.sub(r"(?s)```.*?```", "", "\n".join(FOR_PROGRAMMERS))


def test_the_programmers_pages_name_only_files_classes_and_methods_that_exist():
    files = [path for folder in ("tetris", "resources") for path in (ROOT / folder).rglob("*.py")]
    source = "\n".join(path.read_text("utf-8") for path in files)
    paths = re.findall(r"`([\w/]+(?:\.py|/))`", GUIDE)
    assert len(paths) > 30
    known = "\n".join(path.as_posix() for path in files)
    assert [each for each in paths if f"/{each}" not in known and not (ROOT / each).exists()] == []
    words = set(re.findall(r"\w+", source))
    names = {part for each in re.findall(r"`([A-Z][\w.]+)`", GUIDE) for part in each.split(".")}
    assert names - words == {"CI"}


def test_the_example_plays_and_draws(opengl, monkeypatch):
    code = """
import runpy, arcade
example = runpy.run_path("docs/programmers/example.py")
window = arcade.Window(720, 720, antialiasing=False, visible=False)
window.show_view(view := example["GameView"]())
for symbol in (arcade.key.C, arcade.key.SPACE):
    view.on_key_press(symbol, 0)
    view.on_key_release(symbol, 0)
while not view.level.piece.resting:
    view.on_fixed_update(1 / 60)
for _ in range(20):
    view.on_fixed_update(1 / 60)
view.on_draw()
x, y, letter = view.level.board.tiles()[0]
assert arcade.get_pixel(225 + 30 * x, 45 + 30 * y) == example["COLORS"][letter][:3]
"""
    if sys.platform == "linux":
        monkeypatch.setenv("ARCADE_HEADLESS", "1")
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_every_link_between_pages_leads_to_a_file_and_a_heading():
    links = [
        (page, *link.partition("#")[::2])
        for page, text in PAGES.items()
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text)
    ]
    assert len(links) > 50
    for page, file, anchor in links:
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), (page.name, file)
        headings = re.findall(r"(?m)^#+ (.+)", PAGES.get(target, ""))
        anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
        assert not anchor or anchor in anchors, (page.name, file, anchor)


def test_the_manual_names_only_labels_that_the_game_has():
    template = (ROOT / "resources" / "languages" / "messages.pot").read_text("utf-8")
    ours = [text for page, text in PAGES.items() if page.name not in ("performance.md", "troubleshooting.md")]
    routes = re.findall(r"\*\*([^*]+)\*\*", "\n".join(ours))
    labels = {label for route in routes for label in " ".join(route.split()).split(" → ")}
    assert len(labels) > 30
    assert sorted(label for label in labels if f'msgid "{label}"' not in template) == []
