"""How good a board is."""

from tetris.bot.bitboard import COLUMNS, STRIDE, WIDTH, full_rows, under_cover, without_rows
from tetris.bot.weights import Weights

_INSIDE = COLUMNS[:WIDTH]
_T_POINTING_DOWN = 0b010 | 0b111 << STRIDE
_MOST_READY_ROWS = 4


def t_slots(board: int, covered: int) -> int:
    """The left end of the lower row of each slot that a T can spin into from above."""
    sky = ~covered
    floor = board & sky >> 1 & board >> 2
    arms = ~(board >> STRIDE | board >> STRIDE + 2)
    roof_left = board >> 2 * STRIDE & sky >> STRIDE + 2
    roof_right = board >> 2 * STRIDE + 2 & sky >> STRIDE
    return floor & arms & (roof_left | roof_right)


def evaluate(board: int, weights: Weights, threat: int = 0) -> int:
    """Higher is better. `threat` is the number of garbage rows on their way."""
    value = 0
    covered = under_cover(board)
    top = (board.bit_length() + STRIDE - 1) // STRIDE
    if top + threat > 10:
        value += weights.height_over_10 * (top + threat - 10) + weights.height_over_15 * max(
            0, top + threat - 15
        )

    if weights.slot_2 and covered != board and (slots := t_slots(board, covered)):
        # Judge the board as it will be once the T is in, or the slot's roof would count as a hole.
        board |= _T_POINTING_DOWN * (slots & -slots)
        full = full_rows(board)
        value += (weights.slot_0, weights.slot_1, weights.slot_2)[min(2, full.bit_count())]
        board = without_rows(board, full)
        covered = under_cover(board)

    if holes := covered ^ board:
        above_holes = holes << STRIDE
        value += (
            weights.holes * holes.bit_count() + weights.column_transitions * (above_holes & board).bit_count()
        )
        above_holes |= above_holes << STRIDE
        above_holes |= above_holes << 2 * STRIDE
        value += weights.hole_depth * ((above_holes | above_holes << 2 * STRIDE) & board).bit_count()

    heights = [(covered & column).bit_count() for column in _INSIDE]
    lowest, top = min(heights), max(heights)
    well = heights.index(lowest)
    ready = min(_MOST_READY_ROWS, (full_rows(board | COLUMNS[well]) >> lowest * STRIDE).bit_count())
    if ready:
        value += weights.ready_rows * ready
        value += weights.well_at_wall if well in (0, 9) else weights.well_by_wall if well in (1, 8) else 0
        del heights[well]

    previous = heights[0]
    for height in heights:
        if step := abs(height - previous):
            value += (weights.bumpiness + weights.cliffs * step) * step
        previous = height
    transitions = ((board << 1 | COLUMNS[0]) ^ (board | COLUMNS[WIDTH])) & (1 << top * STRIDE) - 1
    return value + weights.row_transitions * transitions.bit_count() + weights.height * top
