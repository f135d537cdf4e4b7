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
    """The field gives the size of the board, in cells."""

    name = "field"
    width: int = 10
    height: int = 40
    well_height: int = 20
    """The player sees this many rows, which are called the well."""

    def problem(self) -> str | None:
        if not _LOWEST_WELL <= self.well_height <= self.height <= TALLEST:
            return tr(
                "needs a well of at least {lowest_well} rows, within a height of at most {tallest}",
                lowest_well=_LOWEST_WELL,
                tallest=TALLEST,
            )
        return None


class Spawning(Rule):
    """A spawning rule says where a new piece appears."""

    steps_down: ClassVar[int] = 0
    """A new piece at once moves down by this many rows, if there is room."""

    @abstractmethod
    def row(self, field: Field) -> int:
        """Return the row at which new pieces appear."""

    @abstractmethod
    def position(self, form: Form, field: Field) -> Cell: ...


@dataclass(frozen=True)
class AboveWell(Spawning):
    """A piece appears with its lowest cells just above the well. If it cannot be centred, it goes left."""

    name = "above"
    steps_down = 1

    def row(self, field: Field) -> int:
        return field.well_height

    def position(self, form: Form, field: Field) -> Cell:
        return (field.width - form.width) // 2 - form.left, field.well_height - form.bottom


@dataclass(frozen=True)
class OnTheStack(AboveWell):
    """A piece appears already landed, so it cannot be steered over what is in its way."""

    name = "landed"
    steps_down = TALLEST


@dataclass(frozen=True)
class InsideWell(Spawning):
    """A piece appears with its top in the well's top row. If it cannot be centred, it goes right."""

    name = "inside"

    def row(self, field: Field) -> int:
        return field.well_height - 1

    def position(self, form: Form, field: Field) -> Cell:
        return (field.width - form.width + 1) // 2 - form.left, self.row(field) - form.top


@dataclass(frozen=True)
class InsideWellLeft(InsideWell):
    """A piece appears with its top in the well's top row. If it cannot be centred, it goes left."""

    name = "arcade"

    def position(self, form: Form, field: Field) -> Cell:
        return (field.width - form.width) // 2 - form.left, self.row(field) - form.top


class EntryDelay(Rule):
    """An entry delay (ARE) is the wait between a lock and the next piece."""

    @abstractmethod
    def after(self, lowest_row: int) -> int:
        """Return the delay in ticks, given the lowest row of the piece that locked."""


@dataclass(frozen=True)
class FixedEntry(EntryDelay):
    """This entry delay is always the same."""

    name = "fixed"
    ticks: int = 0

    def after(self, lowest_row: int) -> int:
        return self.ticks


@dataclass(frozen=True)
class ConsoleEntry(EntryDelay):
    """This entry delay is ten ticks in the two lowest rows, and two more for each four rows above them."""

    name = "console"

    def after(self, lowest_row: int) -> int:
        return min(18, 10 + (lowest_row + 2) // 4 * 2)


class TopOut(Rule):
    """A top-out rule says when the stack is so high that the game is lost."""

    at_blocked_spawn: ClassVar[bool] = True

    @abstractmethod
    def at_lock(self, overlaps: bool, too_high: bool, fills_a_row: bool) -> bool:
        """Say whether this lock loses the game. A piece is too high if no cell is below the spawn row."""


@dataclass(frozen=True)
class LockOut(TopOut):
    """The game is lost on a blocked spawn, or when a piece locks too high without filling a row."""

    name = "lock out"

    def at_lock(self, overlaps: bool, too_high: bool, fills_a_row: bool) -> bool:
        return overlaps or (too_high and not fills_a_row)


@dataclass(frozen=True)
class TopRow(TopOut):
    """The game is lost on a blocked spawn, or when a piece locks too high, even if it fills a row."""

    name = "top row"

    def at_lock(self, overlaps: bool, too_high: bool, fills_a_row: bool) -> bool:
        return overlaps or too_high


@dataclass(frozen=True)
class BlockOut(TopOut):
    """The game is lost only when a piece has no room to appear."""

    name = "block out"

    def at_lock(self, overlaps: bool, too_high: bool, fills_a_row: bool) -> bool:
        return overlaps


@dataclass(frozen=True)
class OverlappingLock(BlockOut):
    """A piece may overlap the stack when it appears, and the game is lost only if it locks that way."""

    name = "overlap"
    at_blocked_spawn = False
