"""What a review marks, and the two kinds that need no search."""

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
    MISTAKE = auto()
    FINESSE = auto()
    HESITATION = auto()


class Mark(NamedTuple):
    placement: Placement
    kind: MarkKind
    reason: str
    detail: str
    line: Sequence[BuildStep] = ()
    """What would have been better."""
    cost: int = 0


def finesse_marks(placements: Sequence[Placement]) -> list[Mark]:
    """Those that wasted most keys."""
    marks = [
        Mark(
            each,
            MarkKind.FINESSE,
            tr("Finesse fault"),
            tr(
                "{used} keys before the drop; {count} would do.",
                used=each.fault.used,
                count=len(each.fault.fewest),
            ),
            [BuildStep(each.name, each.cells)],
            each.fault.used - len(each.fault.fewest),
        )
        for each in placements
        if each.fault
    ]
    return sorted(marks, key=lambda mark: -mark.cost)[:MOST_FAULTS]


def hesitation_marks(placements: Sequence[Placement]) -> list[Mark]:
    """Pieces that took several times the usual, and a second more. The first is for planning."""
    usual = median(each.ticks for each in placements) if placements else 0
    slow = [
        each
        for each in placements[1:]
        if each.ticks >= max(_HESITATION_FACTOR * usual, usual + TICKS_PER_SECOND)
    ]
    return [
        Mark(
            each,
            MarkKind.HESITATION,
            tr("Hesitation"),
            tr(
                "{time} s on this piece, against your usual {usual} s.",
                time=number(each.ticks / TICKS_PER_SECOND, 1),
                usual=number(usual / TICKS_PER_SECOND, 1),
            ),
        )
        for each in sorted(slow, key=lambda each: -each.ticks)[:MOST_HESITATIONS]
    ]
