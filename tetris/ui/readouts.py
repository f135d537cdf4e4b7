"""The figures that a mode can show beside its well."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.components.level import Level
from tetris.formats.numbers import clock, ratio
from tetris.rules.ruleset import Measure


class Readout(NamedTuple):
    label: str
    value: str
    progress: float | None = None


def _level(level: Level) -> Readout:
    levels = level.rules.levels
    progress = levels.progress(level.count(levels.measure)) if levels and levels.step > 1 else None
    return Readout("Level", str(level.tally.level), progress)


def _lines(level: Level) -> Readout:
    goal, lines = level.rules.goal, level.tally.lines
    if goal and goal.measure is Measure.LINES:
        return Readout("Lines", f"{lines}/{goal.target}", None if level.rules.levels else lines / goal.target)
    return Readout("Lines", str(lines))


def _garbage(level: Level) -> Readout:
    cleared, total = level.garbage.cleared, level.rules.garbage_rows
    return Readout("Garbage", f"{cleared}/{total}", cleared / total)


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
    "garbage": _garbage,
    "pieces": lambda level: Readout("Pieces", str(level.tally.pieces)),
    "faults": lambda level: Readout("Finesse faults", str(level.tally.faults)),
    "speed": lambda level: Readout("Speed", str(level.throttle.speed if level.throttle else 0)),
    "pace": lambda level: Readout("Pieces a second", ratio(level.tally.pieces, level.tick / level.tick_rate)),
}
