"""Updates and draws at the frame rate, immediately after a key press, and rarely while nothing moves."""

import time
from collections.abc import Callable

import arcade
import pyglet

from tetris.app.app import App
from tetris.app.desktop.callbacks import errors_from_callbacks
from tetris.app.desktop.internals import stop_arcade_frames
from tetris.app.desktop.systems import SYSTEM
from tetris.engine.input import Input, KeyDown, PointerDown

RESTING_FRAME = 1 / 2
_SHORTEST_DELAY = 0.001
"""Given no delay at all, pyglet would run the next frame without reading input."""


class FrameLoop:
    """The frame loop replaces Arcade's own, which drifts below 60 frames a second and never idles."""

    def __init__(self, window: arcade.Window, app: App, each_frame: Callable[[], None]) -> None:
        self._window = window
        self._app = app
        self._each_frame = each_frame
        self._visible = True
        self._resting = self._woken = False
        self._updated = self._deadline = self._drawn = time.perf_counter()
        stop_arcade_frames(window)
        window.push_handlers(
            on_hide=self._on_hide,
            on_show=self._on_show,
            on_activate=self._on_activate,
            on_expose=self.wake,
            on_resize=lambda *_: self.wake(),
        )

    def run(self) -> None:
        self.wake()
        with errors_from_callbacks(pyglet.app.exit):
            SYSTEM.run_loop()

    def send(self, event: Input, age: float = 0) -> None:
        """Advance the game to the moment of the input, `age` seconds ago, and then deliver the input."""
        self._catch_up(age)
        self._app.handle(event)
        # With vsync, an extra frame would block.
        if self._resting or (
            isinstance(event, KeyDown | PointerDown) and not SYSTEM.flip_waits(self._window)
        ):
            self.wake()

    def wake(self) -> None:
        self._woken = True
        pyglet.clock.unschedule(self._frame)
        pyglet.clock.schedule_once(self._frame, 0)
        SYSTEM.wake_loop()

    def _catch_up(self, age: float = 0) -> None:
        now = max(self._updated, time.perf_counter() - age)
        self._app.update(now - self._updated)
        self._updated = now

    def _frame(self, _seconds: float) -> None:
        self._catch_up()
        if self._app.finished:
            pyglet.app.exit()
            return
        started = self._updated
        self._each_frame()
        if self._visible and (self._woken or not self._app.resting):
            self._window.draw(0)
            if not self._resting:
                self._app.scenery.detail_limiter.note_frame(started - self._drawn)
            self._drawn = started
        self._woken = False
        self._resting = self._app.resting or not self._visible
        now = time.perf_counter()
        self._app.frame_ms += ((now - started) * 1000 - self._app.frame_ms) * 0.05
        limit = self._app.settings["display"]["frame_limit"]
        interval = 0 if limit == "none" else 1 / limit
        if self._deadline <= started + interval / 4:  # An extra frame does not move the deadline.
            self._deadline = max(self._deadline + interval, now)
        pyglet.clock.unschedule(self._frame)  # Input during this frame may have asked for another.
        # pyglet counts the delay from when this frame began or, after a very long frame, from now. Without
        # the limit, a frame during which the computer slept would be followed by a wait that is as long.
        delay = min(self._deadline - started, 2 * interval + _SHORTEST_DELAY)
        pyglet.clock.schedule_once(self._frame, RESTING_FRAME if self._resting else delay)

    def _on_hide(self) -> None:
        self._visible = False

    def _on_show(self) -> None:
        self._visible = True
        self.wake()

    def _on_activate(self) -> None:
        self._app.focused = True
        self.wake()
