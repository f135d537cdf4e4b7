"""How many rows of garbage a clear sends."""

from abc import abstractmethod
from dataclasses import dataclass

from tetris.engine.clears import TETRIS_LINES, Spin
from tetris.rules.rule import Rule

_ROWS = {Spin.NONE: (0, 0, 1, 2, 4), Spin.MINI: (0, 0, 1, 6, 6), Spin.FULL: (0, 2, 4, 6, 6)}
_COMBO_ROWS = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)
_PERFECT_ROWS = 10


class AttackTable(Rule):
    @abstractmethod
    def rows(self, lines: int, spin: Spin, combo: int, back_to_back: bool, perfect: bool) -> int: ...


@dataclass(frozen=True)
class GuidelineAttack(AttackTable):
    name = "guideline"

    def rows(self, lines: int, spin: Spin, combo: int, back_to_back: bool, perfect: bool) -> int:
        if perfect:
            return _PERFECT_ROWS
        for_combo = _COMBO_ROWS[min(combo, len(_COMBO_ROWS) - 1)]
        return _ROWS[spin][min(lines, TETRIS_LINES)] + back_to_back + for_combo
