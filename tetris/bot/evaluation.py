"""The heuristic that scores a board."""

from itertools import pairwise
from typing import NamedTuple

from tetris.bot.bitboard import (
    COLUMNS,
    STRIDE,
    WIDTH,
    fill_down,
    from_cells,
    full_rows,
    offset,
    rows_ready,
    without_rows,
)
from tetris.bot.weights import Weights

_INSIDE = COLUMNS[:WIDTH]
_FLOOR_MIDDLE, _FLOOR_RIGHT = offset(1, 0), offset(2, 0)
_ARM_LEFT, _ARM_RIGHT = offset(0, 1), offset(2, 1)
_ROOF_LEFT, _ROOF_RIGHT = offset(0, 2), offset(2, 2)
_T_POINTING_DOWN = from_cells([(1, 0), (0, 1), (1, 1), (2, 1)])


def t_slots(board: int, covered: int) -> int:
    """Mark each slot that a T can spin into from above, at the left end of its lower row."""
    uncovered = ~covered
    # Shifting by a cell's offset asks about that cell, for every possible slot at once.
    floor = board & (uncovered >> _FLOOR_MIDDLE) & (board >> _FLOOR_RIGHT)
    arms = ~((board >> _ARM_LEFT) | (board >> _ARM_RIGHT))
    roof_left = (board >> _ROOF_LEFT) & (uncovered >> _ARM_RIGHT)
    roof_right = (board >> _ROOF_RIGHT) & (uncovered >> _ARM_LEFT)
    return floor & arms & (roof_left | roof_right)


class StackShape(NamedTuple):
    """A stack shape holds the measurements that a review uses to explain a move."""

    holes: int
    has_t_slot: bool
    bumpiness: int
    well: int
    """This mask covers the lowest column."""
    ready_rows: int

    @classmethod
    def of(cls, board: int) -> "StackShape":
        covered = fill_down(board)
        heights = [(covered & column).bit_count() for column in _INSIDE]
        well = heights.index(min(heights))
        holes, has_t_slot = (covered ^ board).bit_count(), bool(t_slots(board, covered))
        bumpiness = sum(abs(left - right) for left, right in pairwise(heights))
        return cls(holes, has_t_slot, bumpiness, COLUMNS[well], rows_ready(board, well, heights[well]))


def evaluate(board: int, weights: Weights, threat: int = 0) -> int:
    """Score a board; higher is better. `threat` is the number of incoming garbage rows."""
    value = 0
    covered = fill_down(board)
    top = (board.bit_length() + STRIDE - 1) // STRIDE
    if top + threat > 10:
        value += weights.height_over_10 * (top + threat - 10)
        value += weights.height_over_15 * max(0, top + threat - 15)

    if weights.slot_2 and covered != board and (slots := t_slots(board, covered)):
        # Judge the board as it will be once the T is in, or the slot's roof would count as a hole.
        lowest_slot = slots & -slots
        board |= _T_POINTING_DOWN * lowest_slot
        full = full_rows(board)
        value += (weights.slot_0, weights.slot_1, weights.slot_2)[min(2, full.bit_count())]
        board = without_rows(board, full)
        covered = fill_down(board)

    if holes := covered ^ board:
        above_holes = holes << STRIDE
        value += (
            weights.holes * holes.bit_count() + weights.column_transitions * (above_holes & board).bit_count()
        )
        above_holes |= above_holes << STRIDE
        above_holes |= above_holes << (2 * STRIDE)
        value += weights.hole_depth * ((above_holes | above_holes << (2 * STRIDE)) & board).bit_count()

    heights = [(covered & column).bit_count() for column in _INSIDE]
    if weights.gap:  # A combo needs a few cells in the gap, so the first row's worth costs nothing.
        value += weights.in_gap * max(0, sum(heights[-weights.gap :]) - weights.gap)
        del heights[-weights.gap :]
    lowest, top = min(heights), max(heights)
    well = heights.index(lowest)
    ready = min(weights.well_depth, rows_ready(board, well, lowest))
    if ready:
        value += weights.ready_rows * ready
        if well in (0, WIDTH - 1):
            value += weights.well_at_wall
        elif well in (1, WIDTH - 2):
            value += weights.well_by_wall
        del heights[well]

    previous = heights[0]
    for height in heights:
        if step := abs(height - previous):
            value += (weights.bumpiness + weights.cliffs * step) * step
        previous = height
    # Set a bit for each cell that differs from its left neighbour. The walls count as filled.
    left_neighbours, with_right_wall = (board << 1) | COLUMNS[0], board | COLUMNS[WIDTH]
    transitions = (left_neighbours ^ with_right_wall) & ((1 << (top * STRIDE)) - 1)
    return value + weights.row_transitions * transitions.bit_count() + weights.height * top
