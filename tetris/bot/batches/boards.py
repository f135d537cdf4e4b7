"""Many boards in one array: `boards[x, n]` is column x of board n, with a bit for each row."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tetris.bot.bitboard import STRIDE, WIDTH, from_cells

Array = NDArray[Any]
HEIGHT = 24
"""A float32 holds this many bits exactly, which `heights` relies on."""
ONE = np.uint32(1)
_ROW_BITS = ONE << np.arange(HEIGHT, dtype=np.uint32)


def from_bitboards(bitboards: Sequence[int]) -> Array:
    """Convert bitboards to one array, leaving out the cells above HEIGHT."""
    size, mask = HEIGHT * STRIDE // 8, (1 << HEIGHT * STRIDE) - 1
    data = b"".join((each & mask).to_bytes(size, "little") for each in bitboards)
    cells = np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little").reshape(-1, HEIGHT, STRIDE)
    return np.ascontiguousarray((cells[:, :, :WIDTH] * _ROW_BITS[:, None]).sum(axis=1, dtype=np.uint32).T)


def to_bitboard(columns: Array) -> int:
    return from_cells(
        (x, y)
        for x, column in enumerate(columns.tolist())
        for y in range(column.bit_length())
        if column >> y & 1
    )


def heights(columns: Array) -> Array:
    """Return each column's bit length, which is the exponent of the same number as a float."""
    exponents = (columns.view(np.int32).astype(np.float32) + np.float32(0.5)).view(np.uint32) >> 23
    return exponents - np.uint32(126)


def lowest_bit(rows: Array) -> Array:
    return rows & -rows


def full_rows(boards: Array) -> Array:
    return np.asarray(np.bitwise_and.reduce(boards))


def without_rows(boards: Array, full: Array) -> Array:
    while full.any():
        below = lowest_bit(full) - ONE  # This covers every row of a board with no full row.
        boards = (boards & below) | ((boards >> 1) & ~below)
        full = (full >> 1) & ~below
    return boards


def count(columns: Array) -> Array:
    """Count the set bits of each board."""
    return np.asarray(np.bitwise_count(columns).sum(axis=0, dtype=np.uint8))
