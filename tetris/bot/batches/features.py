"""The neural network's inputs."""

from typing import NamedTuple

import numpy as np

from tetris.bot.batches.boards import ONE, Array, count, full_rows, heights, lowest_bit, without_rows
from tetris.bot.batches.layers import SPAWN_COLUMNS, SearchLayer
from tetris.bot.bitboard import WIDTH

_STEEPEST = 4
_STEPS = 2 * _STEEPEST + 1
_SURFACES = _STEPS**3
PATTERNS = _SURFACES + (1 << 12)  # `_patterns` describes the surroundings of a column top in 12 bits.
_COLUMNS = np.arange(WIDTH, dtype=np.int16)[:, None]
_CHECKERBOARD = np.array([0x555555, 0xAAAAAA] * (WIDTH // 2), np.uint32)[:, None]
_ALL = ~np.uint32(0)
PIECES = "JSIOTZL"
_FADING = 0.7
_DANGER_HEIGHTS = np.array([[11], [14], [17], [20]], np.int32)


class Features(NamedTuple):
    """Features describe a batch of positions to the network."""

    figures: Array
    """Each row holds one measurement for every position."""
    patterns: Array
    """These are the indices of the patterns found along each surface."""


def nearness(queue: str, bag: str) -> Array:
    """Say how soon each piece is expected: 1 if it is next, and less with each piece before it.

    `bag` holds the pieces that follow the queue in an unknown order, or is "" if that is not known.
    """

    def of(name: str) -> float:
        if name in queue:
            return _FADING ** queue.index(name)
        first, choices = (len(queue), len(bag)) if name in bag else (len(queue) + len(bag), len(PIECES))
        return _FADING**first * (1 - _FADING**choices) / (1 - _FADING) / choices

    return np.array([[of(name)] for name in PIECES], np.float32)


def features(layer: SearchLayer, coming: Array) -> Features:
    """Measure each board as if a T had filled its slot, or the slot's roof would count as a hole.

    `coming` is the `nearness` of the pieces. New figures go last, so that a saved network can be widened.
    """
    spare, chain, combo, risen = layer.spare, layer.chain, layer.combo, layer.risen
    real_tops = heights(layer.boards)
    boards, slot, is_twist = _with_slot_filled(layer.boards, real_tops)
    tops = heights(boards)
    levels = tops.astype(np.int16)
    top, steps = levels.max(axis=0), levels[1:] - levels[:-1]
    # The well is the lowest column, and `depth` is its height.
    lowest = (levels * 16 + _COLUMNS).min(axis=0)
    depth, well = lowest >> 4, lowest & 15
    gaps = _rows_with_gaps(boards)
    holes = ((ONE << tops) - ONE) ^ boards
    # `over` marks the filled cells that lie up to eight rows above a hole.
    over = (holes << 1) | (holes << 2)
    over = (over | (over << 2) | (over << 4)) & boards
    inside = (ONE << top.astype(np.uint32)) - ONE
    holed_rows, cells = np.bitwise_or.reduce(holes), count(boards).astype(np.int16)
    # `ready` counts the rows, from the bottom of the well up, that lack at most one cell.
    ready = np.bitwise_count(~gaps[1] >> depth.astype(np.uint32) & (inside >> depth.astype(np.uint32)))
    real_top, middle = (
        each.max(axis=0).view(np.int32) + risen for each in (real_tops, real_tops[SPAWN_COLUMNS])
    )
    threat = np.minimum(layer.threat, 24)
    figures = [
        levels - depth,
        np.minimum(np.maximum(steps, -3), 3),
        np.minimum(np.abs(steps), 3),
        np.bitwise_count(holes),
        np.minimum(well, WIDTH - 1 - well) == _COLUMNS[:4],
        ready > _COLUMNS[:4],
        np.minimum(slot, 3) == _COLUMNS[1:4],
        [top + risen, depth + risen, real_top, np.maximum(0, top + risen - 9)],
        [cells, cells & 3 == 0, (cells < 24) & (risen == 0)],
        [count(over), count((holes << 1) & boards), np.bitwise_count(holed_rows), holed_rows > 0],
        [count(holes & (_either_side(_ALL << tops))), np.bitwise_count(holed_rows & ~gaps[1])],
        [count(boards[1:] ^ boards[:-1]), count(~boards[:: WIDTH - 1] & inside)],
        [
            np.abs(steps).sum(axis=0, dtype=np.int16),
            np.abs(2 * count(boards & _CHECKERBOARD).astype(np.int16) - cells),
        ],
        [spare == ord("T"), spare == ord("I"), spare == ord("O"), chain > 0, combo > 0, np.minimum(combo, 6)],
        [np.minimum(chain, 5), np.minimum(np.maximum(chain, 4), 40) - 4, slot == 4, is_twist],
        [risen, risen > 0, threat, threat > 0, layer.is_calm, (spare == ord("S")) | (spare == ord("Z"))],
        np.maximum(0, real_top + threat - _DANGER_HEIGHTS),
        np.maximum(0, middle + threat - _DANGER_HEIGHTS[1:]),
        _top_hole(boards, holes, holed_rows),
        np.broadcast_to(coming, (len(PIECES), len(spare))),
    ]
    return Features(np.concatenate(figures, dtype=np.float32), _patterns(boards, tops, steps, gaps))


def _with_slot_filled(boards: Array, tops: Array) -> tuple[Array, Array, Array]:
    """Spin a T into each board's best slot.

    Also return the lines cleared plus 1, or 0 for no slot, and whether the T is twisted in upright.
    """
    above_stack, lowered = _ALL << tops, boards >> 1
    left, right = slice(0, -2), slice(2, None)
    floor = boards[left] & above_stack[1:-1] & boards[right]
    roofs = ((lowered[left] & above_stack[right]) | (lowered[right] & above_stack[left])) >> 1
    slots = floor & ~(lowered[left] | lowered[right]) & roofs
    slots &= lowest_bit(rows := np.bitwise_or.reduce(slots))
    filled, arms = boards.copy(), slots << 1
    filled[left] |= arms
    filled[right] |= arms
    filled[1:-1] |= arms | slots
    is_twist = np.zeros(len(rows), bool)
    which, twisted = _twists(boards, above_stack)
    filled[:, which], is_twist[which] = twisted, True
    full = full_rows(filled)
    if len(cleared := np.flatnonzero(full)):
        filled[:, cleared] = without_rows(filled.take(cleared, axis=1), full[cleared])
    return filled, np.bitwise_count(full) + ((rows > 0) | is_twist), is_twist


def _twists(boards: Array, above_stack: Array) -> tuple[Array, Array]:
    """Find the boards where an upright T under a roof clears two or three lines, and put it there."""
    # A notch is a one-cell gap just under a column's top, and a shaft is four empty cells under a roof.
    notches = (above_stack >> 3) & boards & ~(boards >> 1) & (boards >> 2)
    which = np.flatnonzero(np.bitwise_or.reduce(notches & _either_side((boards >> 4) & ~boards)))
    boards, notches, entries = (each.take(which, axis=1) for each in (boards, notches, above_stack))
    if not len(which):
        return which, boards
    shafts = (boards >> 4) & ~(boards | boards >> 1 | boards >> 2 | boards >> 3)
    for shaft, entry in ((slice(0, -2), slice(2, None)), (slice(2, None), slice(0, -2))):
        slots = shafts[shaft] & notches[1:-1] & (entries[entry] >> 3)
        boards[shaft] |= slots * np.uint32(7)
        boards[1:-1] |= slots << 1
    is_worth_it = np.bitwise_count(full_rows(boards)) > 1
    return which[is_worth_it], boards[:, is_worth_it]


def _top_hole(boards: Array, holes: Array, holed_rows: Array) -> list[Array]:
    """Measure the highest hole: the holes in its column, the cells on it, and the gaps in their rows."""
    row = heights(holed_rows)
    is_there = (holes << 1) >> row
    lid = np.bitwise_or.reduce(boards * is_there) >> row << row
    return [count(holes * is_there), np.bitwise_count(lid), count(lid & ~boards), row]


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
    slopes = np.concatenate([-wall, np.minimum(np.maximum(steps, -_STEEPEST), _STEEPEST), wall]) + _STEEPEST
    surfaces = (slopes[:-2] * _STEPS + slopes[1:-1]) * _STEPS + slopes[2:]
    solid = np.full_like(boards[:1], _ALL)
    walled = np.concatenate([solid, boards, solid])
    neighborhoods = (walled[:-2] >> tops & 15) | (walled[2:] >> tops & 15) << 4
    for bit, rows in enumerate((gaps[1], gaps[2], gaps[3] >> 1, gaps[5] >> 1), 8):
        neighborhoods |= (rows >> tops & ONE) << bit
    return np.concatenate([surfaces, neighborhoods + _SURFACES], dtype=np.intp)
