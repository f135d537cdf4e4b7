"""The conditions for a stage's stars, which are judged from what is stored about a game."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple, Protocol

from tetris.engine.clears import TETRIS_LINES, FocusClear, LineClear, PerfectClear, Spin
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.game import Statistics
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import number, tr, tr_count
from tetris.game.rules.progress import Measure

_FOCUS_PREFIX = FocusClear(0).key.removesuffix("0")


class Figures(Protocol):
    """A star reads these figures from the result of a game, whether it is being played or is stored."""

    @property
    def ticks(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def pieces(self) -> int: ...


def lines_in_best_focus(statistics: Statistics) -> int:
    """Return the most lines that one Focus cleared."""
    sizes = (key.removeprefix(_FOCUS_PREFIX) for key in statistics.clears if key.startswith(_FOCUS_PREFIX))
    return max((int(size) for size in sizes if size.isdecimal()), default=0)


def _clears_of(key: str) -> Callable[[Figures, Statistics], int]:
    return lambda result, statistics: statistics.clears.get(key, 0)


class _Condition(NamedTuple):
    """A condition says how to count one measure, and how to put a target for it into words."""

    figure: Callable[[Figures, Statistics], int]
    text: Callable[[int], str]
    less_is_better: bool = False


_CONDITIONS = {
    Measure.TICKS: _Condition(
        lambda result, statistics: result.ticks,
        lambda seconds: tr("Finish within {time}", time=clock(seconds)),
        less_is_better=True,
    ),
    Measure.PIECES: _Condition(
        lambda result, statistics: result.pieces,
        lambda count: tr("Use at most {count} pieces", count=count),
        less_is_better=True,
    ),
    Measure.SCORE: _Condition(
        lambda result, statistics: result.score, lambda score: tr("Score {points}", points=number(score))
    ),
    Measure.COMBO: _Condition(
        lambda result, statistics: statistics.best_combo,
        lambda count: tr("Clear lines with {count} pieces in a row", count=count + 1),
    ),
    Measure.FOCUS: _Condition(
        lambda result, statistics: lines_in_best_focus(statistics),
        lambda count: tr("Clear {count} lines in one Focus", count=count),
    ),
    Measure.TETRISES: _Condition(
        _clears_of(LineClear(TETRIS_LINES).key),
        lambda count: tr_count("Clear four lines at once", "Clear four lines at once, {count} times", count),
    ),
    Measure.T_SPIN_DOUBLES: _Condition(
        _clears_of(LineClear(2, Spin.FULL).key),
        lambda count: tr_count("Make a T-spin double", "Make {count} T-spin doubles", count),
    ),
    Measure.PERFECT_CLEARS: _Condition(
        _clears_of(PerfectClear.key),
        lambda count: tr_count("Empty the well", "Empty the well {count} times", count),
    ),
}
STAR_MEASURES = {measure.key: measure for measure in _CONDITIONS}


class Star(NamedTuple):
    """A star is earned by winning a stage while meeting a target. A time is given in seconds."""

    measure: Measure
    target: int
    tick_rate: float = TICKS_PER_SECOND

    @classmethod
    def read(cls, text: object, tick_rate: float = TICKS_PER_SECOND) -> "Star | None":
        """Read a mode file's text, such as "tetrises 2". Return None if it is not valid."""
        *words, target = str(text).lower().replace(",", "").split() or [""]
        measure = STAR_MEASURES.get("_".join(words).replace("-", "_"))
        is_number = target.isascii() and target.isdigit() and len(target) < 10
        return cls(measure, int(target), tick_rate) if measure and is_number and int(target) else None

    @property
    def text(self) -> str:
        return _CONDITIONS[self.measure].text(self.target)

    @property
    def less_is_better(self) -> bool:
        return _CONDITIONS[self.measure].less_is_better

    def figure(self, result: Figures, statistics: Statistics) -> int:
        figure = _CONDITIONS[self.measure].figure(result, statistics)
        return ceil(figure / self.tick_rate) if self.measure is Measure.TICKS else figure

    def is_met(self, result: Figures, statistics: Statistics) -> bool:
        figure = self.figure(result, statistics)
        return figure <= self.target if self.less_is_better else figure >= self.target
