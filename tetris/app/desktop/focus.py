"""Detects that the player has left the window."""

import time
from collections.abc import Callable

_NEW_WINDOW_SECONDS = 1.0


class FocusWatch:
    """A focus watch reports a loss of focus, but ignores the brief one while fullscreen is toggled."""

    def __init__(self, on_lost: Callable[[], None], now: Callable[[], float] = time.perf_counter) -> None:
        self._on_lost, self._now = on_lost, now
        self._grace_until = 0.0
        self._loss_pending = False

    def expect_new_window(self) -> None:
        self._grace_until = self._now() + _NEW_WINDOW_SECONDS

    def lost(self) -> None:
        self._loss_pending = True
        self.update()

    def gained(self) -> None:
        self._loss_pending = False

    def update(self) -> None:
        if self._loss_pending and self._now() >= self._grace_until:
            self._loss_pending = False
            self._on_lost()
