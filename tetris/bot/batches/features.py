"""The neural network's inputs."""

from typing import NamedTuple

import numpy as np

from tetris.bot.batches.boards import ONE, Array, count, full_rows, heights, lowest_bit, without_rows
from tetris.bot.bitboard import WIDTH

_STEEPEST = 4
_STEPS = 2 * _STEEPEST + 1
_SURFACES = _STEPS**3
PATTERNS = _SURFACES + (1 << 12)  # `_patterns` describes the surroundings of a column top in 12 bits.
_COLUMNS = np.arange(WIDTH, dtype=np.int16)[:, None]
_CHECKERBOARD = np.array([0x555555, 0xAAAAAA] * (WIDTH // 2), np.uint32)[:, None]
_ALL = ~np.uint32(0)


class Features(NamedTuple):
    """Features describe a batch of positions to the network."""

    figures: Array
    """Each row holds one measurement for every position."""
    patterns: Array
    """These are the indices of the patterns found along each surface."""


def features(boards: Array, spare: Array, chain: Array, combo: Array) -> Features:
    """Measure each board as if a T had filled its slot, or the slot's roof would count as a hole."""
    real_tops = heights(boards)
    boards, slot = _with_slot_filled(boards, real_tops)
    tops = heights(boards)
    levels = tops.astype(np.int16)
    top, steps = levels.max(axis=0), levels[1:] - levels[:-1]
    # The well is the lowest column, and `depth` is its height.
    depth, well = np.divmod((levels * 16 + _COLUMNS).min(axis=0), 16)
    gaps = _rows_with_gaps(boards)
    holes = ((ONE << tops) - ONE) ^ boards
    # `over` marks the filled cells that lie up to eight rows above a hole.
    over = (holes << 1) | (holes << 2)
    over = (over | (over << 2) | (over << 4)) & boards
    inside = (ONE << top.astype(np.uint32)) - ONE
    holed_rows, cells = np.bitwise_or.reduce(holes), count(boards).astype(np.int16)
    # `ready` counts the rows, from the bottom of the well up, that lack at most one cell.
    ready = np.bitwise_count(~gaps[1] >> depth.astype(np.uint32) & (inside >> depth.astype(np.uint32)))
    figures = [
        levels - depth,
        np.clip(steps, -3, 3),
        np.minimum(np.abs(steps), 3),
        np.bitwise_count(holes),
        np.minimum(well, WIDTH - 1 - well) == _COLUMNS[:4],
        ready > _COLUMNS[:4],
        slot == _COLUMNS[1:4],
        [top, depth, real_tops.max(axis=0), np.maximum(0, top - 9), cells, cells % 4 == 0, cells < 24],
        [count(over), count((holes << 1) & boards), np.bitwise_count(holed_rows), holed_rows > 0],
        [count(holes & (_either_side(_ALL << tops))), np.bitwise_count(holed_rows & ~gaps[1])],
        [count(boards[1:] ^ boards[:-1]), count(~boards[:: WIDTH - 1] & inside)],
        [
            np.abs(steps).sum(axis=0, dtype=np.int16),
            np.abs(2 * count(boards & _CHECKERBOARD).astype(np.int16) - cells),
        ],
        [spare == ord("T"), spare == ord("I"), spare == ord("O"), chain > 0, combo > 0, np.minimum(combo, 6)],
    ]
    return Features(np.concatenate(figures, dtype=np.float32), _patterns(boards, tops, steps, gaps))


def _with_slot_filled(boards: Array, tops: Array) -> tuple[Array, Array]:
    """Spin a T into each board's lowest slot. Also return the lines cleared plus 1, or 0 for no slot."""
    above_stack, lowered = _ALL << tops, boards >> 1
    left, right = slice(0, -2), slice(2, None)
    floor = boards[left] & above_stack[1:-1] & boards[right]
    roofs = ((lowered[left] & above_stack[right]) | (lowered[right] & above_stack[left])) >> 1
    slots = floor & ~(lowered[left] | lowered[right]) & roofs
    slots &= lowest_bit(rows := np.bitwise_or.reduce(slots))
    boards, arms = boards.copy(), slots << 1
    boards[left] |= arms
    boards[right] |= arms
    boards[1:-1] |= arms | slots
    full = full_rows(boards)
    return without_rows(boards, full), np.bitwise_count(full) + (rows > 0)


def _either_side(columns: Array) -> Array:
    beside = np.zeros_like(columns)
    beside[1:] = columns[:-1]
    beside[:-1] |= columns[1:]
    return beside


def _rows_with_gaps(boards: Array) -> Array:
    """For each n up to 5, return the rows that have more than n empty cells."""
    gaps = np.zeros_like(boards[:6])
    for empty in ~boards:
        gaps[1:] |= gaps[:-1] & empty
        gaps[0] |= empty
    return gaps


def _patterns(boards: Array, tops: Array, steps: Array, gaps: Array) -> Array:
    """Return a pattern index for each run of three height steps, and for each column top's surroundings."""
    wall = np.full_like(steps[:1], _STEEPEST)
    slopes = np.concatenate([-wall, np.clip(steps, -_STEEPEST, _STEEPEST), wall]) + _STEEPEST
    surfaces = (slopes[:-2] * _STEPS + slopes[1:-1]) * _STEPS + slopes[2:]
    solid = np.full_like(boards[:1], _ALL)
    walled = np.concatenate([solid, boards, solid])
    neighborhoods = (walled[:-2] >> tops & 15) | (walled[2:] >> tops & 15) << 4
    for bit, rows in enumerate((gaps[1], gaps[2], gaps[3] >> 1, gaps[5] >> 1), 8):
        neighborhoods |= (rows >> tops & ONE) << bit
    return np.concatenate([surfaces, neighborhoods + _SURFACES], dtype=np.intp)
