import json
import os
import subprocess
import sys
from unittest.mock import Mock

from tetris.app.desktop.drawing.pictures import IllustrationQueue
from tetris.profile.settings.settings_file import template

FIRST_FRAME_AND_LATER = """
import json, os, sys
from tetris.app.desktop.graphics import starting_graphics
from tetris.app.cli.main import main

with starting_graphics():
    import tetris.app.desktop.window
    from tetris.app.desktop.view import WindowView
    from tetris.game.modes.catalog import MODES

frames, draw = [], WindowView.on_draw

def on_draw(view):
    draw(view)
    modules = [name for name, module in sys.modules.items() if module]
    frames.append({"modules": modules, "modes": [*MODES._loaded]})
    if view._app.scenes.top._demo and "tetris.app.desktop.sound.output" in sys.modules:
        import arcade
        print(json.dumps([frames[0], frames[-1], arcade.Text.__init__.__module__]), flush=True)
        view._app.quit()

WindowView.on_draw = on_draw
sys.exit(main([]))
"""
NEEDED_SOON = ("tetris.bot.api", "tetris.ui.views", "tetris.scenes.play", "pyglet.media", "tomlkit")
NOT_NEEDED = (
    "numpy",
    "pymunk",
    "pytiled_parser",
    "pyglet.text",
    "PIL.JpegImagePlugin",
    "tetris.app.launcher",
)
MOST_OWN_MODULES = 330


def test_the_first_frame_loads_only_the_title_and_the_rest_follows(display, home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(template().replace("music = 60", "music = 0"), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-c", FIRST_FRAME_AND_LATER],
        env=os.environ | {"DISPLAY": display},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (run.returncode, run.stderr) == (0, "")
    first, later, module_of_text = json.loads(run.stdout.splitlines()[0])
    assert [name for name in (*NEEDED_SOON, *NOT_NEEDED) if name in first["modules"]] == []
    assert sum(name.startswith("tetris") for name in first["modules"]) <= MOST_OWN_MODULES
    assert first["modes"] == ["versus"]
    assert [name for name in (*NEEDED_SOON, *NOT_NEEDED) if name in later["modules"]] == [*NEEDED_SOON]
    assert ("maze" in later["modes"], module_of_text) == (True, "arcade.text")


def test_a_key_press_delays_the_next_step(monkeypatch):
    import pyglet

    from tetris.app.desktop.start_up import StartUpSteps

    now, step = [0.0], Mock()
    monkeypatch.setattr(pyglet, "clock", clock := pyglet.clock.Clock(lambda: now[0]))
    steps = StartUpSteps([step])
    steps.begin()
    steps.give_way()
    counts = []
    for now[0] in (0.01, 0.03, 0.1):
        clock.tick()
        counts.append(step.call_count)
    assert counts == [0, 1, 1]


def test_illustrations_load_one_in_each_frame_and_small_pictures_at_once():
    queue, cards = IllustrationQueue(), [(f"cards/{name}", 32, 20, 0) for name in ("sprint", "today")]
    frames = []
    for _ in range(3):
        queue.load_next()
        frames.append([queue.is_ready(card) for card in cards])
    assert frames == [[False, False], [True, False], [True, True]]
    assert queue.is_ready(("cards/sprint", 64, 40, 0)) and queue.is_ready(("faces/1-lose", 32, 32, 0))
