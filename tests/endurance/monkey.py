"""Sends random input through every scene.

A long run: uv run python -m tests.endurance.monkey EVENTS [SEED]
"""

import inspect
import os
import pkgutil
import random
import sys
import tempfile
from collections import Counter
from contextlib import closing
from importlib import import_module
from unittest.mock import patch

import tetris.scenes
from tests.support import GOLDEN, Driver, rerun
from tests.ui.languages.tour import PARTS
from tetris.engine import input as inputs
from tetris.engine.scene import Scene
from tetris.game.formats import fumen
from tetris.profile.games.replay_files import load_replay
from tetris.profile.settings.keymaps import DEFAULT_KEYS, MENU_KEYS

os.environ["TETRIS_BIND"] = "127.0.0.1"
KEYS = sorted(
    {key for keymap in (MENU_KEYS, *DEFAULT_KEYS.values()) for keys in keymap.values() for key in keys}
)
LIKELY_KEYS = ["enter"] * 5 + ["down"] * 5 + ["space"] * 5 + ["escape", "up", "left", "right"] * 2
STAYING_KEYS = ["enter", "space", "v", "t", "e", "x", "c"] + ["up", "down", "left", "right"] * 3
SIZES = [(800, 450), (1280, 720), (1366, 768), (640, 900), (1920, 500), (40, 30)]
CLIPBOARDS = ["", "v115@vh", fumen.encode(["XXXX.XXXXX"] * 22) + "vhAAgH", fumen.encode(["ZZ..IIII.."])]


def act(driver, dice, likely_keys):
    app, kind = driver.app, dice.random()
    point = dice.uniform(-20, 1300), dice.uniform(-20, 740)
    if kind < 0.45:
        driver.keys(dice.choice(likely_keys))
    elif kind < 0.62:
        key = dice.choice(KEYS)
        device = dice.choice([1, 2]) * key.startswith("pad_")
        down = inputs.KeyDown(key, ctrl=dice.random() < 0.2, device=device)
        app.handle(down if dice.random() < 0.5 else inputs.KeyUp(key, device))
    elif kind < 0.70:
        app.handle(dice.choice([inputs.PointerMoved, inputs.PointerDown, inputs.PointerUp])(*point))
    elif kind < 0.73:
        driver.click_at(*dice.choice([call[2:] for call in driver.screen().calls if call[0] == "text"]))
    elif kind < 0.75:
        app.handle(
            dice.choice([inputs.Scrolled(dice.randint(-9, 9)), inputs.Typed(dice.choice("t \r\0é語🙂"))])
        )
    elif kind < 0.753:
        driver.host.copied = dice.choice(CLIPBOARDS)
        app.handle(dice.choice([inputs.FocusLost(), inputs.PadUnplugged()]))
    elif kind < 0.7533:
        app.handle(inputs.FileDropped(dice.choice([*sorted(GOLDEN.iterdir()), GOLDEN])))
    else:
        app.update(dice.choice([0.016, 0.016, 0.2, 0.24, 5]))


def find_the_way_out(driver):
    """From wherever it is, Esc and the pause menu must lead back to the title."""
    driver.app.handle(inputs.FocusLost())
    for _ in range(200):
        if driver.at == "TitleScene":
            return
        if driver.at == "PauseScene":
            driver.click("Save and quit")
        elif driver.at == "QuestionScene" and "Leave the room" in driver.texts():
            driver.click("Leave the room")
        else:
            driver.keys("escape")
        driver.app.update(0.2)
    raise AssertionError(f"stuck at {driver.at}")


def run_monkey(driver, events, seed, camera=None):
    """Return how many events each scene got. With a camera, also render at changing sizes."""
    dice, visits, first_scene = random.Random(seed), Counter(), driver.at
    driver.app.archive.wait()
    staged = set(driver.app.paths.replays.glob("*.replay"))  # The tour wins and loses by changing its games.
    for number in range(1, events + 1):
        if driver.app.finished:
            driver.app.flow.title()
            driver.app.update(0)
        visits[driver.at] += 1
        act(driver, dice, STAYING_KEYS if driver.at == first_scene and number < events / 2 else LIKELY_KEYS)
        if camera and number % 200 == 0:
            driver.app.resize(size := dice.choice(SIZES))
            camera.shoot(driver.app.style, driver.app.draw, size, driver.app.needed_size)
        if number % 400 == 0 and not driver.app.finished:
            find_the_way_out(driver)
    driver.app.close()
    assert not driver.app.paths.crash_log.exists(), driver.app.paths.crash_log.read_text()
    for path in sorted(set(driver.app.paths.replays.glob("*.replay")) - staged)[-300:]:
        rerun(load_replay(path))  # Whatever it did was recorded faithfully.
    return visits


def scene_names():
    """Name every scene class, except those that only serve as a base."""
    found = pkgutil.walk_packages(tetris.scenes.__path__, "tetris.scenes.")
    members = (inspect.getmembers(import_module(each.name), inspect.isclass) for each in found)
    scenes = {each for classes in members for _, each in classes if issubclass(each, Scene)}
    return {each.__name__ for each in scenes if not each.__subclasses__()}


def _reaches_a_new_scene(driver, part, known):
    with closing(part(driver)) as steps:
        for _ in steps:
            driver.app.scenes.settle()
            if driver.at not in known:
                return True
    return False


def run_in_each_scene(parts, events, seed, camera=None):
    """Follow these parts of the tour, and start a monkey on a new profile in each scene that they reach."""
    visits, started = Counter(), set()
    for part in parts:
        while True:
            with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, TETRIS_HOME=folder):
                driver = Driver()
                if not _reaches_a_new_scene(driver, part, started):
                    driver.app.close()
                    break
                started.add(driver.at)
                visits += run_monkey(driver, events, f"{seed} {driver.at}", camera)
    return visits


def main(events, seed=0):
    """Half of the events go to one monkey that starts on the title, and the rest to one in each scene."""
    from tetris.app.desktop.graphics import starting_graphics

    with starting_graphics(offscreen=True):
        from tetris.app.desktop.drawing.offscreen import OffscreenRenderer
    camera, names = OffscreenRenderer(), scene_names()
    visits = run_in_each_scene(PARTS, events // 2 // len(names), seed, camera)
    with tempfile.TemporaryDirectory() as os.environ["TETRIS_HOME"]:
        visits += run_monkey(Driver(), events - visits.total(), seed, camera)
    print(f"{visits.total():,} events in {len(visits)} scenes:", dict(visits.most_common()))
    if missed := names - set(visits):
        sys.exit(f"never reached: {', '.join(sorted(missed))}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
