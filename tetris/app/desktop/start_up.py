"""Finishes the start after the first frame, in steps between which the window reads input and draws."""

import time
from collections import deque
from collections.abc import Callable, Iterable

import pyglet

_SECONDS_AT_A_TIME = 0.004
_BETWEEN_STEPS = 0.001
_AFTER_INPUT = 0.02


class StartUpSteps:
    """The start-up steps run a few milliseconds at a time, in the gaps between frames."""

    def __init__(self, steps: Iterable[Callable[[], object]]) -> None:
        self._steps = deque(steps)
        self._has_begun = False

    def begin(self) -> None:
        """Call this during a frame. The first step runs after it, and further calls do nothing."""
        if not self._has_begun:
            self._has_begun = True
            self._schedule(_BETWEEN_STEPS)

    def give_way(self, *_event: object) -> None:
        """Delay the next step, so that the frame that answers a key or a click comes first."""
        if self._has_begun:
            self._schedule(_AFTER_INPUT)

    def _schedule(self, delay: float) -> None:
        if self._steps:
            pyglet.clock.unschedule(self._run_next)
            pyglet.clock.schedule_once(self._run_next, delay)

    def _run_next(self, _seconds: float) -> None:
        deadline = time.perf_counter() + _SECONDS_AT_A_TIME
        while self._steps and time.perf_counter() < deadline:
            self._steps.popleft()()
        self._schedule(_BETWEEN_STEPS)
