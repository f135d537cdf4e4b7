"""How many more pieces a race or a dig will take. `tests.benchmarks.engine races` measures the error."""

import numpy as np

from tetris.bot.batches.boards import HEIGHT, ONE, Array, count, heights
from tetris.bot.batches.layers import SearchLayer
from tetris.bot.bitboard import WIDTH

_CELLS = 4
_SAFE_HEIGHT, _PER_ROW_TOO_HIGH = 12, 0.3
_RACE_WASTE, _RACE_PER_HOLE, _RACE_PER_STEP = 0.5, 0.4, 0.04
_DIG_PER_ROW, _DIG_PER_HOLE, _DIG_PER_STEP, _DIG_PER_CELL = 1.9, 0.5, 0.06, 0.01
_LID_SHARES = (0.45, 0.3, 0.15)
"""The rows that cover a garbage hole must be filled first. The top hole's count most."""


def pieces_to_clear(layer: SearchLayer, lines: Array) -> Array:
    """Estimate the pieces that clear this many lines: those that fill the lowest rows, and some waste."""
    boards = layer.boards
    wanted = (ONE << np.clip(lines, 0, HEIGHT).astype(np.uint32)) - ONE
    holes, steps, too_high = _flaws(boards, np.uint32(0))
    gaps = WIDTH * lines - count(boards & wanted)
    waste = _RACE_WASTE + _RACE_PER_HOLE * holes + _RACE_PER_STEP * steps + too_high
    return np.where(lines > 0, np.maximum(1, gaps / _CELLS) + waste, 0)


def pieces_to_dig(layer: SearchLayer, rows: Array) -> Array:
    """Estimate the pieces that clear this many rows of garbage, from what lies on their holes."""
    boards, floor = layer.boards, layer.garbage.view(np.uint32)
    holes, steps, too_high = _flaws(boards, floor)
    above, lid = boards >> floor, np.zeros_like(floor)
    pieces = _DIG_PER_HOLE * holes + _DIG_PER_STEP * steps + _DIG_PER_CELL * count(above) + too_high
    for depth, share in enumerate(_LID_SHARES):
        is_hole = (~boards << (depth + 1)) >> floor & ONE
        lid |= np.bitwise_or.reduce(above * is_hole) * (rows > depth)
        pieces += share * count(lid & ~above) / _CELLS
    return np.where(rows > 0, _DIG_PER_ROW * rows + pieces, 0)


def _flaws(boards: Array, floor: Array | np.uint32) -> tuple[Array, Array, Array]:
    """Return the holes above `floor`, the steps in the surface, and the cost of a dangerous height."""
    tops = heights(boards)
    holes, levels = count((((ONE << tops) - ONE) ^ boards) >> floor), np.maximum(tops, floor).view(np.int32)
    too_high = _PER_ROW_TOO_HIGH * np.maximum(0, levels.max(axis=0) - _SAFE_HEIGHT)
    return holes, np.abs(levels[1:] - levels[:-1]).sum(axis=0), too_high
