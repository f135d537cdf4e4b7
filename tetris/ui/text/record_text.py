"""How stored games are written, on screen and in the terminal."""

from datetime import datetime

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.formats.numbers import clock
from tetris.storage.games.records import Record

NAMELESS = "Player"


def duration(ticks: float, decimals: int = 0) -> str:
    return clock(ticks / TICKS_PER_SECOND, decimals)


def result_text(record: Record) -> str:
    return record.ranking.text(record.closing)


def date_text(record: Record) -> str:
    return f"{datetime.fromisoformat(record.closing.date).astimezone():%Y-%m-%d %H:%M}"


def name_text(record: Record) -> str:
    return record.closing.name or NAMELESS
