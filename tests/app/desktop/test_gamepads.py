import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.support import left, play_a_little
from tetris.app.desktop.gamepads import Gamepads


class FakeController:
    def __init__(self, name="pad"):
        self.name = self.guid = name
        self.device = SimpleNamespace(is_open=True)
        self.handlers, self._mapping, self._button_controls = [], {}, []
        self.push_handlers, self.remove_handlers = self.handlers.append, self.handlers.remove

    def dpad(self, x, y):
        for handler in self.handlers:
            handler.on_dpad_motion(self, SimpleNamespace(x=x, y=y))

    def button(self, name, down):
        for handler in self.handlers:
            (handler.on_button_press if down else handler.on_button_release)(self, name)

    def stick(self, x, y):
        for handler in self.handlers:
            handler.on_stick_motion(self, "leftstick", SimpleNamespace(x=x, y=y))


@pytest.fixture
def rig(driver):
    rig = SimpleNamespace(now=0.0, pad=FakeController(), game=play_a_little(driver, "practice", pieces=0))
    rig.pads = Gamepads(driver.app.keys.pads, driver.app.handle, lambda: 0.5, lambda: rig.now)
    rig.pads.on_connect(rig.pad)

    def wait(seconds):
        rig.now += seconds
        rig.pads.update()

    rig.wait = wait
    return rig


def test_a_worn_dpad_drops_one_piece(rig):
    for y in (1, 0, 1):
        rig.pad.dpad(0, y)
        rig.wait(0.015)
    for y in (0, 1):
        rig.wait(0.1)
        assert rig.game.tally.pieces == 1
        rig.pad.dpad(0, y)
    assert rig.game.tally.pieces == 2


def test_unplugging_pauses_and_replugging_doubles_nothing(rig, driver):
    start = left(rig.game)
    rig.pad.dpad(-1, 0)
    for _ in range(3):
        rig.pads.on_disconnect(rig.pad)
        rig.pads.on_connect(rig.pad)
        rig.pads.on_connect(rig.pad)
    assert (driver.at, driver.app.keys.pads) == ("PauseScene", [1])
    driver.keys("pad_a")
    driver.wait(3)
    rig.pad.dpad(-1, 0)
    assert left(rig.game) == start - 2


def test_the_stick_has_a_dead_zone_and_does_not_flicker_at_its_edge(rig):
    start = left(rig.game)
    for x, moved in ((0.4, 0), (0.55, 1), (0.48, 1), (0.55, 1), (0.1, 1), (0.9, 2)):
        rig.pad.stick(x, 0.2)
        rig.wait(0.05)
        assert left(rig.game) == start + moved


# In a process of its own, since pyglet.input needs a display.
REAL_CONTROLLER = """
import pyglet
pyglet.options.shadow_window = False
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import _parse_mapping
from tetris.app.desktop.gamepads import Gamepads

controls = [Button("a"), *(AbsoluteAxis(name, -1, 1) for name in ("x", "y", "hat_x", "hat_y"))]
device = type("Fake", (Device,), {"get_controls": lambda self: controls})(None, "fake")
mapping = _parse_mapping("0,Fake,a:b0,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,")
pads = Gamepads([], lambda event: print(event.key), lambda: 0.5)
pads.watch()
pads.on_connect(Controller(device, mapping))
controls[0].value, controls[2].value, controls[3].value = 1, 1, -1
"""


def test_pyglets_own_controller_is_understood(display):
    result = subprocess.run(
        [sys.executable, "-c", REAL_CONTROLLER],
        env=os.environ | {"DISPLAY": display},
        capture_output=True,
        text=True,
    )
    assert result.stdout.split() == ["pad_a", "pad_stick_down", "pad_left"], result.stderr


def test_a_reversal_is_not_taken_for_chatter(rig):
    start = left(rig.game)
    for x in (-1, 1, -1, 0):
        rig.pad.dpad(x, 0)
        rig.wait(0.01)
    assert left(rig.game) == start - 1


def test_a_reversal_on_a_dpad_of_four_buttons_is_not_lost(on_x11):
    on_x11("""
        from types import SimpleNamespace
        from pyglet.input.base import Button, Controller
        from pyglet.input.controller import Relation
        from tetris.app.desktop.gamepads import Gamepad

        buttons = {name: Button(name) for name in ("dpleft", "dpright", "dpup", "dpdown")}
        device = SimpleNamespace(name="", get_controls=buttons.values)
        mapping = {name: Relation("button", index) for index, name in enumerate(buttons)}
        controller, events = Controller(device, mapping | {"guid": "", "name": ""}), []
        controller.push_handlers(pad := Gamepad(1, events.append, float, float))
        for name, value in (("dpright", True), ("dpleft", True), ("dpright", False)):
            buttons[name].value = value
        told = [f"{type(event).__name__} {event.key}" for event in events]
        assert told == ["KeyDown pad_right", "KeyDown pad_left", "KeyUp pad_right"], told
        assert controller.dpadx == 0, "`dpad_buttons` can go"
    """)
