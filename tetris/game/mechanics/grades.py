"""The arcade's grades: from 9 to S9 by score, and GM for a whole game that is both high and fast."""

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
"""The tally keeps a grade as its place here."""


class _Test(NamedTuple):
    level: int
    least_score: int
    most_ticks: int


_TESTS = (_Test(300, 12_000, 15_300), _Test(500, 40_000, 27_000), _Test(999, 126_000, 48_600))


@dataclass
class Grades(Mechanic):
    """It comes after whatever raises the level, since a test is made at the clear that reaches its level."""

    name = "grades"
    measures = (Measure.GRADE,)

    def start(self) -> None:
        self._to_come = tuple(test for test in _TESTS if test.level > self.level.tally.level)
        self._passed = 0

    def on_clear(self, clear: Cleared) -> list[Event]:
        tally = self.level.tally
        while self._to_come and tally.level >= self._to_come[0].level:
            test, self._to_come = self._to_come[0], self._to_come[1:]
            self._passed += tally.score >= test.least_score and self.level.tick <= test.most_ticks
        before = tally.grade
        tally.grade = (
            len(GRADES) - 1 if self._passed == len(_TESTS) else bisect_right(_SCORES, tally.score) - 1
        )
        return [Promoted(GRADES[tally.grade])] if tally.grade > before else []

    def describe(self) -> State:
        return {"grade": GRADES[self.level.tally.grade]}


class Grade(Readout):
    """With the way to the next as its meter."""

    measure = Measure.GRADE

    def read(self, level: Level) -> Reading:
        grade, progress = level.tally.grade, None
        if grade + 1 < len(_SCORES):
            progress = (level.tally.score - _SCORES[grade]) / (_SCORES[grade + 1] - _SCORES[grade])
        return Reading(tr("Grade"), GRADES[grade], progress)
