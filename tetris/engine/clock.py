"""Turns elapsed time into whole ticks."""

TICKS_PER_SECOND = 60
MOMENTS_A_TICK = 1000
"""Input is timed in moments. Both a tick and a millisecond are a whole number of them."""
MOMENTS_A_MS = TICKS_PER_SECOND

# A longer gap is a stall (a dragged window, a suspended laptop), and the player did not play through it.
LONGEST_FRAME = 0.25

_ROUNDING_SLACK = 1e-6


class TickClock:
    def __init__(self, rate: float = TICKS_PER_SECOND) -> None:
        self._rate = rate
        self.blend = 0.0
        """The fraction of the next tick that has already passed."""

    @property
    def moment(self) -> int:
        """The present, counted from the latest tick."""
        return min(max(int((self.blend + _ROUNDING_SLACK) * MOMENTS_A_TICK), 0), MOMENTS_A_TICK - 1)

    def advance(self, seconds: float) -> int:
        """How many ticks are now due. The remainder is carried."""
        self.blend += seconds * self._rate
        due = int(self.blend + _ROUNDING_SLACK)
        self.blend -= due
        return due
