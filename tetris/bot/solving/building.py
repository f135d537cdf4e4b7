"""Building a drawing: which order puts its pieces in place, from the pieces that the player has.

A drawing keeps its full rows. So a piece that is placed after a clear may be drawn in two parts.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tetris.bot.bitboard import BELOW, COLUMNS, STRIDE, WIDTH, full_rows, under_cover, without_rows
from tetris.bot.placements import resting_places
from tetris.engine.buttons import Button
from tetris.engine.clears import Spin
from tetris.game.level import Level
from tetris.game.rules.rotation import Rotation, SuperRotation
from tetris.game.rules.ruleset import Ruleset

_LOW_STACK = BELOW[15]


class PlacedPiece(NamedTuple):
    name: str
    cells: int
    spun: bool = False
    """Whether it must come last of its bag, and be turned in for a full spin."""
    bag: int = 0

    def is_too_soon_among(self, left: Sequence["PlacedPiece"]) -> bool:
        return self.spun and any(each.bag <= self.bag for each in left if each is not self)


class BuildStep(NamedTuple):
    name: str
    cells: int
    """On the board as it is by then."""
    drawn: int = 0
    """The same cells, in the drawing."""


class Hand(NamedTuple):
    """The pieces that the player knows of."""

    queue: str
    """A held piece comes first, since it gives the same choices as the piece in play of an empty hold."""
    forced: int | None = None
    """The place in the queue of a piece that must go next, because the hold has just been used."""
    has_hold: bool = True

    @classmethod
    def of(cls, level: Level) -> "Hand":
        held = level.hold.shape.name if level.hold.shape else ""
        in_play = [level.piece.shape] if level.piece.active else []
        queue = held + "".join(shape.name for shape in (*in_play, *level.generator.known))
        return cls(queue, len(held) if level.hold.used else None, Button.HOLD in level.buttons)

    def choices(self) -> Iterator[tuple[str, "Hand"]]:
        """Each piece that can go next, with what is then left."""
        queue = self.queue
        for at in range(min(len(queue), 1 + self.has_hold)):
            if self.forced == at or (self.forced is None and queue[at] not in queue[:at]):
                yield queue[at], Hand(queue[:at] + queue[at + 1 :], None, self.has_hold)


class Site(NamedTuple):
    """A board on which a drawing is being built."""

    filled: int
    """As drawn."""
    gone: int = 0
    """The rows that have cleared, as `full_rows` gives them."""
    rotation: Rotation = SuperRotation()

    def now(self, cells: int) -> int:
        return without_rows(cells, self.gone)

    def with_piece(self, piece: PlacedPiece) -> "Site":
        filled = self.filled | piece.cells
        return Site(filled, full_rows(filled), self.rotation)

    def takes(self, piece: PlacedPiece) -> bool:
        if rows_skipped_by(piece.cells) & ~self.gone:
            return False
        board, cells = self.now(self.filled), self.now(piece.cells)
        if not (cells & BELOW[1] or cells >> STRIDE & board):
            return False
        if not piece.spun and board <= _LOW_STACK and not under_cover(board) & cells:
            return True  # It drops straight in.
        spin = _places(board, piece.name, self.rotation).get(cells)
        return spin is Spin.FULL if piece.spun else spin is not None


@lru_cache(maxsize=2000)
def _places(board: int, name: str, rotation: Rotation) -> dict[int, Spin]:
    return resting_places(board, name, Ruleset(rotation=rotation))


@lru_cache(maxsize=2000)
def rows_skipped_by(cells: int) -> int:
    """Those between its parts, as `full_rows` gives them."""
    used = (cells + BELOW[-1]) & COLUMNS[WIDTH]  # Adding a full row carries out of any that is not empty.
    return COLUMNS[WIDTH] & ((1 << used.bit_length()) - (used & -used)) & ~used


def order_for(site: Site, pieces: Sequence[PlacedPiece], hand: Hand | None) -> list[BuildStep] | None:
    """None if there is none. With no hand, the pieces may come in any order."""
    dead_ends: set[tuple[int, Hand | None]] = set()

    def go_on(site: Site, left: Sequence[PlacedPiece], hand: Hand | None) -> list[BuildStep] | None:
        if not left:
            return []
        if (site.filled, hand) in dead_ends:
            return None
        for name, later in hand.choices() if hand else [(None, None)]:
            for piece in left:
                if name in (piece.name, None) and not piece.is_too_soon_among(left) and site.takes(piece):
                    rest = go_on(site.with_piece(piece), [each for each in left if each is not piece], later)
                    if rest is not None:
                        return [BuildStep(piece.name, site.now(piece.cells), piece.cells), *rest]
        dead_ends.add((site.filled, hand))
        return None

    return go_on(site, pieces, hand)
