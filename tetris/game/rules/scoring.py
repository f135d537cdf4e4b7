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
    """The score context holds the state of the game just before a clear."""

    level: int = 1
    levels: Levels = Levels()
    lines: int = 0
    combo: int = 0
    """The current unbroken run has this many clears so far."""
    back_to_back: int = 0
    """The current back-to-back chain has this many difficult clears so far."""
    score_percent: int = 100
    """The clear earns this percentage of its points."""
    run_bonus: int = 0
    """Each clear in the unbroken run, including this one, adds two for each line after its first."""
    soft_drop: int = 0
    """This is the length of the soft drop that ended in the lock."""

    def level_after(self, lines: int) -> int:
        return self.levels.reached(self.lines + lines) if self.levels.measure is Measure.LINES else self.level


class Scoring(Rule):
    """A scoring rule gives the points for clears and drops."""

    soft_drop: ClassVar[int] = 0
    """Each row of a soft drop earns this many points."""
    final_soft_drop: ClassVar[int] = 0
    """Each row of a soft drop that lasts until the lock earns this many points."""
    hard_drop: ClassVar[int] = 0
    placed: ClassVar[int] = 0
    """Each piece earns this many points."""
    has_bonuses: ClassVar[bool] = False
    """If this is true, the game has spins, combos and back-to-back."""
    has_perfect_clears: ClassVar[bool] = False

    @abstractmethod
    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        """Give the points for a clear. `lines` is what `Board.clear_full_rows` returned."""


class LineScoring(Scoring):
    """This is the base of the rules that pay for lines, and so need a clearing rule that removes them."""


@dataclass(frozen=True)
class GuidelineScoring(LineScoring):
    """The modern guideline's scoring pays extra for spins, combos, back-to-back and perfect clears."""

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
    """The console's scoring pays for lines, times one more than the level reached by the clear."""

    name = "console"
    final_soft_drop = 1
    hard_drop = 1

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        return _CONSOLE_POINTS[min(lines, TETRIS_LINES)] * (context.level_after(lines) + 1)


@dataclass(frozen=True)
class ArcadeScoring(LineScoring):
    """The arcade's scoring multiplies the lines by the level, the soft drop and the combo."""

    name = "arcade"
    has_perfect_clears = True

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        combo = 1 + context.run_bonus
        base = ceil((context.level + lines) / 4) + context.soft_drop
        return base * lines * combo * (4 if clear.perfect else 1)


@dataclass(frozen=True)
class ChainScoring(Scoring):
    """A clear earns ten points a tile, times the level, times the square of its step in the chain."""

    name = "chains"

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        return 10 * len(clear.tiles) * max(1, context.level) * clear.step**2


@dataclass(frozen=True)
class PlainScoring(LineScoring):
    """A clear earns points for its lines alone, whatever the level."""

    name = "plain"

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        return _CLEAR_POINTS[Spin.NONE][min(lines, TETRIS_LINES)]


@dataclass(frozen=True)
class PieceScoring(Scoring):
    """Each piece earns one point, and clears earn nothing."""

    name = "pieces"
    placed = 1

    def points(self, lines: int, clear: Cleared, context: ScoreContext) -> int:
        return 0
