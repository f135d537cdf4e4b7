import os
import subprocess
import sys

import pytest
from PIL import Image


def tetris(*arguments, **variables):
    environment = {name: value for name, value in (os.environ | variables).items() if value is not None}
    command = [sys.executable, "-m", "tetris", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=60)


def assert_fails_with(result, words):
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert words in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["play", "nope"], "marathon"),
        (["play", "marathon", "--level", "99"], "1 to 15"),
        (["play", "sprint", "--seed", "x"], "--seed"),
        (["screenshot", "sprint", "x.png", "--ticks", "-1"], "--ticks"),
    ],
)
def test_a_bad_argument_gets_one_line(arguments, words):
    assert_fails_with(tetris(*arguments), words)


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def test_no_display_gets_one_line(opengl):
    assert_fails_with(tetris(DISPLAY=None, PYGLET_AUDIO=None), "no display")


def test_an_old_opengl_gets_one_line(display):
    assert_fails_with(tetris(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1"), "OpenGL 3.3")


def test_screenshot(opengl, tmp_path):
    result = tetris("screenshot", "marathon", tmp_path / "a.png", "--seed", 1, "--ticks", 3000)
    assert (result.returncode, result.stderr) == (0, "")
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (1280, 720)
        assert max(high for _, high in picture.crop((500, 620, 780, 678)).getextrema()) > 200
    assert_fails_with(tetris("screenshot", "sprint", tmp_path / "missing" / "a.png"), "No such file")


def test_the_rules_load_no_arcade():
    code = "import sys, tetris.cli; tetris.new_game('sprint').update(); sys.exit('pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
