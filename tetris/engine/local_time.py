"""The player's time zone."""

from contextlib import suppress
from datetime import datetime


def in_local_time(moment: datetime) -> datetime:
    with suppress(OSError, OverflowError, ValueError):  # A system may know no local time for an odd year.
        return moment.astimezone()
    return moment
