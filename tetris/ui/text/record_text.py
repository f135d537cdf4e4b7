"""How stored games are written, on screen and in the terminal."""

import time
from contextlib import suppress
from datetime import datetime

from tetris.storage.games.records import Record

NAMELESS = "Player"


def result_text(record: Record) -> str:
    return record.ranking.text(record.closing)


def date_text(record: Record) -> str:
    date = datetime.fromisoformat(record.closing.date)
    with suppress(OSError, OverflowError, ValueError):  # A system may know no local time for an odd year.
        date = date.astimezone()
    return date.replace(tzinfo=None).isoformat(" ", "minutes")


def file_time_text(seconds: float) -> str:
    try:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
    except (OSError, OverflowError, ValueError):
        return ""


def name_text(record: Record) -> str:
    return record.closing.name or NAMELESS
