"""A bundle leaves some modules out. Building one is too slow for the tests, so they hide those instead."""

import subprocess
import sys
from pathlib import Path

from tests.ui.music.test_midi_files import midi_file

ROOT = Path(__file__).parent.parent
WITHOUT_THEM = """
import pkgutil, sys
from importlib import import_module

sys.modules.update(dict.fromkeys(sys.argv[1:]))
import tetris
from PIL import Image
from tetris.engine.resources import resource_path

for module in pkgutil.walk_packages(tetris.__path__, "tetris.", onerror=str):
    if not module.name.startswith("tetris.app.desktop."):  # Those need a display, or another system.
        import_module(module.name)
files = (path for folder in ("pictures", "sprites") for path in resource_path(folder).rglob("*.*"))
for suffix, path in {path.suffix: path for path in files}.items():
    if suffix != ".json":
        print(Image.open(path).convert("RGBA").mode)

from pathlib import Path
from tetris.ui.music.rendering import render

print(render(Path("a.mid"), Path("draft")).suffix)
"""


def test_the_code_pictures_and_music_need_none_of_the_modules_that_a_bundle_leaves_out(tmp_path):
    (tmp_path / "a.mid").write_bytes(midi_file("00903c64", "00992664", "7f803c00"))
    left_out = (ROOT / ".ci" / "bundling" / "never_loaded.txt").read_text().split()
    command = [sys.executable, "-c", WITHOUT_THEM, *left_out]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0 and set(result.stdout.split()) == {"RGBA", ".wav"}, result.stderr
