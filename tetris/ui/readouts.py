"""The figures that a mode can show beside its well."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.components.level import Level
from tetris.rules.ruleset import Measure
from tetris.ui.numbers import clock, ratio


class Readout(NamedTuple):
    label: str
    value: str
    progress: float | None = None


def _level(level: Level) -> Readout:
    levels = level.rules.levels
    return Readout(
        "Level", str(level.tally.level), levels.progress(level.count(levels.measure)) if levels else None
    )


def _lines(level: Level) -> Readout:
    goal, lines = level.rules.goal, level.tally.lines
    if goal and goal.measure is Measure.LINES:
        return Readout("Lines", f"{lines}/{goal.target}", None if level.rules.levels else lines / goal.target)
    return Readout("Lines", str(lines))


def _time(level: Level) -> Readout:
    goal = level.rules.goal
    if goal and goal.measure is Measure.TICKS:
        left = goal.target - level.tick
        return Readout("Time left", clock(left / level.tick_rate, 1), left / goal.target)
    is_race = goal and not level.rules.levels
    return Readout("Time", clock(level.tick / level.tick_rate, 2 if is_race else 0))


READOUTS: dict[str, Callable[[Level], Readout]] = {
    "score": lambda level: Readout("Score", f"{level.tally.score:,}"),
    "level": _level,
    "lines": _lines,
    "time": _time,
    "pace": lambda level: Readout("Pieces/s", ratio(level.tally.pieces, level.tick / level.tick_rate)),
}
