"""Find the order in which the player's pieces can build a drawing, which is a board with pieces drawn in.

A drawing keeps its full rows. So a piece that is placed after a clear may be drawn in two parts.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tetris.bot.bitboard import BELOW, COLUMNS, STRIDE, WIDTH, fill_down, full_rows, without_rows
from tetris.bot.placements import resting_places
from tetris.engine.buttons import Button
from tetris.engine.clears import Spin
from tetris.game.level import Level
from tetris.game.rules.rotation import Rotation, SuperRotation
from tetris.game.rules.ruleset import Ruleset

_LOW_STACK = BELOW[15]


class PlacedPiece(NamedTuple):
    """A placed piece is one tetromino of a drawing."""

    name: str
    cells: int
    spun: bool = False
    """If this is set, the piece must be the last of its bag and must make a full spin."""
    bag: int = 0

    def must_wait_for(self, left: Sequence["PlacedPiece"]) -> bool:
        return self.spun and any(each.bag <= self.bag for each in left if each is not self)


class BuildStep(NamedTuple):
    """A build step is one placement of a solution."""

    name: str
    cells: int
    """These cells are on the board as it is by then, after earlier clears."""
    drawn: int = 0
    """These are the same cells in the drawing."""


class Hand(NamedTuple):
    """A hand holds the pieces that the player knows of, and so which of them can be played next."""

    queue: str
    """Any held piece comes first. With a hold, full or empty, either of the first two can go next."""
    forced: int | None = None
    """If the hold has just been used, the piece at this index of the queue must go next."""
    has_hold: bool = True

    @classmethod
    def of(cls, level: Level) -> "Hand":
        held = level.hold.shape.name if level.hold.shape else ""
        in_play = [level.piece.shape] if level.piece.active else []
        queue = held + "".join(shape.name for shape in (*in_play, *level.generator.known))
        return cls(queue, len(held) if level.hold.used else None, Button.HOLD in level.buttons)

    def choices(self) -> Iterator[tuple[str, "Hand"]]:
        """Yield each piece that can go next, with the hand that is then left."""
        queue = self.queue
        for at in range(min(len(queue), 2 if self.has_hold else 1)):
            if self.forced == at or (self.forced is None and queue[at] not in queue[:at]):
                yield queue[at], Hand(queue[:at] + queue[at + 1 :], None, self.has_hold)


class BuildSite(NamedTuple):
    """A build site is a board on which a drawing is being built."""

    filled: int
    """The filled cells are kept as in the drawing, with full rows still in place."""
    cleared: int = 0
    """These rows have cleared, in the form that `full_rows` returns."""
    rotation: Rotation = SuperRotation()

    def now(self, cells: int) -> int:
        """Convert cells of the drawing to cells of the board as it is now."""
        return without_rows(cells, self.cleared)

    def with_piece(self, piece: PlacedPiece) -> "BuildSite":
        filled = self.filled | piece.cells
        return BuildSite(filled, full_rows(filled), self.rotation)

    def can_place(self, piece: PlacedPiece) -> bool:
        """Return whether the piece can be put in its place now."""
        if rows_skipped_by(piece.cells) & ~self.cleared:
            return False
        board, cells = self.now(self.filled), self.now(piece.cells)
        if not (cells & BELOW[1] or cells >> STRIDE & board):
            return False
        if not piece.spun and board <= _LOW_STACK and not fill_down(board) & cells:
            return True  # It drops straight in.
        spin = _places(board, piece.name, self.rotation).get(cells)
        return spin is Spin.FULL if piece.spun else spin is not None


@lru_cache(maxsize=2000)
def _places(board: int, name: str, rotation: Rotation) -> dict[int, Spin]:
    return resting_places(board, name, Ruleset(rotation=rotation))


@lru_cache(maxsize=2000)
def rows_skipped_by(cells: int) -> int:
    """Return the rows between the parts of a split piece, in the form that `full_rows` returns."""
    used = (cells + BELOW[-1]) & COLUMNS[WIDTH]  # Adding a full row carries out of any that is not empty.
    return COLUMNS[WIDTH] & ((1 << used.bit_length()) - (used & -used)) & ~used


def build_order(site: BuildSite, pieces: Sequence[PlacedPiece], hand: Hand | None) -> list[BuildStep] | None:
    """Return the steps that place all the pieces, or None. Without a hand, any order is allowed."""
    dead_ends: set[tuple[int, Hand | None]] = set()

    def search(site: BuildSite, left: Sequence[PlacedPiece], hand: Hand | None) -> list[BuildStep] | None:
        if not left:
            return []
        if (site.filled, hand) in dead_ends:
            return None
        for name, later in hand.choices() if hand else [(None, None)]:
            for piece in left:
                if name in (piece.name, None) and not piece.must_wait_for(left) and site.can_place(piece):
                    rest = search(site.with_piece(piece), [each for each in left if each is not piece], later)
                    if rest is not None:
                        return [BuildStep(piece.name, site.now(piece.cells), piece.cells), *rest]
        dead_ends.add((site.filled, hand))
        return None

    return search(site, pieces, hand)
