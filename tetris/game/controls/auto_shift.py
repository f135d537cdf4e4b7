"""The timer for delayed auto-shift (DAS)."""

from tetris.engine.clock import MOMENTS_PER_TICK


class AutoShift:
    """This times the repeats of the held directions, in moments. It does not move the piece itself."""

    def __init__(self) -> None:
        self.direction = self._older = 0
        """The direction that was pressed last is the one that acts. It is 0 if none is held."""
        self._wait = self._older_wait = 0
        """The next repeat is due in this many moments. Below 0, it is overdue."""

    @property
    def is_due(self) -> bool:
        return self.direction != 0 and self._wait <= 0

    def press(self, direction: int, delay: int) -> None:
        if self.direction == -direction:
            self._older, self._older_wait = self.direction, self._wait
        self.direction, self._wait = direction, delay

    def release(self, direction: int) -> bool:
        """Release a direction, and say whether the other one is still held."""
        both_were_held = self._older != 0
        if direction == self.direction:
            self.direction, self._wait = self._older, self._older_wait
        self._older = 0
        return both_were_held

    def advance(self, moments: int) -> None:
        self._wait -= moments
        if self._older:  # The older direction charges too, but its repeats do not accumulate.
            self._older_wait = max(self._older_wait - moments, min(self._older_wait, MOMENTS_PER_TICK))

    def repeated(self, interval: int) -> None:
        """Schedule the next repeat, carrying over the remainder. With an interval of 0, it stays due."""
        self._wait = self._wait + interval if interval else 0

    def wait_at_least(self, moments: int) -> None:
        self._wait = max(self._wait, moments)

    def charge(self) -> None:
        self._wait = self._older_wait = 0
