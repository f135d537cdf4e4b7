"""How stored games are written, on screen and in the terminal."""

from datetime import datetime

from tetris.engine.game import Ending
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import filled, joined, tr, tr_as
from tetris.game.formats.replay import NAMELESS
from tetris.game.modes.rankings import WonOrNot
from tetris.profile.games.record import Record, Role
from tetris.profile.games.suspended import Suspended
from tetris.profile.progress.medals import standing_of
from tetris.ui.text.battle_text import place_text
from tetris.ui.text.dates import day_text

_ENDINGS = {
    Ending.WON: tr_as("result", "Won"),
    Ending.LOST: tr_as("result", "Lost"),
    Ending.NARROWLY_LOST: tr_as("result", "Lost"),
    Ending.DRAWN: tr_as("nobody won", "Draw"),
    Ending.NOT_FINISHED: tr("Not finished"),
}
_ROLES = {
    Role.RETRIED: tr_as("a stored game", "Retry"),
    Role.WATCHED: tr("Watched"),
    Role.SOMEONE_ELSES: tr("Not yours"),
}


def result_text(record: Record) -> str:
    if not isinstance(record.ranking, WonOrNot):
        return record.ranking.text(record.closing)
    if record.role is Role.WATCHED:
        return "-"
    if record.final_place and record.ending is Ending.LOST:
        place, sides = record.final_place
        return tr("{place} of {sides}", place=place_text(place), sides=sides)
    return _ENDINGS[record.ending]


def datetime_text(moment: datetime) -> str:
    return joined(" ", [day_text(moment), f"{moment.hour:02}:{moment.minute:02}"])


def date_text(record: Record) -> str:
    return datetime_text(record.local_time)


def file_time_text(seconds: float) -> str:
    try:
        return datetime_text(datetime.fromtimestamp(seconds))
    except (OSError, OverflowError, ValueError):
        return ""


def suspended_time_text(game: Suspended) -> str:
    return "" if game.seconds is None else clock(game.seconds)


def name_text(record: Record) -> str:
    return record.closing.name or (tr("Someone else") if record.role is Role.SOMEONE_ELSES else NAMELESS)


def gain_text(record: Record, best: Record) -> str:
    """Say how a game compares with the best of the other games."""
    ranking = record.ranking
    gain = ranking.value(record.closing) - ranking.value(best.closing)
    if ranking.less_is_better:
        gain = -gain
    if not gain:
        return tr("Level with your best of {best}", best=result_text(best))
    if gain > 0:
        return tr("{gap} better than your best of {best}", gap=ranking.gap(gain), best=result_text(best))
    return tr("{gap} short of your best of {best}", gap=ranking.gap(gain), best=result_text(best))


def standing_text(record: Record) -> str:
    if record.role in _ROLES:
        return _ROLES[record.role]
    if record.day:
        return tr("Daily game")
    if record.closing.ranked or not record.ranking.has_table:
        return ""
    return tr("Chosen seed") if record.chosen_seed else tr("Unranked")


def daily_share_text(record: Record, streak: int) -> str:
    """Return a daily game's result as a line to paste anywhere. It is the same in every language."""
    result = result_text(record) if record.closing.ranked else "not finished"
    medal = standing_of(record).medal
    title, stars = filled("{} {}", record.table.mode.title, result), "★" * medal + "☆" * (4 - medal)
    return " · ".join([f"Tetris {record.day}", title, stars, f"streak {streak}"])
