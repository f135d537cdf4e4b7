"""Shapes, which are small matrices of cells, and the sets of them that modes deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from zlib import crc32

from tetris.engine.events import Cell

STATE_NAMES = "0R2L"
LARGEST_SIDE = 4

# On a board, a cell is one of these or a shape's letter.
EMPTY = "."
GREY = "X"


class _Packings(dict[int, int]):
    """By a board's width: a form's rows, end to end in one integer."""

    def __init__(self, masks: Sequence[int]) -> None:
        self._masks = masks

    def __missing__(self, width: int) -> int:
        self[width] = sum(mask << (row * width) for row, mask in enumerate(self._masks))
        return self[width]


class Form:
    """A shape in one state. Cells count from the bottom left of its matrix, y upwards."""

    __slots__ = (
        "_placed",
        "bottom",
        "cells",
        "form",
        "height",
        "left",
        "letters",
        "masks",
        "matrix",
        "packed",
        "right",
        "top",
        "width",
    )

    def __init__(self, matrix: str) -> None:
        """The matrix is rows of `X` and `.`, top first, separated by `/`. A digit is a coloured cell."""
        self.matrix = matrix
        self.form = self
        """With this, a bare form can be tried in `Board.collides`, in place of a piece."""
        rows = matrix.split("/")[::-1]
        self.cells = tuple(
            sorted((x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != EMPTY)
        )
        self.letters = () if "X" in matrix else tuple(rows[y][x] for x, y in self.cells)
        """One for each cell, if they are not all the shape's."""
        self.left, self.right = self.cells[0][0], self.cells[-1][0]
        self.bottom, self.top = min(y for _, y in self.cells), max(y for _, y in self.cells)
        self.width, self.height = self.right - self.left + 1, self.top - self.bottom + 1
        # One bit mask per row from `bottom` to `top`, with bit 0 at column `left`.
        self.masks = tuple(
            sum(1 << (x - self.left) for x, y in self.cells if y == row)
            for row in range(self.bottom, self.top + 1)
        )
        self.packed = _Packings(self.masks)
        self._placed: dict[Cell, tuple[Cell, ...]] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Form) and other.matrix == self.matrix

    def __hash__(self) -> int:
        return hash(self.matrix)

    def __repr__(self) -> str:
        return f"Form({self.matrix!r})"

    def __reduce__(self) -> tuple[type["Form"], tuple[str]]:
        """Without its caches, which would go to the bot's process with every question."""
        return Form, (self.matrix,)

    def at(self, x: int, y: int) -> tuple[Cell, ...]:
        """Its cells, with the bottom left of its matrix here. A lock asks several times, so they are kept."""
        cells = self._placed.get((x, y))
        if cells is None:
            cells = self._placed[x, y] = tuple((x + dx, y + dy) for dx, dy in self.cells)
        return cells


@dataclass(frozen=True)
class Shape:
    name: str
    letter: str
    """What its cells are on the board, which decides their colour."""
    forms: tuple[Form, ...]
    """Clockwise from the spawn state."""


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


TETROMINOES = (
    Shape("I", "I", quarter_turns("..../XXXX/..../....")),
    Shape("J", "J", quarter_turns("X../XXX/...")),
    Shape("L", "L", quarter_turns("..X/XXX/...")),
    Shape("O", "O", (Form(".XX/.XX/..."),) * 4),
    Shape("S", "S", quarter_turns(".XX/XX./...")),
    Shape("T", "T", quarter_turns(".X./XXX/...")),
    Shape("Z", "Z", quarter_turns("XX./.XX/...")),
)


def _listed(**states: str) -> tuple[Shape, ...]:
    return tuple(Shape(name, name, tuple(map(Form, forms.split()))) for name, forms in states.items())


# The 1989 console's, in the order in which it draws them.
CLASSIC_TETROMINOES = _listed(
    T=".../XXX/.X. .X./XX./.X. .X./XXX/... .X./.XX/.X.",
    J=".../XXX/..X .X./.X./XX. X../XXX/... .XX/.X./.X.",
    Z=".../XX./.XX ..X/.XX/.X.",
    O=".../XX./XX.",
    S=".../.XX/XX. .X./.XX/..X",
    L=".../XXX/X.. XX./.X./.X. ..X/XXX/... .X./.X./.XX",
    I="..../..../XXXX/.... ..X./..X./..X./..X.",
)

# The arcade's lie on the floor of their matrix either way up.
ARCADE_TETROMINOES = _listed(
    I="..../XXXX/..../.... ..X./..X./..X./..X.",
    J=".../XXX/..X .X./.X./XX. .../X../XXX .XX/.X./.X.",
    L=".../XXX/X.. XX./.X./.X. .../..X/XXX .X./.X./.XX",
    O=".../.XX/.XX",
    S=".../.XX/XX. X../XX./.X.",
    T=".../XXX/.X. .X./XX./.X. .../.X./XXX .X./.XX/.X.",
    Z=".../XX./.XX ..X/.XX/.X.",
)

# Each way up that a tetromino can be, as a shape that has no other.
FIXED_TETROMINOES = tuple(
    Shape(outline, shape.letter, (Form(outline),))
    for shape in TETROMINOES
    for outline in dict.fromkeys(trimmed(form.matrix.split("/")) for form in shape.forms)
)

SINGLE_PANELS = tuple(Shape(color, color, (Form("X"),)) for color in "12345678")


def panel_stacks() -> tuple[Shape, ...]:
    """Three panels, one above another. A turn takes the lowest to the top."""
    return tuple(
        Shape(a + b + c, a, (Form(f"{a}/{b}/{c}"), Form(f"{c}/{a}/{b}"), Form(f"{b}/{c}/{a}")))
        for a, b, c in product("134578", repeat=3)
    )


_FREE_LETTERS = "ABCDEFGH"
TETROMINO_OUTLINES = {trimmed(shape.forms[0].matrix.split("/")): shape for shape in TETROMINOES}


def free_shape(outline: str) -> Shape:
    """Any trimmed matrix as a shape. A tetromino keeps its name and matrices."""
    if outline in TETROMINO_OUTLINES:
        return TETROMINO_OUTLINES[outline]
    letter = _FREE_LETTERS[crc32(outline.encode()) % len(_FREE_LETTERS)]
    return Shape(outline, letter, quarter_turns(centred(outline)))
