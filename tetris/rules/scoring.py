"""What clears and drops are worth."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tetris.engine.events import Cleared, Spin


class Stakes(NamedTuple):
    """What a clear's points may be multiplied by."""

    level_before: int
    level_after: int
    speed: int = 0
    """The lowest during the piece's fall."""


@dataclass(frozen=True)
class Scoring:
    clear: Callable[[Cleared, Stakes], int]
    soft_drop: int = 0
    """Points a row."""
    hard_drop: int = 0
    final_drop: int = 0
    """Points a row of the soft drop that lasts until the lock."""
    placed: int = 0
    """Points for each piece."""
    bonuses: bool = False
    """Whether T-spins, combos, back-to-back and perfect clears exist."""


_CLEAR_POINTS = {
    Spin.NONE: (0, 100, 300, 500, 800),
    Spin.MINI: (100, 200, 400, 1600),
    Spin.FULL: (400, 800, 1200, 1600),
}
_PERFECT_POINTS = (0, 800, 1200, 1800, 2000)
_PERFECT_BACK_TO_BACK_TETRIS = 3200
_COMBO_POINTS = 50


def _modern_points(clear: Cleared, stakes: Stakes) -> int:
    lines = min(clear.lines, 4)
    table = _CLEAR_POINTS[clear.spin]
    points = table[min(lines, len(table) - 1)]
    if clear.back_to_back:
        points += points // 2
    if clear.perfect:
        points += (
            _PERFECT_BACK_TO_BACK_TETRIS if lines == 4 and clear.back_to_back else _PERFECT_POINTS[lines]
        )
    return (points + _COMBO_POINTS * clear.combo) * stakes.level_before


MODERN_SCORING = Scoring(_modern_points, soft_drop=1, hard_drop=2, bonuses=True)
CLASSIC_SCORING = Scoring(
    lambda clear, stakes: (0, 40, 100, 300, 1200)[min(clear.lines, 4)] * (stakes.level_after + 1),
    hard_drop=1,
    final_drop=1,
)
GLIDE_SCORING = Scoring(
    lambda clear, stakes: _CLEAR_POINTS[Spin.NONE][min(clear.lines, 4)] * stakes.speed // 100
)
PANELS_SCORING = Scoring(lambda clear, stakes: 0, placed=1)
