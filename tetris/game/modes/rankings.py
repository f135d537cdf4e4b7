"""Rankings: which games enter a high-score table, in what order, and how their results are written."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import ClassVar, Protocol

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import Figure, joined, number, tr, tr_count
from tetris.game.mechanics.grades import GRADES
from tetris.game.rules.progress import Measure, counted

_SHORTEST_PLAIN_TIME = 10


class Outcome(Protocol):
    """An outcome is the result of a game, whether it is being played or is stored."""

    @property
    def won(self) -> bool: ...
    @property
    def ticks(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def pieces(self) -> int: ...

    @property
    def tally(self) -> int: ...


class Ranking(ABC):
    """A ranking decides which games enter a mode's high-score table, and which of them is best."""

    measure: Measure
    tallied_measure: Measure | None = None
    """A result's `tally` must count this measure."""
    unranked_reason: ClassVar[str]
    """A player whose game does not qualify is told this."""
    has_table: ClassVar[bool] = True
    needs_goal: ClassVar[bool] = False
    less_is_better: ClassVar[bool] = False
    example: ClassVar[str] = "12000"
    """This shows how a mode file writes a medal's target."""

    def __init__(self, tick_rate: float = TICKS_PER_SECOND) -> None:
        self._tick_rate = tick_rate

    def qualifies(self, outcome: Outcome) -> bool:
        return outcome.won if self.needs_goal else outcome.pieces > 0

    @abstractmethod
    def value(self, outcome: Outcome) -> float:
        """Return the number that is ranked, in the unit that `label` takes."""

    def label(self, value: float) -> str:
        """Format a round value, such as one on the axis of a chart."""
        return number(value)

    @abstractmethod
    def text(self, outcome: Outcome) -> str: ...

    def aim(self, target: float) -> str:
        """Format a medal's target."""
        return self.label(target)

    def gap(self, amount: float) -> str:
        """Format the difference between two values."""
        return number(abs(amount))

    def read_target(self, text: str) -> float | None:
        """Parse a medal's target into the unit of `value`. Return None if it is not valid."""
        is_number = re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2}", text)
        return int(text.replace(",", "")) if is_number else None

    def order(self, outcome: Outcome) -> tuple[float, ...]:
        """Return a sort key, which is lowest for the best game."""
        return (self.value(outcome) * (1 if self.less_is_better else -1),)

    def has_value(self, outcome: Outcome) -> bool:
        """Tell whether `value` means anything for this game."""
        return outcome.won or not self.needs_goal

    def is_beaten(self, best: Outcome, outcome: Outcome) -> bool:
        """Tell whether a game, perhaps unfinished, beats the best. Time breaks ties only once it is won."""
        key_length = None if outcome.won else 1
        return self.qualifies(outcome) and self.order(outcome)[:key_length] < self.order(best)[:key_length]


class HighestScore(Ranking):
    """This ranking puts the highest score first."""

    measure = Measure.SCORE
    unranked_reason = tr("Unranked: no points.")

    def qualifies(self, outcome: Outcome) -> bool:
        return self.has_table and self.value(outcome) > 0

    def value(self, outcome: Outcome) -> float:
        return outcome.score

    def text(self, outcome: Outcome) -> str:
        return Figure(f"{outcome.score:,}")


class LongestTime(Ranking):
    """This ranking puts the longest game first."""

    measure = Measure.TICKS
    unranked_reason = tr("Unranked: no piece was placed.")
    example = "1:30"

    def gap(self, amount: float) -> str:
        return tr("{seconds} s", seconds=number(abs(amount), 2))

    def read_target(self, text: str) -> float | None:
        time = re.fullmatch(r"(?:([0-9]{1,4}):(?=[0-5][0-9]))?([0-9]{1,5}(?:\.[0-9]{1,2})?)", text)
        if time and not time[1] and float(time[2]) < _SHORTEST_PLAIN_TIME and "." in text:
            return None  # A time such as 1.30 was probably meant as 1:30.
        return time and 60 * int(time[1] or 0) + float(time[2])

    def value(self, outcome: Outcome) -> float:
        return outcome.ticks / self._tick_rate

    def label(self, value: float) -> str:
        return clock(value)

    def text(self, outcome: Outcome) -> str:
        return clock(self.value(outcome), 2) if self.has_value(outcome) else "-"


class FastestTime(LongestTime):
    """This ranking puts the quickest win first."""

    unranked_reason = tr("Unranked: not finished.")
    needs_goal = less_is_better = True


class MostOf(HighestScore):
    """This ranking puts the highest count of a measure first, and breaks ties by the shorter time."""

    unranked_reason = tr("Unranked: the result must be above 0.")
    example = "40"

    def __init__(self, measure: Measure, tick_rate: float = TICKS_PER_SECOND) -> None:
        super().__init__(tick_rate)
        self.measure = self.tallied_measure = measure

    def aim(self, target: float) -> str:
        return counted(self.measure, round(target))

    def value(self, outcome: Outcome) -> float:
        return outcome.tally

    def order(self, outcome: Outcome) -> tuple[float, ...]:
        return *super().order(outcome), outcome.ticks

    def text(self, outcome: Outcome) -> str:
        return self.label(outcome.tally) if self.has_value(outcome) else "-"


class FewestOf(MostOf):
    """This ranking puts the win with the lowest count of a measure first."""

    unranked_reason = FastestTime.unranked_reason
    needs_goal = less_is_better = True

    def qualifies(self, outcome: Outcome) -> bool:
        return outcome.won


class BestGrade(MostOf):
    """This ranking puts the highest grade first."""

    unranked_reason = LongestTime.unranked_reason
    example = "S1"

    def __init__(self, tick_rate: float = TICKS_PER_SECOND) -> None:
        super().__init__(Measure.GRADE, tick_rate)

    def qualifies(self, outcome: Outcome) -> bool:
        return outcome.pieces > 0

    def aim(self, target: float) -> str:
        return self.label(target)

    def gap(self, amount: float) -> str:
        return tr_count("{count} grade", "{count} grades", round(abs(amount)))

    def label(self, value: float) -> str:
        return GRADES[min(round(value), len(GRADES) - 1)]

    def text(self, outcome: Outcome) -> str:
        return joined(" · ", [super().text(outcome), clock(outcome.ticks / self._tick_rate)])

    def read_target(self, text: str) -> float | None:
        return GRADES.index(text.upper()) if text.upper() in GRADES else None


class Unranked(HighestScore):
    """This ranking accepts no game, so its mode has no high scores."""

    unranked_reason = tr("This mode has no high scores.")
    has_table = False


class WonOrNot(Unranked):
    """This ranking is for matches, whose result is how they ended and not a score."""


_NOT_COUNTS = (Measure.TICKS, Measure.SCORE, Measure.GRADE)
_COSTS = (Measure.PIECES, Measure.KEYS, Measure.FAULTS, Measure.LINES)
RANKINGS: dict[str, Callable[[float], Ranking]] = {
    "score": HighestScore,
    "fastest": FastestTime,
    "longest": LongestTime,
    "grade": BestGrade,
    **{f"most {each.key}": partial(MostOf, each) for each in Measure if each not in _NOT_COUNTS},
    **{f"fewest {each.key}": partial(FewestOf, each) for each in _COSTS},
    "none": Unranked,
}
"""A mode file chooses a ranking by these names. Each is called with the tick rate."""
