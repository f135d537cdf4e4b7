"""The clock of the held directions. It counts in moments, and moves nothing itself."""

from tetris.engine.clock import MOMENTS_A_TICK


class AutoShift:
    def __init__(self) -> None:
        self.direction = self._older = 0
        """The one that acts is the one pressed last; 0 if none is held."""
        self._wait = self._older_wait = 0
        """Until the next repeat. Below 0, it is overdue."""

    @property
    def is_due(self) -> bool:
        return self.direction != 0 and self._wait <= 0

    def press(self, direction: int, delay: int) -> None:
        if self.direction == -direction:
            self._older, self._older_wait = self.direction, self._wait
        self.direction, self._wait = direction, delay

    def release(self, direction: int) -> bool:
        """Say whether that leaves the other direction held alone."""
        both_were_held = self._older != 0
        if direction == self.direction:
            self.direction, self._wait = self._older, self._older_wait
        self._older = 0
        return both_were_held

    def advance(self, moments: int) -> None:
        self._wait -= moments
        if self._older:  # It charges too, but saves up no repeats.
            self._older_wait = max(self._older_wait - moments, min(self._older_wait, MOMENTS_A_TICK))

    def repeated(self, interval: int) -> None:
        """The remainder is carried. With no interval, it stays due."""
        self._wait = self._wait + interval if interval else 0

    def wait_at_least(self, moments: int) -> None:
        self._wait = max(self._wait, moments)

    def charge(self) -> None:
        self._wait = self._older_wait = 0
