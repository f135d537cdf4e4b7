"""A bitboard holds the whole board in one integer, so that one operation works on every cell at once.

Cell (x, y) is bit y × STRIDE + x. The spare bits of each row keep a kick from wrapping into the next.
"""

from collections.abc import Iterable, Iterator

from tetris.engine.events import Cell

WIDTH = 10
HEIGHT = 44
STRIDE = 13


def offset(x: int, y: int) -> int:
    """Return the index of a cell's bit, which is also the shift that moves every cell by (x, y)."""
    return y * STRIDE + x


ROW = (1 << WIDTH) - 1
COLUMNS = tuple(sum(1 << offset(x, y) for y in range(HEIGHT)) for x in range(WIDTH + 1))
"""Each mask covers one column. The last one lies just outside the right wall."""
BELOW = tuple(sum(ROW << offset(0, y) for y in range(rows)) for rows in range(HEIGHT + 1))
"""BELOW[n] covers every cell of the lowest n rows."""


def from_masks(masks: Iterable[int]) -> int:
    return sum(mask << offset(0, y) for y, mask in enumerate(masks))


def from_cells(cells: Iterable[Cell]) -> int:
    return sum(1 << offset(x, y) for x, y in cells)


def bits(board: int) -> Iterator[int]:
    """Yield each set bit as its own integer, lowest first."""
    while board:
        lowest = board & -board
        yield lowest
        board ^= lowest


def to_cells(board: int) -> list[Cell]:
    return sorted(divmod(bit.bit_length() - 1, STRIDE)[::-1] for bit in bits(board))


def height(board: int) -> int:
    return (board.bit_length() + STRIDE - 1) // STRIDE


def full_rows(board: int) -> int:
    """Return one bit per full row. Adding 1 to a row carries out of it only if it is full."""
    return (board + COLUMNS[0]) & COLUMNS[WIDTH]


def rows_ready(board: int, well: int, depth: int) -> int:
    """Count the rows, from row `depth` up, that are full except for column `well`."""
    return (full_rows(board | COLUMNS[well]) >> (depth * STRIDE)).bit_count()


def without_rows(board: int, full: int) -> int:
    while full:
        top = full.bit_length() - 1
        full ^= 1 << top
        start = top - WIDTH
        below, above = board & ((1 << start) - 1), board >> (start + STRIDE)
        board = below | (above << start)
    return board


def clear_rows(board: int) -> int:
    return without_rows(board, full_rows(board))


def fill_down(board: int) -> int:
    """Return the filled cells together with every cell below them."""
    board |= board >> STRIDE
    board |= board >> (2 * STRIDE)
    board |= board >> (4 * STRIDE)
    board |= board >> (8 * STRIDE)
    return board | (board >> (16 * STRIDE))
