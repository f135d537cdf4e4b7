"""What a game counts, and the levels and goals that follow from it."""

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from tetris.rules.rule import Rule

if TYPE_CHECKING:
    from tetris.rules.ruleset import Ruleset


class Measure(Enum):
    """Each value is the name under which the tally keeps it."""

    TICKS = "ticks"
    SCORE = "score"
    PIECES = "pieces"
    LINES = "lines"
    MATCHES = "matches"
    GARBAGE = "garbage"
    FAULTS = "faults"


@dataclass(frozen=True)
class Levels(Rule):
    """The level never changes."""

    name = "fixed"
    start: int = 1
    measure: Measure = Measure.TICKS
    """What the level follows."""

    @property
    def are_milestones(self) -> bool:
        """Whether a new level is rare enough to be announced, and shown drawing near."""
        return False

    def reached(self, count: int) -> int:
        return self.start

    def progress(self, count: int) -> float:
        """How far the next level is along, from 0 to 1."""
        return 0

    def objection(self, rules: "Ruleset") -> str | None:
        return "cannot start below 0" if self.start < 0 else None


@dataclass(frozen=True)
class RisingLevels(Levels):
    """The level rises when the count reaches `first`, and then with every `step` more."""

    name = "rising"
    measure: Measure = Measure.LINES
    first: int = 10
    step: int = 10

    @property
    def are_milestones(self) -> bool:
        return self.step > 1

    def reached(self, count: int) -> int:
        return self.start if count < self.first else self.start + 1 + (count - self.first) // self.step

    def progress(self, count: int) -> float:
        return count / self.first if count < self.first else (count - self.first) % self.step / self.step

    def objection(self, rules: "Ruleset") -> str | None:
        return "needs steps of at least 1" if min(self.first, self.step) < 1 else super().objection(rules)


@dataclass(frozen=True)
class Goal:
    """The game is won when a count reaches the target."""

    measure: Measure
    target: int

    @property
    def verdict(self) -> str:
        return "Time's up" if self.measure is Measure.TICKS else "Complete"

    def is_reached(self, count: int) -> bool:
        return count >= self.target
