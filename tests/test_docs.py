"""The architecture guide names things that exist, and its example plays."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
GUIDE = re.sub(r"(?s)```.*?```", "", (ROOT / "docs" / "architecture.md").read_text("utf-8"))


def test_the_guide_names_only_files_classes_and_methods_that_exist():
    files = [path for folder in ("tetris", "resources") for path in (ROOT / folder).rglob("*.py")]
    source = "\n".join(path.read_text("utf-8") for path in files)
    paths = re.findall(r"`([\w/]+(?:\.py|/))`", GUIDE)
    assert len(paths) > 30
    known = "\n".join(path.as_posix() for path in files)
    assert [each for each in paths if f"/{each}" not in known and not (ROOT / each).exists()] == []
    words = set(re.findall(r"\w+", source))
    names = {part for each in re.findall(r"`([A-Z][\w.]+)`", GUIDE) for part in each.split(".")}
    assert names - words == {"SpriteList"}


def test_the_example_plays_and_draws(opengl, monkeypatch):
    code = """
import runpy, arcade
example = runpy.run_path("docs/example.py")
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
