"""Limits on work, so that a costly mode slows down only its own match."""

from collections.abc import Callable

HasTime = Callable[[], bool]
"""Work asks this after each tick or line. If it says no, the work stops, and goes on at the next call."""


def no_limit() -> bool:
    return True


def time_slice(clock: Callable[[], float], seconds: float) -> HasTime:
    ends_at = clock() + seconds
    return lambda: clock() < ends_at


class TimeShare:
    """A time share says how long something must rest, to use no more than its share of a processor."""

    def __init__(self, share: float, burst: float) -> None:
        """After a quiet spell, `burst` seconds of work need no rest."""
        self._share, self._credit = share, burst / share
        self._paid_until = float("-inf")

    def spend(self, seconds: float, started: float) -> None:
        self._paid_until = max(self._paid_until, started - self._credit) + seconds / self._share

    def rest_needed(self, now: float) -> float:
        return max(0.0, self._paid_until - now)
