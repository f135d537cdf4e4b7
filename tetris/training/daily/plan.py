"""A day's plan of training. It is plain data, which msgspec can store."""

from datetime import date
from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

MOST_PARTS = 4
_Count = Annotated[int, Meta(ge=0, le=1000)]


class Need(Enum):
    """A need is the reason for one part of a plan. The values are stored."""

    NEXT_LESSON = "next lesson"
    CALLED_FOR_LESSON = "called-for lesson"
    MISSED_PUZZLES = "missed puzzles"
    WEAK_THEME = "weak theme"
    NEW_THEME = "new theme"
    BROKEN_OPENER = "broken opener"
    WEAK_OPENER = "weak opener"
    DUE_OPENER = "due opener"
    NEW_OPENER = "new opener"
    HABIT = "habit"
    FINESSE = "finesse"


class PlanPart(Struct):
    """A plan part is a few exercises, or a game, that answer one need."""

    need: Need
    subject: str
    """This names the lesson, theme, opener or habit. For finesse, it is pieces and columns: "JL 12"."""
    count: Annotated[int, Meta(ge=1, le=1000)]
    seconds: _Count
    """Each exercise or game is expected to take this long."""
    done: _Count = 0
    skipped: bool = False

    @property
    def left(self) -> int:
        return max(0, self.count - self.done)

    @property
    def is_done(self) -> bool:
        return not self.left

    @property
    def is_waiting(self) -> bool:
        return not (self.is_done or self.skipped)

    @property
    def total_seconds(self) -> int:
        return self.count * self.seconds


class DailyPlan(Struct):
    """A daily plan holds one day's parts, the most needed first."""

    day: date
    parts: Annotated[list[PlanPart], Meta(min_length=1, max_length=MOST_PARTS)]

    @property
    def next_part(self) -> PlanPart | None:
        return next((part for part in self.parts if part.is_waiting), None)

    @property
    def seconds_left(self) -> int:
        return sum(part.left * part.seconds for part in self.parts if part.is_waiting)

    @property
    def progress(self) -> float:
        """Return the share of the plan's time that is done, from 0 to 1."""
        done = sum(part.total_seconds - part.left * part.seconds for part in self.parts)
        return done / max(1, sum(part.total_seconds for part in self.parts))
