"""What leaves the board after a lock."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple, Protocol

from tetris.engine.clears import NO_SPIN, TETRIS_LINES, ClearKind, LineClear, MatchClear, Spin
from tetris.engine.events import Cell, Cleared
from tetris.engine.text.words import tr
from tetris.game.rules.progress import Measure
from tetris.game.rules.rule import Rule
from tetris.game.rules.shapes import EMPTY, GREY

_RUN_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
_UNMATCHABLE = (EMPTY, GREY)


class Stack(Protocol):
    """This protocol is what a clearing rule needs to know about the board."""

    rows: tuple[str, ...]
    full_rows: list[int]
    last_piece: str


class Removal(NamedTuple):
    """A removal describes a clear that a rule has found, and the rows that remain after it."""

    clear: Cleared
    """The clear has not been scored yet."""
    rows_left: Sequence[str]
    fallen: Mapping[Cell, int] | None = None
    """This gives how many rows each tile fell. It is None if tiles only slid down into the cleared cells."""


class Vanishing(Enum):
    """This chooses the animation with which cleared tiles disappear."""

    WIPE = auto()
    GLOW = auto()


class Clearing(Rule):
    """A clearing rule finds the tiles to remove after a lock."""

    measure: ClassVar[Measure]
    """The rule's clears count towards this measure."""
    usual_kinds: ClassVar[tuple[ClearKind, ...]]
    vanishing: ClassVar[Vanishing]
    chains: ClassVar[bool] = False
    """If this is true, the board is searched again when the animation of a clear ends."""

    @abstractmethod
    def find(self, stack: Stack, spin: Spin, chain: int) -> Removal | None:
        """Find what to remove. `chain` is 1 after a lock, and one more for each clear that follows."""

    def lines_in(self, stack: Stack) -> int:
        """Return how many lines `find` would clear."""
        return 0

    @abstractmethod
    def duration(self, tick: int) -> int:
        """Return how many ticks a clear lasts if it starts on this tick."""


@dataclass(frozen=True)
class FullRows(Clearing):
    """This rule removes the full rows, and moves the rows above them down."""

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
        clear = Cleared(kind, tiles, full, spin=spin, step=chain)
        return Removal(clear, [row for y, row in enumerate(stack.rows) if y not in full])

    def lines_in(self, stack: Stack) -> int:
        return len(stack.full_rows)

    def duration(self, tick: int) -> int:
        return self.ticks - tick % self.beat

    def problem(self) -> str | None:
        return None if 1 <= self.beat <= self.ticks + 1 else tr("cannot take less than no time")


@dataclass(frozen=True)
class Cascade(FullRows):
    """This rule removes full rows, and then lets each patch of one colour fall, which may fill more rows."""

    name = "cascade"
    chains = True
    ticks: int = 24

    def find(self, stack: Stack, spin: Spin, chain: int) -> Removal | None:
        removal = super().find(stack, spin, chain)
        if not removal or not removal.clear.rows:
            return removal
        width = len(stack.rows[0])
        left = {
            (x, y): mark
            for y, row in enumerate(stack.rows)
            for x, mark in enumerate(row)
            if mark != EMPTY and y not in stack.full_rows
        }
        sources = _settled(list(_patches(left)))
        rows = [
            "".join(left[sources[x, y]] if (x, y) in sources else EMPTY for x in range(width))
            for y in range(len(stack.rows))
        ]
        return Removal(removal.clear, rows, {cell: source[1] - cell[1] for cell, source in sources.items()})

    def problem(self) -> str | None:
        return tr("needs at least one tick") if self.ticks < self.beat else super().problem()


def _patches(tiles: Mapping[Cell, str]) -> Iterator[list[Cell]]:
    unseen = dict(tiles)
    while unseen:
        first, letter = unseen.popitem()
        patch = [first]
        for x, y in patch:
            for neighbour in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if unseen.get(neighbour) == letter:
                    del unseen[neighbour]
                    patch.append(neighbour)
        yield patch


def _settled(patches: list[list[Cell]]) -> dict[Cell, Cell]:
    """Map each final cell to its source. Patches in the air fall together, since two may be interlocked."""
    sources: dict[Cell, Cell] = {}
    rows = 0
    while patches:
        landed = [
            patch for patch in patches if any(y == rows or (x, y - rows - 1) in sources for x, y in patch)
        ]
        sources.update({(x, y - rows): (x, y) for patch in landed for x, y in patch})
        patches = [patch for patch in patches if patch not in landed]
        if not landed:
            rows += 1
    return sources


@dataclass(frozen=True)
class MatchRuns(Clearing):
    """This rule removes every straight run of one colour, and slides the tiles above into the gaps."""

    name = "match"
    measure = Measure.MATCHES
    usual_kinds = tuple(MatchClear(chain) for chain in (1, 2, 3))
    vanishing = Vanishing.GLOW
    chains = True

    length: int = 3
    ticks: int = 28
    diagonals: bool = False

    def find(self, stack: Stack, spin: Spin, chain: int) -> Removal | None:
        matches = _find_matches(
            stack.rows, self.length, _RUN_DIRECTIONS if self.diagonals else _RUN_DIRECTIONS[:2]
        )
        if not matches:
            return None
        tiles = [(x, y, stack.rows[y][x]) for x, y in sorted(matches)]
        return Removal(Cleared(MatchClear(chain), tiles, step=chain), _without(stack.rows, matches))

    def duration(self, tick: int) -> int:
        return self.ticks

    def problem(self) -> str | None:
        if self.length < 2 or self.ticks < 1:
            return tr("needs runs of at least 2, and at least one tick")
        return None


def _find_matches(rows: Sequence[str], length: int, directions: Sequence[Cell]) -> set[Cell]:
    """Find every cell that is in a straight run of at least `length` of one colour."""
    colors = {
        (x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark not in _UNMATCHABLE
    }
    found: set[Cell] = set()
    for (x, y), color in colors.items():
        for dx, dy in directions:
            if colors.get((x + dx, y + dy)) == color:
                run = [(x + step * dx, y + step * dy) for step in range(length)]
                found.update(run if all(colors.get(cell) == color for cell in run) else ())
    return found


def _without(rows: Sequence[str], gone: set[Cell]) -> list[str]:
    """Return the rows, the lowest first, with these cells removed and those above them slid down."""
    columns = [
        "".join(mark for y, mark in enumerate(column) if (x, y) not in gone).ljust(len(rows), EMPTY)
        for x, column in enumerate(zip(*rows, strict=True))
    ]
    return ["".join(row) for row in zip(*columns, strict=True)]
