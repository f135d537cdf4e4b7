"""The readouts that any falling-block mode can show. A mechanic may add its own."""

from tetris.engine.clears import TETRIS_LINES
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import Figure, number, tr
from tetris.game.level import Level
from tetris.game.readout import Reading, Readout
from tetris.game.rules.progress import Measure
from tetris.game.totals import Totals


def _seconds(level: Level) -> float:
    return level.tick / level.tick_rate


class Count(Readout):
    """A count shows a measure, with its goal if it has one, or what is left if it has a limit."""

    measure: Measure

    def __init__(self, measure: Measure) -> None:
        self.measure = measure

    def read(self, level: Level) -> Reading:
        limit = level.blueprint.limit_for(self.measure)
        if not limit or limit.target == 1:  # A limit of one leaves nothing to count down.
            return self.read_final(level)
        left = max(0, limit.target - level.count(self.measure))
        return Reading(tr("{title} left", title=self.measure.title), Figure(f"{left:,}"), left / limit.target)

    def read_final(self, level: Level) -> Reading:
        goal, count = level.blueprint.goal_for(self.measure), level.count_up_to_goal(self.measure)
        if not goal:  # With no target, plain "Garbage" might mean the rows on the board.
            return Reading(
                tr("Garbage cleared") if self.measure is Measure.GARBAGE else self.measure.title, str(count)
            )
        # In a mode with levels, the meter shows the way to the next level instead.
        progress = None if level.rules.levels.are_milestones else count / goal.target
        return Reading(self.measure.title, f"{count}/{goal.target}", progress)


class Score(Readout):
    """This readout shows the score, and the goal for it if there is one."""

    measure = Measure.SCORE

    def read(self, level: Level) -> Reading:
        goal = level.blueprint.goal_for(Measure.SCORE)
        label = tr("Score, of {target}", target=goal.target) if goal else tr("Score")
        return Reading(
            label, Figure(f"{level.tally.score:,}"), level.tally.score / goal.target if goal else None
        )


def level_played(level: Level) -> int:
    """Return the level number to show, leaving out a level that only the winning clear reached."""
    levels = level.rules.levels
    goal = level.blueprint.goal_for(levels.measure) if level.won and levels.are_milestones else None
    return min(level.tally.level, levels.reached(goal.target - 1)) if goal else level.tally.level


class LevelNumber(Readout):
    """This readout shows the level number, and the progress towards the next level."""

    measure = Measure.LEVEL

    def read(self, level: Level) -> Reading:
        levels = level.rules.levels
        progress = levels.progress(level.count(levels.measure)) if levels.are_milestones else None
        return Reading(
            tr("Level"), str(level_played(level)), progress if progress is None or not level.won else 1
        )


class Time(Readout):
    """This readout shows the time played."""

    measure = Measure.TICKS

    def read(self, level: Level) -> Reading:
        return Reading(tr("Time"), clock(_seconds(level)))

    def read_final(self, level: Level) -> Reading:
        return Reading(tr("Time"), clock(_seconds(level), 2))


class Stopwatch(Time):
    """A stopwatch shows the time to a hundredth of a second, for modes that are ranked by time."""

    def read(self, level: Level) -> Reading:
        return self.read_final(level)


class TimeLeft(Time):
    """This readout counts down to the time limit or the time goal."""

    def read(self, level: Level) -> Reading:
        goal = level.blueprint.limit_for(Measure.TICKS) or level.blueprint.goal_for(Measure.TICKS)
        if not goal:
            return super().read(level)
        left = max(0, goal.target - level.tick)
        return Reading(tr("Time left"), clock(left / level.tick_rate, 1), left / goal.target)


class PiecesPerSecond(Readout):
    """This readout shows the pieces placed per second."""

    def read(self, level: Level) -> Reading:
        return Reading(tr("Pieces a second"), number(Totals().plus(level).pieces_a_second, 2))


class KeysAPiece(Readout):
    """This readout shows the key presses per piece."""

    def read(self, level: Level) -> Reading:
        return Reading(tr("Keys a piece"), number(Totals().plus(level).keys_a_piece, 2))


class TetrisRate(Readout):
    """This readout shows the share of all lines that were cleared four at a time."""

    def read(self, level: Level) -> Reading:
        in_fours = TETRIS_LINES * level.tally.tetrises
        return Reading(tr("Tetris rate"), f"{in_fours / max(1, level.tally.lines):.0%}")
