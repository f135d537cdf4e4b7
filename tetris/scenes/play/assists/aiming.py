"""Which placement a player means by pointing at a spot in the well."""

from collections.abc import Sequence
from math import dist, floor

from tetris.engine.clears import Spin
from tetris.game.board import Board
from tetris.game.rules.shapes import EMPTY
from tetris.scenes.play.assists.reach import Cells, ReachablePlacement

Spot = tuple[float, float]
"""A spot is measured in cells, from the left end of the floor, with y pointing up."""

# A placement's cost is its distance from the pointer, in cells, changed by these amounts.
_MISSES_THE_CELL, _EACH_HOLE, _EACH_TOUCHING_SIDE, _EACH_LINE, _IS_SUGGESTED = 3.0, 3.5, -0.35, -1.0, -20.0
_SPINS = {Spin.NONE: 0.0, Spin.MINI: -0.1, Spin.FULL: -0.2}
_FIT_WHEN_TURNED = 0.02


def outline_of(cells: Cells) -> Cells:
    """Move the cells to the origin, so that placements which are turned alike compare equal."""
    left, bottom = min(x for x, _ in cells), min(y for _, y in cells)
    return frozenset((x - left, y - bottom) for x, y in cells)


def aimed_at(
    placements: Sequence[ReachablePlacement],
    board: Board,
    spot: Spot,
    turned: Cells | None,
    suggested: Cells | None,
) -> ReachablePlacement | None:
    """Choose the placement that fits best at the spot.

    Once the player has `turned` the piece, it keeps that outline and simply follows the pointer, so that a
    placement which fits badly can be chosen too.
    """
    if turned:
        placements = [each for each in placements if outline_of(each.cells) == turned] or placements
    column, row = floor(spot[0]), floor(spot[1])
    # A spot in the air or inside the stack stands for the nearest cell of its column that a piece can fill.
    rows = {y for each in placements for x, y in each.cells if x == column}
    if row not in rows:
        row = min(rows, key=lambda y: (abs(y - row), y), default=row)
        if not board.filled(column, floor(spot[1])):
            while row - 1 in rows:
                row -= 1
        spot = spot[0], row + 0.5

    def cost(placement: ReachablePlacement) -> float:
        cells = placement.cells
        middle = [sum(axis) / len(cells) + 0.5 for axis in zip(*cells, strict=True)]
        total = dist(spot, middle) + _SPINS[placement.spin]
        if (column, row) not in cells:
            total += _MISSES_THE_CELL
        elif cells == suggested:
            total += _IS_SUGGESTED
        return total + _misfit(cells, board) * (_FIT_WHEN_TURNED if turned else 1)

    return min(placements, key=cost, default=None)


def _misfit(cells: Cells, board: Board) -> float:
    """Return a figure that is lower the more snugly the cells lie on the stack."""
    rows = [y for _, y in cells]
    full = {
        y
        for y in rows
        if rows.count(y) == (board.rows[y].count(EMPTY) if y < len(board.rows) else board.width)
    }
    holes = sum(y not in full and (x, y - 1) not in cells and not board.filled(x, y - 1) for x, y in cells)
    touching = sum(
        board.filled(x + dx, y + dy) for x, y in cells for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
    )
    return _EACH_HOLE * holes + _EACH_TOUCHING_SIDE * touching + _EACH_LINE * len(full)
