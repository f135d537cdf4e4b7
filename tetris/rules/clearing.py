"""What leaves the board after a lock."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from tetris.engine.clears import NO_SPIN, TETRIS_LINES, ClearKind, LineClear, MatchClear, Spin
from tetris.engine.events import Cell, Cleared
from tetris.rules.progress import Measure
from tetris.rules.rule import Rule
from tetris.rules.shapes import EMPTY, GREY

if TYPE_CHECKING:
    from tetris.rules.ruleset import Ruleset


class Stack(Protocol):
    rows: tuple[str, ...]
    full_rows: list[int]
    last_piece: str


class Removal(NamedTuple):
    clear: Cleared
    """Not yet scored."""
    rows_left: Sequence[str]


class Vanishing(Enum):
    """How cleared tiles are seen to go."""

    WIPE = auto()
    GLOW = auto()


class Clearing(Rule):
    measure: ClassVar[Measure]
    """What its clears count towards."""
    usual_kinds: ClassVar[tuple[ClearKind, ...]]
    vanishing: ClassVar[Vanishing]
    chains: ClassVar[bool] = False
    """Whether the board is looked at again once a clear has played out."""

    @abstractmethod
    def find(self, stack: Stack, spin: Spin, chain: int) -> Removal | None:
        """`chain` is 1 after a lock, and one more for each clear that has followed from it."""

    def lines_in(self, stack: Stack) -> int:
        """How many lines `find` would clear."""
        return 0

    @abstractmethod
    def duration(self, tick: int) -> int:
        """Of a clear that starts on this tick."""


@dataclass(frozen=True)
class FullRows(Clearing):
    name = "full rows"
    measure = Measure.LINES
    usual_kinds = tuple(LineClear(lines) for lines in range(1, TETRIS_LINES + 1))
    vanishing = Vanishing.WIPE

    ticks: int = 0
    beat: int = 1
    """The clear is cut short, so that it ends on a tick divisible by this."""

    def find(self, stack: Stack, spin: Spin, chain: int) -> Removal | None:
        full = stack.full_rows
        if not full and spin is NO_SPIN:
            return None
        tiles = [(x, y, letter) for y in full for x, letter in enumerate(stack.rows[y])]
        lines = min(len(full), TETRIS_LINES)
        kind = LineClear(lines) if spin is NO_SPIN else LineClear(lines, spin, stack.last_piece)
        clear = Cleared(kind, tiles, full, spin=spin)
        return Removal(clear, [row for y, row in enumerate(stack.rows) if y not in full])

    def lines_in(self, stack: Stack) -> int:
        return len(stack.full_rows)

    def duration(self, tick: int) -> int:
        return self.ticks - tick % self.beat

    def objection(self, rules: "Ruleset") -> str | None:
        return None if 1 <= self.beat <= self.ticks + 1 else "cannot take less than no time"


@dataclass(frozen=True)
class MatchRuns(Clearing):
    """Every run of one colour, across or down, vanishes, and those above slide into the gaps."""

    name = "match"
    measure = Measure.MATCHES
    usual_kinds = tuple(MatchClear(chain) for chain in (1, 2, 3))
    vanishing = Vanishing.GLOW
    chains = True

    length: int = 3
    ticks: int = 28

    def find(self, stack: Stack, spin: Spin, chain: int) -> Removal | None:
        matches = _find_matches(stack.rows, self.length)
        if not matches:
            return None
        tiles = [(x, y, stack.rows[y][x]) for x, y in sorted(matches)]
        return Removal(Cleared(MatchClear(chain), tiles), _without(stack.rows, matches))

    def duration(self, tick: int) -> int:
        return self.ticks

    def objection(self, rules: "Ruleset") -> str | None:
        return (
            "needs runs of at least 2, and at least one tick" if self.length < 2 or self.ticks < 1 else None
        )


def _in_runs(line: Sequence[str], length: int) -> list[int]:
    found: list[int] = []
    start = 0
    for mark, group in groupby(line):
        size = len(list(group))
        if size >= length and mark not in (EMPTY, GREY):
            found += range(start, start + size)
        start += size
    return found


def _find_matches(rows: Sequence[str], length: int) -> set[Cell]:
    """Every cell in a horizontal or vertical run of at least `length` of one colour."""
    across = {(x, y) for y, row in enumerate(rows) for x in _in_runs(row, length)}
    return across | {
        (x, y) for x, column in enumerate(zip(*rows, strict=True)) for y in _in_runs(column, length)
    }


def _without(rows: Sequence[str], gone: set[Cell]) -> list[str]:
    """The rows, floor first, once these cells have left and all above them have slid down."""
    columns = [
        "".join(mark for y, mark in enumerate(column) if (x, y) not in gone).ljust(len(rows), EMPTY)
        for x, column in enumerate(zip(*rows, strict=True))
    ]
    return ["".join(row) for row in zip(*columns, strict=True)]
