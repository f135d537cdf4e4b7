"""What clears and drops are worth."""

from abc import abstractmethod
from dataclasses import dataclass
from math import ceil
from typing import ClassVar, NamedTuple

from tetris.engine.clears import TETRIS_LINES, Spin
from tetris.engine.events import Cleared
from tetris.game.rules.progress import Levels, Measure
from tetris.game.rules.rule import Rule

_CLEAR_POINTS = {
    Spin.NONE: (0, 100, 300, 500, 800),
    Spin.MINI: (100, 200, 400, 1600, 1600),
    Spin.FULL: (400, 800, 1200, 1600, 1600),
}
_PERFECT_POINTS = (0, 800, 1200, 1800, 2000)
_PERFECT_BACK_TO_BACK_TETRIS = 3200
_COMBO_POINTS = 50
_CONSOLE_POINTS = (0, 40, 100, 300, 1200)


class ScoreContext(NamedTuple):
    """How the game stands just before a clear."""

    level: int = 1
    levels: Levels = Levels()
    lines: int = 0
    combo: int = 0
    """The clears in an unbroken run so far."""
    back_to_back: int = 0
    """Tetrises and spins in the back-to-back chain so far."""
    score_percent: int = 100
    """A factor on the points."""
    run_bonus: int = 0
    """Two for each line beyond the first, in each lock of the unbroken run of clears, this one included."""
    soft_drop: int = 0
    """The length of the soft drop that ended in the lock."""

    def level_after(self, lines: int) -> int:
        return self.levels.reached(self.lines + lines) if self.levels.measure is Measure.LINES else self.level


class Scoring(Rule):
    soft_drop: ClassVar[int] = 0
    """Points a row."""
    final_soft_drop: ClassVar[int] = 0
    """Points a row of the soft drop that lasts until the lock."""
    hard_drop: ClassVar[int] = 0
    placed: ClassVar[int] = 0
    """Points for each piece."""
    has_bonuses: ClassVar[bool] = False
    """Whether spins, combos and back-to-back exist."""
    has_perfect_clears: ClassVar[bool] = False

    @abstractmethod
    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        """Give the points for a clear. `lines` is what `Board.clear_full_rows` returned."""


class LineScoring(Scoring):
    """This is the base of the rules that pay for lines, and so need a clearing rule that removes them."""


@dataclass(frozen=True)
class GuidelineScoring(LineScoring):
    name = "guideline"
    soft_drop = 1
    hard_drop = 2
    has_bonuses = has_perfect_clears = True

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        lines = min(lines, TETRIS_LINES)
        points = _CLEAR_POINTS[clear.spin][lines]
        if clear.back_to_back:
            points += points // 2
        if clear.perfect and clear.back_to_back and lines == TETRIS_LINES:
            points += _PERFECT_BACK_TO_BACK_TETRIS
        elif clear.perfect:
            points += _PERFECT_POINTS[lines]
        return (points + _COMBO_POINTS * clear.combo) * context.level


@dataclass(frozen=True)
class ConsoleScoring(LineScoring):
    name = "console"
    final_soft_drop = 1
    hard_drop = 1

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        return _CONSOLE_POINTS[min(lines, TETRIS_LINES)] * (context.level_after(lines) + 1)


@dataclass(frozen=True)
class ArcadeScoring(LineScoring):
    name = "arcade"
    has_perfect_clears = True

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        combo = 1 + context.run_bonus
        base = ceil((context.level + lines) / 4) + context.soft_drop
        return base * lines * combo * (4 if clear.perfect else 1)


@dataclass(frozen=True)
class ChainScoring(Scoring):
    """Ten points a tile, times the level, and times the square of the clear's place in its chain."""

    name = "chains"

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        return 10 * len(clear.tiles) * max(1, context.level) * clear.step**2


@dataclass(frozen=True)
class PlainScoring(LineScoring):
    """Lines alone count, whatever the level."""

    name = "plain"

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        return _CLEAR_POINTS[Spin.NONE][min(lines, TETRIS_LINES)]


@dataclass(frozen=True)
class PieceScoring(Scoring):
    name = "pieces"
    placed = 1

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        return 0
