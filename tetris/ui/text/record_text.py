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


def gain_text(record: Record, best: Record) -> str:
    """How a game compares with the best of the others."""
    ranking = record.ranking
    gain = (ranking.value(record.closing) - ranking.value(best.closing)) * (
        -1 if ranking.less_is_better else 1
    )
    if not gain:
        return f"Level with your best of {result_text(best)}"
    return f"{ranking.gap(gain)} {'better than' if gain > 0 else 'short of'} your best of {result_text(best)}"
