"""How stored games are written, on screen and in the terminal."""

from contextlib import suppress
from datetime import datetime

from tetris.engine.words import filled, joined, tr
from tetris.formats.replay import NAMELESS
from tetris.progress.medals import standing_of
from tetris.storage.games.records import Record
from tetris.ui.text.dates import day_text


def result_text(record: Record) -> str:
    return record.ranking.text(record.closing)


def local_time(record: Record) -> datetime:
    date = datetime.fromisoformat(record.closing.date)
    with suppress(OSError, OverflowError, ValueError):  # A system may know no local time for an odd year.
        date = date.astimezone()
    return date


def _moment_text(moment: datetime) -> str:
    return joined(" ", [day_text(moment), f"{moment.hour:02}:{moment.minute:02}"])


def date_text(record: Record) -> str:
    return _moment_text(local_time(record))


def file_time_text(seconds: float) -> str:
    try:
        return _moment_text(datetime.fromtimestamp(seconds))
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
        return tr("Level with your best of {best}", best=result_text(best))
    if gain > 0:
        return tr("{gap} better than your best of {best}", gap=ranking.gap(gain), best=result_text(best))
    return tr("{gap} short of your best of {best}", gap=ranking.gap(gain), best=result_text(best))


def standing_text(record: Record) -> str:
    if record.day:
        return tr("Daily game")
    if record.closing.ranked or not record.ranking.has_table:
        return ""
    return tr("Chosen seed") if record.chosen_seed else tr("Unranked")


def shared_line(record: Record, streak: int) -> str:
    """A day's result, to paste anywhere. It reads the same in every language."""
    result = result_text(record) if record.closing.ranked else "not finished"
    medal = standing_of(record).medal
    parts = [
        f"Tetris {record.day}",
        filled("{} {}", record.table.mode.title, result),
        "★" * medal + "☆" * (4 - medal),
    ]
    return " · ".join([*parts, f"streak {streak}"])
