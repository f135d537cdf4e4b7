"""Boards with pieces drawn in, to be built. In rows of text, those pieces are in lower case."""

from collections.abc import Iterable, Sequence
from itertools import islice, product
from typing import NamedTuple

from tetris.bot.bitboard import BELOW, STRIDE, WIDTH, from_cells, to_cells
from tetris.bot.solving.building import PlacedPiece, Site, order_for
from tetris.bot.solving.tiling import tilings
from tetris.engine.clears import Spin
from tetris.engine.events import Cell, Tile
from tetris.engine.text.words import tr
from tetris.game.formats.fumen import FumenPage
from tetris.game.rules.shapes import EMPTY, GREY

MOST_PIECES = 21
_MOST_READINGS = 40
_DRAWN = "ijlostz"
_MIRRORED = str.maketrans("jlszJLSZ", "ljzsLJZS")
_UNDRAWN = str.maketrans(_DRAWN, EMPTY * len(_DRAWN))


class Target(NamedTuple):
    site: Site
    pieces: tuple[PlacedPiece, ...]
    """Those still to place."""

    def after(self, name: str, cells: int, spin: Spin) -> "Target | None":
        """None if that lock is no part of it."""
        for piece in self.pieces:
            if (piece.name, self.site.now(piece.cells)) == (name, cells) and (
                spin is Spin.FULL or not piece.spun
            ):
                return Target(
                    self.site.with_piece(piece), tuple(each for each in self.pieces if each is not piece)
                )
        return None

    @property
    def bag(self) -> int | None:
        """The first that is not yet built."""
        return min((piece.bag for piece in self.pieces), default=None)

    def outlines(self) -> list[list[Tile]]:
        """Of that bag, on the board as it is now."""
        shown = (piece for piece in self.pieces if piece.bag == self.bag)
        return [[(x, y, piece.name) for x, y in to_cells(self.site.now(piece.cells))] for piece in shown]


def joined(bags: Sequence[Target]) -> Target:
    """Each is drawn on what the one before leaves. In one drawing, the hold can carry pieces between them."""
    built, pieces = bags[0].site.filled, list[PlacedPiece]()
    for bag, target in enumerate(bags):
        gone = {y for _, y in to_cells(built) if BELOW[1] << y * STRIDE & ~built == 0}
        standing = [y for y in range(len(BELOW) + len(gone)) if y not in gone]
        for piece in target.pieces:
            cells = from_cells((x, standing[y]) for x, y in to_cells(piece.cells))
            pieces.append(piece._replace(cells=cells, bag=bag))
            built |= cells
    return Target(bags[0].site, tuple(pieces))


def mirrored(rows: Iterable[str]) -> list[str]:
    return [row[::-1].translate(_MIRRORED) for row in rows]


def board_under(rows: Iterable[str]) -> list[str]:
    return [row.translate(_UNDRAWN) for row in rows]


def _cells_of(rows: Sequence[str], marks: str) -> int:
    return from_cells(
        (x, y) for y, row in enumerate(rows[::-1]) for x, mark in enumerate(row) if mark in marks
    )


def target_in(rows: Sequence[str], spun: bool = False) -> Target:
    """`spun` asks for a T-spin at the end. Raises ValueError."""
    site, readings = Site(_cells_of(rows, GREY + _DRAWN.upper())), []
    if not 0 < _cells_of(rows, _DRAWN).bit_count() <= 4 * MOST_PIECES:
        raise ValueError(
            tr("a target needs 1 to {most_pieces} pieces in their colours", most_pieces=MOST_PIECES)
        )
    for letter in _DRAWN:
        cells = _cells_of(rows, letter)
        covers = (
            each for each in tilings(cells, letter.upper() * (cells.bit_count() // 4)) if each is not None
        )
        readings.append(list(islice(covers, _MOST_READINGS)))
        if not readings[-1]:
            raise ValueError(
                tr("its cells in the {letter}'s colour are not whole pieces", letter=letter.upper())
            )
    for reading in islice(product(*readings), _MOST_READINGS):
        pieces = tuple(
            piece._replace(spun=spun and piece.name == "T") for cover in reading for piece in cover
        )
        if order_for(site, pieces, None):
            return Target(site, pieces)
    raise ValueError(tr("its pieces cannot be put there in any order"))


def drawing_of(board: Sequence[str], placements: Iterable[tuple[str, Iterable[Cell]]]) -> list[str]:
    """Each placement is on the board as it is by then."""
    rows = [list(row) for row in board[::-1]]
    standing = list(rows)
    for name, cells in placements:
        for x, y in cells:
            while len(standing) <= y:
                rows.append([EMPTY] * WIDTH)
                standing.append(rows[-1])
            standing[y][x] = name.lower()
        standing = [row for row in standing if EMPTY in row]
    return ["".join(row) for row in rows[::-1]]


def drawing_in(pages: Sequence[FumenPage]) -> list[str]:
    """The pieces that a fumen's pages place or, if they place none, the coloured cells of its first."""
    if placements := [(page.letter, page.cells) for page in pages if page.letter and page.locks]:
        return drawing_of(pages[0].board, placements[: MOST_PIECES + 1])
    return [row.lower().replace(GREY.lower(), GREY) for row in pages[0].board]
