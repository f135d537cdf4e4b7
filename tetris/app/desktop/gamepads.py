"""Gamepads, turned into key presses with names such as "pad_a"."""

import time
from collections.abc import Callable
from itertools import chain, count
from typing import Any

from tetris.app.desktop.internals import dpad_buttons
from tetris.app.desktop.systems import SYSTEM
from tetris.engine.input import Input, KeyDown, KeyUp, PadUnplugged

# A worn button bounces, so it is ignored for this long after each change.
BOUNCE_SECONDS = 0.035
# A stick is released nearer the centre than it is pressed, so that it does not flicker at the threshold.
_RELEASE_SHARE = 0.8
_TRIGGER_POINT = 0.5
_DIRECTIONS = ("left", "right", "up", "down")
_OPPOSITES = {"left": "right", "right": "left"}
_SHORT_NAMES = {
    "leftshoulder": "lb",
    "rightshoulder": "rb",
    "lefttrigger": "lt",
    "righttrigger": "rt",
    "leftstick": "ls",
    "rightstick": "rs",
}


class Gamepad:
    """A gamepad turns one pyglet controller's events into debounced key presses."""

    def __init__(
        self,
        device: int,
        send: Callable[[Input], None],
        dead_zone: Callable[[], float],
        now: Callable[[], float],
    ) -> None:
        self.device = device
        self._send, self._dead_zone, self._now = send, dead_zone, now
        self._down: set[str] = set()  # This is the hardware's state, before debouncing.
        self._reported: set[str] = set()
        self._ignored_until: dict[str, float] = {}

    def on_button_press(self, controller: Any, button: str) -> None:
        self._set(_SHORT_NAMES.get(button, button), True)

    def on_button_release(self, controller: Any, button: str) -> None:
        self._set(_SHORT_NAMES.get(button, button), False)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        name = _SHORT_NAMES[trigger]
        self._set(name, value > _TRIGGER_POINT * (_RELEASE_SHARE if name in self._down else 1))

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        hat = {"left": vector.x < 0, "right": vector.x > 0, "up": vector.y > 0, "down": vector.y < 0}
        held = dpad_buttons(controller) or hat
        # Up is the hard drop, so a thumb that rolls into a corner must not press it.
        held["up"] &= not (held["left"] or held["right"]) or "up" in self._down
        for direction in sorted(held, key=held.__getitem__):  # Releases come first.
            self._set(direction, held[direction])

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        prefix = "stick_" if stick == "leftstick" else "right_stick_"
        pushes = dict(zip(_DIRECTIONS, (-vector.x, vector.x, vector.y, -vector.y), strict=True))
        for direction, push in sorted(pushes.items(), key=lambda each: each[1]):
            threshold_share = _RELEASE_SHARE if prefix + direction in self._down else 1
            self._set(
                prefix + direction,
                push > self._dead_zone() * threshold_share and push >= max(pushes.values()) * threshold_share,
            )

    def _set(self, name: str, down: bool) -> None:
        if down and name not in self._down:  # A release of the opposite direction cannot be a bounce now.
            stick, _, direction = name.rpartition("_")
            if direction in _OPPOSITES:
                opposite = f"{stick}_{_OPPOSITES[direction]}".lstrip("_")
                if self._ignored_until.pop(opposite, None):
                    self.report()
                    self._ignored_until.pop(opposite, None)
        (self._down.add if down else self._down.discard)(name)
        self.report()

    def report(self) -> None:
        """Send the changes of the buttons whose debounce time has passed."""
        for name in sorted(self._down ^ self._reported):
            if self._now() >= self._ignored_until.get(name, 0):
                self._ignored_until[name] = self._now() + BOUNCE_SECONDS
                self._reported ^= {name}
                self._send((KeyDown if name in self._down else KeyUp)(f"pad_{name}", device=self.device))


def _model(controller: Any) -> tuple[str, str]:
    return controller.name, controller.guid


class Gamepads:
    """This tracks the connected gamepads, and keeps the list `devices` up to date for the scenes."""

    def __init__(
        self,
        devices: list[int],
        send: Callable[[Input], None],
        dead_zone: Callable[[], float],
        now: Callable[[], float] = time.perf_counter,
    ) -> None:
        self._devices, self._send, self._dead_zone, self._now = devices, send, dead_zone, now
        self._pads: dict[Any, Gamepad] = {}
        self._unplugged: dict[int, Any] = {}
        """Each device number is kept for the controller that had it, in case that comes back."""
        self._manager: Any = None

    def watch(self) -> None:
        """Open the pads that are there, and listen for more."""
        SYSTEM.prepare_gamepads()
        import pyglet.input

        try:
            self._manager = pyglet.input.ControllerManager()
        except OSError:  # There is no /dev/input.
            return
        self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for controller in self._manager.get_controllers():
            self.on_connect(controller)

    @property
    def names(self) -> list[str]:
        return [str(controller.name) for controller in self._pads]

    def on_connect(self, controller: Any) -> None:
        if controller in self._pads:
            return
        try:
            if not controller.device.is_open:
                controller.open()
        except Exception:  # Each platform has errors of its own, and none should end the game.
            return
        pad = Gamepad(self._number_for(controller), self._send, self._dead_zone, self._now)
        self._unplugged.pop(pad.device, None)
        self._pads[controller] = pad
        self._devices.append(pad.device)
        controller.push_handlers(pad)

    def _number_for(self, controller: Any) -> int:
        """Give a pad that returns its old number. Some systems make a new controller for it."""
        same = [device for device, gone in self._unplugged.items() if gone is controller]
        alike = [device for device, gone in self._unplugged.items() if _model(gone) == _model(controller)]
        unused = (device for device in count(1) if device not in (*self._devices, *self._unplugged))
        return next(chain(same, alike, unused))

    def on_disconnect(self, controller: Any) -> None:
        if pad := self._pads.pop(controller, None):
            controller.remove_handlers(pad)
            self._devices.remove(pad.device)
            self._unplugged[pad.device] = controller
            self._send(PadUnplugged(pad.device))

    def update(self) -> None:
        for pad in self._pads.values():
            pad.report()
