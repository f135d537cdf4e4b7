"""Find every way to cover some cells with tetrominoes. A piece may be split by rows that clear first."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from tetris.bot.bitboard import ROW, STRIDE, WIDTH, height, to_cells
from tetris.bot.placements import SHAPES
from tetris.bot.solving.building import PlacedPiece, rows_skipped_by

_STEPS_BETWEEN_PAUSES = 2000


@lru_cache(maxsize=256)
def _fitting(space: int, name: str) -> list[tuple[int, PlacedPiece]]:
    """List the piece's places, each with a mask of its cells numbered column by column.

    The search covers cells in that order, which finds dead ends sooner in a space that is low and wide.
    """
    rows, found = height(space), []
    for form in {form.masks: form for form in SHAPES[name].forms}.values():
        for x in range(WIDTH - form.width + 1):
            open_rows = [y for y in range(rows) if space >> (y * STRIDE) & ROW & ((1 << form.width) - 1) << x]
            for levels in combinations(open_rows, form.height):
                cells = sum(mask << (y * STRIDE + x) for y, mask in zip(levels, form.masks, strict=True))
                if not cells & ~space:
                    found.append((_by_columns(cells, rows), PlacedPiece(name, cells)))
    return found


def _by_columns(cells: int, rows: int) -> int:
    return sum(1 << (x * rows + y) for x, y in to_cells(cells))


def tilings(space: int, names: str, whole_only: bool = False) -> Iterator[list[PlacedPiece] | None]:
    """Yield each tiling that uses each name at most once, and None now and then so the caller can pause."""
    stock = Counter(names)
    starting_at: dict[int, list[tuple[int, PlacedPiece]]] = {}
    for name in stock:
        for cells, piece in _fitting(space, name):
            if not (whole_only and rows_skipped_by(piece.cells)):
                starting_at.setdefault(cells & -cells, []).append((cells, piece))
    placed: list[PlacedPiece] = []
    dead_ends: set[tuple[int, ...]] = set()
    steps = found = 0

    def cover(left: int) -> Iterator[list[PlacedPiece] | None]:
        """Try each piece that starts at the first uncovered cell, since one of them must cover it."""
        nonlocal steps, found
        if not left:
            found += 1
            yield list(placed)
            return
        state, found_before = (left, *stock.values()), found
        if state in dead_ends:
            return
        steps += 1
        if steps % _STEPS_BETWEEN_PAUSES == 0:
            yield None
        for cells, piece in starting_at.get(left & -left, ()):
            if cells & left == cells and stock[piece.name]:
                stock[piece.name] -= 1
                placed.append(piece)
                yield from cover(left ^ cells)
                placed.pop()
                stock[piece.name] += 1
        if found == found_before:
            dead_ends.add(state)

    return cover(_by_columns(space, height(space)))


def likeliest_tilings(space: int, names: str) -> Iterator[list[PlacedPiece] | None]:
    """Yield as `tilings` does, but first those with no split piece, which are far more often buildable."""
    yield from tilings(space, names, whole_only=True)
    for tiling in tilings(space, names):
        if tiling is None or any(rows_skipped_by(piece.cells) for piece in tiling):
            yield tiling
