"""The arcade's grades: from 9 to S9 by score, and GM for a whole game that is both high-scoring and fast."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from tetris.engine.events import Cleared, Event, Promoted
from tetris.engine.game import State
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.mechanics.mechanic import Mechanic
from tetris.game.readout import Reading, Readout
from tetris.game.rules.progress import Measure

_FROM_SCORE = {
    "9": 0, "8": 400, "7": 800, "6": 1_400, "5": 2_000, "4": 3_500, "3": 5_500, "2": 8_000, "1": 12_000,
    "S1": 16_000, "S2": 22_000, "S3": 30_000, "S4": 40_000, "S5": 52_000, "S6": 66_000, "S7": 82_000,
    "S8": 100_000, "S9": 120_000,
}  # fmt: skip
_SCORES = tuple(_FROM_SCORE.values())
GRADES = (*_FROM_SCORE, "GM")
"""The tally stores a grade as its index in this tuple."""


class _Checkpoint(NamedTuple):
    """A checkpoint is a level that must be reached with a given score and in a given time, to earn GM."""

    level: int
    least_score: int
    most_ticks: int


_CHECKPOINTS = (
    _Checkpoint(300, 12_000, 15_300),
    _Checkpoint(500, 40_000, 27_000),
    _Checkpoint(999, 126_000, 48_600),
)


@dataclass
class Grades(Mechanic):
    """This mechanic awards the arcade's grades.

    List it after the mechanic that raises the level, because each checkpoint is tested at the clear that
    reaches its level.
    """

    name = "grades"
    measures = (Measure.GRADE,)

    def start(self) -> None:
        self._to_come = tuple(each for each in _CHECKPOINTS if each.level > self.level.tally.level)
        self._passed = 0

    def on_clear(self, clear: Cleared) -> list[Event]:
        tally = self.level.tally
        while self._to_come and tally.level >= self._to_come[0].level:
            checkpoint, self._to_come = self._to_come[0], self._to_come[1:]
            if tally.score >= checkpoint.least_score and self.level.tick <= checkpoint.most_ticks:
                self._passed += 1
        before, is_master = tally.grade, self._passed == len(_CHECKPOINTS)
        tally.grade = GRADES.index("GM") if is_master else bisect_right(_SCORES, tally.score) - 1
        return [Promoted(GRADES[tally.grade])] if tally.grade > before else []

    def describe(self) -> State:
        return {"grade": GRADES[self.level.tally.grade]}


class Grade(Readout):
    """This readout shows the grade, with a meter of the progress towards the next one."""

    measure = Measure.GRADE

    def read(self, level: Level) -> Reading:
        grade, progress = level.tally.grade, None
        if grade + 1 < len(_SCORES):
            progress = (level.tally.score - _SCORES[grade]) / (_SCORES[grade + 1] - _SCORES[grade])
        return Reading(tr("Grade"), GRADES[grade], progress)
