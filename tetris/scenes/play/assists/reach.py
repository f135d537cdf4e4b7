"""The places that a piece can reach, under any rules, and the presses that take it there."""

from collections.abc import Iterator
from typing import NamedTuple

from tetris.bot.api import routes
from tetris.engine.buttons import Button
from tetris.engine.clears import Spin
from tetris.engine.events import Cell
from tetris.game.falling_piece import FallingPiece
from tetris.game.level import Level
from tetris.game.rules.shapes import Shape

Cells = frozenset[Cell]


class ReachablePlacement(NamedTuple):
    """A reachable placement is a place where a piece can lock, with one way to get there."""

    cells: Cells
    spin: Spin
    shape: Shape
    pose: tuple[int, int, int]
    """This is the piece's rotation state, x and y when it locks."""
    presses: tuple[Button, ...]
    """Each is a tap, and the last is the hard drop."""


def reachable(level: Level, by_hold: bool = False, gap: int = 1) -> Iterator[ReachablePlacement]:
    """Yield the placements of the piece in play, or of the one that the hold gives, the nearest first.

    The presses come `gap` ticks apart. The same cells come again for each other spin that reaches them.
    """
    piece = _piece_after_hold(level) if by_hold else level.piece.copy(level.board)
    if not piece or not piece.active:
        return
    seen = set()
    for route in routes(piece, gap, gap if by_hold else 0, level.buttons):
        state, x, y = route.steps[-1].expected
        form = piece.shape.forms[state]
        y = level.board.landing(form, x, y)
        cells = frozenset(form.at(x, y))
        if (cells, route.spin) not in seen:
            seen.add((cells, route.spin))
            # A route takes the soft drop to be instant, which Sonic drop is whatever the player's handling.
            presses = (Button.SONIC_DROP if each is Button.DOWN else each for _, each in route.steps)
            yield ReachablePlacement(cells, route.spin, piece.shape, (state, x, y), tuple(presses))


def _piece_after_hold(level: Level) -> FallingPiece | None:
    shape = level.piece_after_hold() if Button.HOLD in level.buttons and not level.hold.used else None
    piece = level.piece.copy(level.board)
    return piece if shape and piece.spawn(shape) else None
