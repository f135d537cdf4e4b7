"""The fixed time step."""

TICKS_PER_SECOND = 60
MOMENTS_PER_TICK = 1000
"""Input is timed in moments. A tick and a millisecond are both a whole number of moments."""
MOMENTS_PER_MS = TICKS_PER_SECOND

# A longer gap is a stall (a dragged window, a suspended laptop), and the player did not play through it.
LONGEST_FRAME = 0.25

_ROUNDING_SLACK = 1e-6


class TickClock:
    """A tick clock turns elapsed real time into whole ticks."""

    def __init__(self, rate: float = TICKS_PER_SECOND) -> None:
        self._rate = rate
        self.blend = 0.0
        """This fraction of the next tick has already passed."""

    @property
    def moment(self) -> int:
        """Return the number of moments since the latest tick."""
        return min(max(int((self.blend + _ROUNDING_SLACK) * MOMENTS_PER_TICK), 0), MOMENTS_PER_TICK - 1)

    def advance(self, seconds: float) -> int:
        """Add elapsed time, and return how many ticks are now due. The remainder carries over."""
        self.blend += seconds * self._rate
        due = int(self.blend + _ROUNDING_SLACK)
        self.blend -= due
        return due
