"""The figures that any falling-block mode can show. A mechanic may bring its own."""

from typing import ClassVar

from tetris.components.level import Level
from tetris.components.readout import Reading, Readout
from tetris.engine.clears import TETRIS_LINES, LineClear
from tetris.formats.numbers import clock, ratio
from tetris.rules.progress import Measure


def _seconds(level: Level) -> float:
    return level.tick / level.tick_rate


class Count(Readout):
    """Out of the target, if the goal is about it."""

    measure: ClassVar[Measure]
    label: ClassVar[str]

    def read(self, level: Level) -> Reading:
        goal, count = level.blueprint.goal, level.count(self.measure)
        if not goal or goal.measure is not self.measure:
            return Reading(self.label, str(count))
        # With levels, the way to the next of them is the meter that matters.
        progress = None if level.rules.levels.are_milestones else count / goal.target
        return Reading(self.label, f"{count}/{goal.target}", progress)


class Lines(Count):
    measure, label = Measure.LINES, "Lines"


class Pieces(Count):
    measure, label = Measure.PIECES, "Pieces"


class Garbage(Count):
    measure, label = Measure.GARBAGE, "Garbage"


class GarbageCleared(Garbage):
    """Where no target makes it plain that the rows on the board are not meant."""

    label = "Garbage cleared"


class Faults(Count):
    measure, label = Measure.FAULTS, "Finesse faults"


class Score(Readout):
    measure = Measure.SCORE

    def read(self, level: Level) -> Reading:
        return Reading("Score", f"{level.tally.score:,}")


class LevelNumber(Readout):
    def read(self, level: Level) -> Reading:
        levels = level.rules.levels
        progress = levels.progress(level.count(levels.measure)) if levels.are_milestones else None
        return Reading("Level", str(level.tally.level), progress)


class Time(Readout):
    measure = Measure.TICKS

    def read(self, level: Level) -> Reading:
        return Reading("Time", clock(_seconds(level)))

    def read_final(self, level: Level) -> Reading:
        return Reading("Time", clock(_seconds(level), 2))


class Stopwatch(Time):
    """To the hundredth, where the time is the result."""

    def read(self, level: Level) -> Reading:
        return self.read_final(level)


class TimeLeft(Time):
    def read(self, level: Level) -> Reading:
        goal = level.blueprint.goal
        if not goal or goal.measure is not Measure.TICKS:
            return super().read(level)
        left = goal.target - level.tick
        return Reading("Time left", clock(left / level.tick_rate, 1), left / goal.target)


class Pace(Readout):
    def read(self, level: Level) -> Reading:
        return Reading("Pieces a second", ratio(level.tally.pieces, _seconds(level)))


class KeysAPiece(Readout):
    def read(self, level: Level) -> Reading:
        return Reading("Keys a piece", ratio(level.tally.keys, level.tally.pieces))


class BestCombo(Readout):
    def read(self, level: Level) -> Reading:
        return Reading("Best combo", str(level.tally.best_combo))


class TetrisRate(Readout):
    """The share of all lines that went four at a time."""

    def read(self, level: Level) -> Reading:
        in_fours = TETRIS_LINES * level.tally.clears.get(LineClear(TETRIS_LINES), 0)
        return Reading("Tetris rate", f"{in_fours / max(1, level.tally.lines):.0%}")


BASICS = (Score(), Time(), Lines())
EFFORT = (Pieces(), Pace(), KeysAPiece())
SKILL = (BestCombo(), Faults())
