"""Match-three: finding runs, and closing the gaps that they leave."""

from collections.abc import Sequence
from itertools import groupby

from tetris.engine.events import Cell
from tetris.rules.shapes import EMPTY, GREY


def _in_runs(line: Sequence[str], length: int) -> list[int]:
    found: list[int] = []
    start = 0
    for mark, group in groupby(line):
        size = len(list(group))
        if size >= length and mark not in (EMPTY, GREY):
            found += range(start, start + size)
        start += size
    return found


def find_matches(rows: Sequence[str], length: int) -> set[Cell]:
    """Every cell in a horizontal or vertical run of at least `length` of one colour."""
    across = {(x, y) for y, row in enumerate(rows) for x in _in_runs(row, length)}
    return across | {
        (x, y) for x, column in enumerate(zip(*rows, strict=True)) for y in _in_runs(column, length)
    }


def without(rows: Sequence[str], gone: set[Cell]) -> list[str]:
    """The rows, floor first, once these cells have left and all above them have slid down."""
    columns = [
        "".join(mark for y, mark in enumerate(column) if (x, y) not in gone).ljust(len(rows), EMPTY)
        for x, column in enumerate(zip(*rows, strict=True))
    ]
    return ["".join(row) for row in zip(*columns, strict=True)]
