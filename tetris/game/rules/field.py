"""The space in which pieces fall: where and when they enter it, and when it is too full."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from tetris.engine.events import Cell
from tetris.engine.text.words import tr
from tetris.game.rules.rule import Rule
from tetris.game.rules.shapes import Form

WIDEST, TALLEST = 24, 60
_LOWEST_WELL = 4


@dataclass(frozen=True)
class Field(Rule):
    name = "field"
    width: int = 10
    height: int = 40
    well_height: int = 20
    """The rows that the player sees."""

    def problem(self) -> str | None:
        if not _LOWEST_WELL <= self.well_height <= self.height <= TALLEST:
            return tr(
                "needs a well of at least {lowest_well} rows, within a height of at most {tallest}",
                lowest_well=_LOWEST_WELL,
                tallest=TALLEST,
            )
        return None


class Spawning(Rule):
    steps_down: ClassVar[int] = 0
    """How many rows a new piece moves down at once, where there is room."""

    @abstractmethod
    def row(self, field: Field) -> int:
        """The row by which a new piece is placed."""

    @abstractmethod
    def position(self, form: Form, field: Field) -> Cell: ...


@dataclass(frozen=True)
class AboveWell(Spawning):
    """The lowest cells appear just over the well. A shape that cannot be centred goes left."""

    name = "above"
    steps_down = 1

    def row(self, field: Field) -> int:
        return field.well_height

    def position(self, form: Form, field: Field) -> Cell:
        return (field.width - form.width) // 2 - form.left, field.well_height - form.bottom


@dataclass(frozen=True)
class OnTheStack(AboveWell):
    """A piece is never seen in the air, so it cannot be steered over what is in its way."""

    name = "landed"
    steps_down = TALLEST


@dataclass(frozen=True)
class InsideWell(Spawning):
    """The highest cells appear in the well's top row. A shape that cannot be centred goes right."""

    name = "inside"

    def row(self, field: Field) -> int:
        return field.well_height - 1

    def position(self, form: Form, field: Field) -> Cell:
        return (field.width - form.width + 1) // 2 - form.left, self.row(field) - form.top


@dataclass(frozen=True)
class InsideWellLeft(InsideWell):
    """The same, but such a shape goes left."""

    name = "arcade"

    def position(self, form: Form, field: Field) -> Cell:
        return (field.width - form.width) // 2 - form.left, self.row(field) - form.top


class EntryDelay(Rule):
    @abstractmethod
    def after(self, lowest_row: int) -> int:
        """Ticks before the next piece, from the lowest row of the one that locked."""


@dataclass(frozen=True)
class FixedEntry(EntryDelay):
    name = "fixed"
    ticks: int = 0

    def after(self, lowest_row: int) -> int:
        return self.ticks


@dataclass(frozen=True)
class ConsoleEntry(EntryDelay):
    """Ten ticks in the two lowest rows, and two more for each four rows above them."""

    name = "console"

    def after(self, lowest_row: int) -> int:
        return min(18, 10 + (lowest_row + 2) // 4 * 2)


class TopOut(Rule):
    at_blocked_spawn: ClassVar[bool] = True

    @abstractmethod
    def at_lock(self, overlaps: bool, too_high: bool, fills_a_row: bool) -> bool:
        """A piece is too high if none of its cells is below the row at which pieces appear."""


@dataclass(frozen=True)
class LockOut(TopOut):
    name = "lock out"

    def at_lock(self, overlaps: bool, too_high: bool, fills_a_row: bool) -> bool:
        return overlaps or (too_high and not fills_a_row)


@dataclass(frozen=True)
class TopRow(TopOut):
    name = "top row"

    def at_lock(self, overlaps: bool, too_high: bool, fills_a_row: bool) -> bool:
        return overlaps or too_high


@dataclass(frozen=True)
class BlockOut(TopOut):
    """Only a piece that has no room to appear ends the game."""

    name = "block out"

    def at_lock(self, overlaps: bool, too_high: bool, fills_a_row: bool) -> bool:
        return overlaps


@dataclass(frozen=True)
class OverlappingLock(BlockOut):
    """A piece may appear on top of the stack, but not lock there."""

    name = "overlap"
    at_blocked_spawn = False
