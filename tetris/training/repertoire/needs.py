"""Say which openers of a repertoire are weak, or due to be drilled again."""

from collections.abc import Sequence
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from tetris.bot.api import Opener
from tetris.training.exercises.progress import TrainingResult, grouped_by_key, mastery

_DAYS_TO_REST = (1, 1, 2, 4, 8, 16)
"""After this many days without a drill, an opener of each level of mastery is due."""


class Urgency(IntEnum):
    """An urgency says why an opener needs drilling. The lowest comes first."""

    WEAK = 0
    """Its latest try failed."""
    DUE = 1
    NEW = 2


class OpenerNeed(NamedTuple):
    """An opener need is an opener that is worth drilling today, and the reason."""

    opener: Opener
    urgency: Urgency


def _urgency(tries: Sequence[TrainingResult], key: str, today: date) -> Urgency | None:
    if not tries:
        return Urgency.NEW
    if not tries[-1].success:
        return Urgency.WEAK
    day = tries[-1].day
    return Urgency.DUE if not day or (today - day).days >= _DAYS_TO_REST[mastery(tries, key)] else None


def opener_needs(
    openers: Sequence[Opener], outcomes: Sequence[TrainingResult], today: date
) -> list[OpenerNeed]:
    """List the openers that need drilling, the most urgent first."""
    tries = grouped_by_key(outcomes)
    urgencies = ((opener, _urgency(tries[opener.key], opener.key, today)) for opener in openers)
    needs = (OpenerNeed(opener, urgency) for opener, urgency in urgencies if urgency is not None)
    return sorted(needs, key=lambda need: need.urgency)
