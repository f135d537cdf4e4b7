"""Which games qualify for a table, their order, and how a result reads."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Protocol

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.formats.numbers import clock
from tetris.rules.progress import Measure


class Outcome(Protocol):
    """A game that is being played, or the record of one."""

    @property
    def won(self) -> bool: ...
    @property
    def ticks(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def pieces(self) -> int: ...


@dataclass(frozen=True)
class Ranking(ABC):
    measure: ClassVar[Measure]
    noun: ClassVar[str]
    why_not: ClassVar[str]
    """Told to a player whose game does not qualify."""
    has_table: ClassVar[bool] = True
    needs_goal: ClassVar[bool] = False

    @abstractmethod
    def qualifies(self, outcome: Outcome) -> bool: ...

    @abstractmethod
    def value(self, outcome: Outcome) -> float:
        """In the unit that `label` takes."""

    @abstractmethod
    def label(self, value: float) -> str:
        """A round value, as on the axis of a chart."""

    @abstractmethod
    def text(self, outcome: Outcome) -> str: ...

    def order(self, outcome: Outcome) -> float:
        """The best is the lowest."""
        return -self.value(outcome)

    def has_value(self, outcome: Outcome) -> bool:
        """Whether `value` says anything about this game."""
        return True

    def beats(self, outcome: Outcome, other: Outcome) -> bool:
        return self.qualifies(outcome) and self.order(outcome) < self.order(other)


class HighestScore(Ranking):
    measure = Measure.SCORE
    noun = "score"
    why_not = "Unranked: no points."

    def qualifies(self, outcome: Outcome) -> bool:
        return outcome.score > 0

    def value(self, outcome: Outcome) -> float:
        return outcome.score

    def label(self, value: float) -> str:
        return f"{value:,.0f}"

    def text(self, outcome: Outcome) -> str:
        return f"{outcome.score:,}"


class LongestTime(Ranking):
    measure = Measure.TICKS
    noun = "time"
    why_not = "Unranked: no piece was placed."

    def qualifies(self, outcome: Outcome) -> bool:
        return outcome.pieces > 0

    def value(self, outcome: Outcome) -> float:
        return outcome.ticks / TICKS_PER_SECOND

    def label(self, value: float) -> str:
        return clock(value)

    def text(self, outcome: Outcome) -> str:
        return clock(self.value(outcome), 2) if self.has_value(outcome) else "-"


class FastestTime(LongestTime):
    why_not = "Unranked: not finished."
    needs_goal = True

    def qualifies(self, outcome: Outcome) -> bool:
        return outcome.won

    def order(self, outcome: Outcome) -> float:
        return self.value(outcome)

    def has_value(self, outcome: Outcome) -> bool:
        return outcome.won


class Unranked(HighestScore):
    why_not = "This mode has no high scores."
    has_table = False

    def qualifies(self, outcome: Outcome) -> bool:
        return False


class WonOrNot(Unranked):
    """A match is not about points."""

    def text(self, outcome: Outcome) -> str:
        return "Won" if outcome.won else "-"
