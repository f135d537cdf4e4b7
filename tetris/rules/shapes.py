"""Shapes: matrices of at most 4×4 cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tetris.engine.events import Cell

STATE_NAMES = "0R2L"
LARGEST_SIDE = 4

# On a board, a cell is one of these or a shape's letter.
EMPTY = "."
GREY = "X"

Kicks = Mapping[tuple[int, int], tuple[Cell, ...]]
"""The offsets to try, in order, for a turn from one state to another."""


class Form:
    """A shape in one state. Cells count from the bottom left of its matrix, y upwards."""

    __slots__ = ("bottom", "cells", "left", "masks", "matrix", "right", "top")

    def __init__(self, matrix: str) -> None:
        """The matrix is rows of `X` and `.`, top first, separated by `/`."""
        self.matrix = matrix
        rows = matrix.split("/")[::-1]
        self.cells = tuple(
            sorted((x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "X")
        )
        self.left, self.right = self.cells[0][0], self.cells[-1][0]
        self.bottom, self.top = min(y for _, y in self.cells), max(y for _, y in self.cells)
        # One bit mask per row from `bottom` to `top`, with bit 0 at column `left`.
        self.masks = tuple(
            sum(1 << x - self.left for x, y in self.cells if y == row)
            for row in range(self.bottom, self.top + 1)
        )

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.top - self.bottom + 1

    def at(self, x: int, y: int) -> list[Cell]:
        return [(x + dx, y + dy) for dx, dy in self.cells]


@dataclass(frozen=True, eq=False)
class Shape:
    name: str
    letter: str
    """What its cells are on the board, which decides their colour."""
    forms: tuple[Form, ...]
    """Clockwise from the spawn state."""
    kicks: Kicks


def quarter_turns(matrix: str) -> tuple[Form, ...]:
    """The four states of a square matrix that turns about its centre."""
    forms = []
    for _ in range(4):
        forms.append(Form(matrix))
        matrix = "/".join("".join(column) for column in zip(*matrix.split("/")[::-1], strict=True))
    return tuple(forms)


def trimmed(rows: Sequence[str]) -> str:
    """The matrix of these rows without its empty border; "" if nothing is filled."""
    filled = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "X"]
    if not filled:
        return ""
    left, right = min(x for x, _ in filled), max(x for x, _ in filled) + 1
    return "/".join(row.ljust(right, ".")[left:right] for row in rows[filled[0][1] : filled[-1][1] + 1])


def centred(matrix: str) -> str:
    """A trimmed matrix, in the middle of the smallest square that holds it."""
    rows = matrix.split("/")
    side = max(len(rows), len(rows[0]))
    rows = [("." * ((side - len(row)) // 2) + row).ljust(side, ".") for row in rows]
    rows = ["." * side] * ((side - len(rows)) // 2) + rows
    return "/".join(rows + ["." * side] * (side - len(rows)))
