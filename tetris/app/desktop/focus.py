"""Tells the player leaving the window from the flicker of focus when fullscreen makes a new one."""

import time
from collections.abc import Callable

_NEW_WINDOW_SECONDS = 1.0


class FocusWatch:
    def __init__(self, tell_lost: Callable[[], None], now: Callable[[], float] = time.perf_counter) -> None:
        self._tell_lost, self._now = tell_lost, now
        self._patient_until = 0.0
        self._untold = False

    def expect_new_window(self) -> None:
        self._patient_until = self._now() + _NEW_WINDOW_SECONDS

    def lost(self) -> None:
        self._untold = True
        self.update()

    def gained(self) -> None:
        self._untold = False

    def update(self) -> None:
        if self._untold and self._now() >= self._patient_until:
            self._untold = False
            self._tell_lost()
