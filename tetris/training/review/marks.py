"""A review's marks, and how to find the two kinds that need no search."""

from collections.abc import Sequence
from enum import Enum, auto
from statistics import median
from typing import NamedTuple

from tetris.bot.api import BuildStep
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.text.words import number, tr
from tetris.training.review.placements import Placement

MOST_MISTAKES, MOST_FAULTS, MOST_HESITATIONS = 5, 3, 2
_HESITATION_FACTOR = 3


class MarkKind(Enum):
    """A mark kind says what sort of fault a review found."""

    MISTAKE = auto()
    FINESSE = auto()
    HESITATION = auto()


class Mark(NamedTuple):
    """A mark points at one placement, and says what was wrong with it."""

    placement: Placement
    kind: MarkKind
    reason: str
    detail: str
    line: Sequence[BuildStep] = ()
    """These placements would have been better."""
    cost: int = 0


def finesse_marks(placements: Sequence[Placement]) -> list[Mark]:
    """Mark the placements that wasted the most keys."""
    marks = []
    for each in placements:
        if each.fault:
            used, count = each.fault.used, len(each.fault.fewest)
            detail = tr("{used} keys before the drop; {count} would do.", used=used, count=count)
            line = [BuildStep(each.name, each.cells)]
            marks.append(Mark(each, MarkKind.FINESSE, tr("Finesse fault"), detail, line, used - count))
    return sorted(marks, key=lambda mark: -mark.cost)[:MOST_FAULTS]


def hesitation_marks(placements: Sequence[Placement]) -> list[Mark]:
    """Mark pieces that took far longer than usual. Skip the first, on which players plan ahead."""
    usual = median(each.ticks for each in placements) if placements else 0
    threshold = max(_HESITATION_FACTOR * usual, usual + TICKS_PER_SECOND)
    slow = [each for each in placements[1:] if each.ticks >= threshold]
    marks = []
    for each in sorted(slow, key=lambda each: -each.ticks)[:MOST_HESITATIONS]:
        time, usual_time = (number(ticks / TICKS_PER_SECOND, 1) for ticks in (each.ticks, usual))
        detail = tr("{time} s on this piece, against your usual {usual} s.", time=time, usual=usual_time)
        marks.append(Mark(each, MarkKind.HESITATION, tr("Hesitation"), detail))
    return marks
