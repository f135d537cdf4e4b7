"""Drawings to be built. In their rows of text, the pieces to place are in lower case."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from tetris.bot.bitboard import BELOW, WIDTH, from_cells, full_rows, to_cells
from tetris.bot.solving.building import BuildSite, PlacedPiece, build_order
from tetris.bot.solving.tiling import tilings
from tetris.engine.clears import Spin
from tetris.engine.events import Cell, Tile
from tetris.engine.text.words import tr
from tetris.game.rules.shapes import EMPTY, GREY

MOST_PIECES = 21
_MOST_TILINGS = 40
_MOST_TO_REARRANGE = 8
_DRAWN = "ijlostz"
_MIRRORED = str.maketrans("jlszJLSZ", "ljzsLJZS")
_UNDRAWN = str.maketrans(_DRAWN, EMPTY * len(_DRAWN))


class Target(NamedTuple):
    """A target is a partly built drawing, with the pieces that are still to be placed."""

    site: BuildSite
    pieces: tuple[PlacedPiece, ...]

    def after(self, name: str, cells: int, spin: Spin) -> "Target | None":
        """Return the target after a piece locks, or None if that placement is not part of it."""
        for piece in self.pieces:
            is_there = piece.name == name and self.site.now(piece.cells) == cells
            if is_there and (spin is Spin.FULL or not piece.spun):
                left = tuple(each for each in self.pieces if each is not piece)
                return Target(self.site.with_piece(piece), left)
        return None

    @property
    def bag(self) -> int | None:
        """Return the number of the first bag that is not yet built."""
        return min((piece.bag for piece in self.pieces), default=None)

    def outlines(self) -> list[list[Tile]]:
        """Return the tiles of that bag's pieces, on the board as it is now."""
        shown = (piece for piece in self.pieces if piece.bag == self.bag)
        return [[(x, y, piece.name) for x, y in to_cells(self.site.now(piece.cells))] for piece in shown]

    def followed_by(self, later: "Target", bag: int) -> "Target":
        """Add the next bag's pieces, which are drawn on the board that this target leaves."""
        built = self.site.filled + sum(piece.cells for piece in self.pieces)
        cleared = {y for _, y in to_cells(full_rows(built))}
        uncleared = [y for y in range(len(BELOW) + len(cleared)) if y not in cleared]
        added = (
            piece._replace(cells=from_cells((x, uncleared[y]) for x, y in to_cells(piece.cells)), bag=bag)
            for piece in later.pieces
        )
        return Target(self.site, (*self.pieces, *added))


def rearrangements(drawn: Target) -> Iterator[Target]:
    """Yield the other buildable ways to fill a target's outline with its pieces. A spun piece stays put."""
    spun, free = ([each for each in drawn.pieces if each.spun is is_spun] for is_spun in (True, False))
    if not 1 < len(free) <= _MOST_TO_REARRANGE:
        return
    space, names = sum(piece.cells for piece in free), "".join(piece.name for piece in free)
    for tiling in tilings(space, names, whole_only=True):
        if tiling and set(tiling) != set(free) and build_order(drawn.site, (*tiling, *spun), None):
            yield Target(drawn.site, (*tiling, *spun))


def mirrored(rows: Iterable[str]) -> list[str]:
    return [row[::-1].translate(_MIRRORED) for row in rows]


def starting_board(rows: Iterable[str]) -> list[str]:
    return [row.translate(_UNDRAWN) for row in rows]


def cells_of(rows: Sequence[str], marks: str) -> int:
    return from_cells(
        (x, y) for y, row in enumerate(rows[::-1]) for x, mark in enumerate(row) if mark in marks
    )


def parse_target(rows: Sequence[str], spun: bool = False) -> Target:
    """Parse a drawing, or raise ValueError. `spun` requires it to end in a T-spin."""
    site, tilings_by_letter = BuildSite(cells_of(rows, GREY + _DRAWN.upper())), []
    if not 0 < cells_of(rows, _DRAWN).bit_count() <= 4 * MOST_PIECES:
        raise ValueError(
            tr("a target needs 1 to {most_pieces} pieces in their colours", most_pieces=MOST_PIECES)
        )
    for letter in _DRAWN:
        cells = cells_of(rows, letter)
        covers = (
            each for each in tilings(cells, letter.upper() * (cells.bit_count() // 4)) if each is not None
        )
        tilings_by_letter.append(list(islice(covers, _MOST_TILINGS)))
        if not tilings_by_letter[-1]:
            raise ValueError(
                tr("its cells in the {letter}'s colour are not whole pieces", letter=letter.upper())
            )
    for tiling in islice(product(*tilings_by_letter), _MOST_TILINGS):
        pieces = tuple(piece._replace(spun=spun and piece.name == "T") for cover in tiling for piece in cover)
        if build_order(site, pieces, None):
            return Target(site, pieces)
    raise ValueError(tr("its pieces cannot be put there in any order"))


def drawing_of(board: Sequence[str], placements: Iterable[tuple[str, Iterable[Cell]]]) -> list[str]:
    """Draw the placements on a board. Each one's cells are on the board as it is after earlier clears."""
    rows = [list(row) for row in board[::-1]]
    uncleared = list(rows)
    for name, cells in placements:
        for x, y in cells:
            while len(uncleared) <= y:
                rows.append([EMPTY] * WIDTH)
                uncleared.append(rows[-1])
            uncleared[y][x] = name.lower()
        uncleared = [row for row in uncleared if EMPTY in row]
    return ["".join(row) for row in rows[::-1]]
