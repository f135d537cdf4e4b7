"""Days in a row on which today's game was played. A day is the player's local date as the game began."""

import time
from collections.abc import Set
from datetime import date, timedelta
from itertools import takewhile

from tetris.profile.games.archive import Archive

_DAY = timedelta(days=1)


def today() -> date:
    return date.fromtimestamp(time.time())


class Streaks:
    """A streak is a run of days on which the daily game was begun, and this class measures them."""

    def __init__(self, days: Set[date], bridges: Set[date] = frozenset()) -> None:
        """A day in `bridges` adds nothing to a run, and does not break it."""
        self._days, self._unbroken = days, days | bridges

    @classmethod
    def of(cls, archive: Archive) -> "Streaks":
        """Count suspended games too. The day on which yesterday's game is finished is a bridge."""
        return cls(archive.daily_days(), archive.records.days_finished)

    def current(self, now: date) -> int:
        """Count back to the last missed day. Future days count too, in case the clock went back."""
        return self._run(now - _DAY, -_DAY) + self._run(now, _DAY)

    def longest(self) -> int:
        starts = (day for day in self._unbroken if day == date.min or day - _DAY not in self._unbroken)
        return max((self._run(start, _DAY) for start in starts), default=0)

    def _run(self, start: date, step: timedelta) -> int:
        room = (date.max - start if step > timedelta() else start - date.min).days
        onward = (start + step * number for number in range(room + 1))
        return sum(day in self._days for day in takewhile(self._unbroken.__contains__, onward))
