"""Days in a row on which today's game was played. A day is the player's local date as the game began."""

import time
from collections.abc import Collection, Iterator
from datetime import date, timedelta
from itertools import count, takewhile

_DAY = timedelta(days=1)


def today() -> date:
    return date.fromtimestamp(time.time())


def _run(days: Collection[date], start: date, step: timedelta) -> int:
    onward: Iterator[date] = (start + step * number for number in count())
    return sum(1 for _ in takewhile(days.__contains__, onward))


def streak(days: Collection[date], now: date) -> int:
    """It lasts until a whole day is missed. Days ahead count too, so a clock that goes back loses none."""
    ahead = _run(days, now, _DAY)
    return _run(days, now - _DAY, -_DAY) + ahead


def longest_streak(days: Collection[date]) -> int:
    longest = length = 0
    before = None
    for day in sorted(days):
        length = length + 1 if before and day - before == _DAY else 1
        longest, before = max(longest, length), day
    return longest
