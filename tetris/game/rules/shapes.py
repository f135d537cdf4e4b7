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
    """This caches, for each board width, a form's rows packed end to end in one integer."""

    def __init__(self, masks: Sequence[int]) -> None:
        self._masks = masks

    def __missing__(self, width: int) -> int:
        self[width] = sum(mask << (row * width) for row, mask in enumerate(self._masks))
        return self[width]


class Form:
    """A form is a shape in one rotation state. Its cells count up and right from its matrix's corner."""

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
        """If the cells have their own colours, this holds a letter for each. Otherwise it is empty."""
        self.left, self.right = self.cells[0][0], self.cells[-1][0]
        self.bottom, self.top = min(y for _, y in self.cells), max(y for _, y in self.cells)
        self.width, self.height = self.right - self.left + 1, self.top - self.bottom + 1
        # There is one bit mask per row, from `bottom` to `top`, with bit 0 at column `left`.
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
        """Pickle the form without its caches, which would otherwise go to the bot with every request."""
        return Form, (self.matrix,)

    def at(self, x: int, y: int) -> tuple[Cell, ...]:
        """Return the cells, with the matrix's bottom left at (x, y). Locks ask often, so they are cached."""
        cells = self._placed.get((x, y))
        if cells is None:
            cells = self._placed[x, y] = tuple((x + dx, y + dy) for dx, dy in self.cells)
        return cells


@dataclass(frozen=True)
class Shape:
    """A shape is a kind of piece, such as the T, with a form for each rotation state."""

    name: str
    letter: str
    """Its cells are stored on the board as this letter, which decides their colour."""
    forms: tuple[Form, ...]
    """The forms go clockwise from the spawn state."""


def quarter_turns(matrix: str) -> tuple[Form, ...]:
    """Return the four rotation states of a square matrix that turns about its centre."""
    forms = []
    for _ in range(4):
        forms.append(Form(matrix))
        matrix = "/".join("".join(column) for column in zip(*matrix.split("/")[::-1], strict=True))
    return tuple(forms)


def trimmed(rows: Sequence[str]) -> str:
    """Return the matrix of these rows without its empty border, or "" if nothing is filled."""
    filled = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "X"]
    if not filled:
        return ""
    left, right = min(x for x, _ in filled), max(x for x, _ in filled) + 1
    return "/".join(row.ljust(right, ".")[left:right] for row in rows[filled[0][1] : filled[-1][1] + 1])


def centred(matrix: str) -> str:
    """Put a trimmed matrix in the middle of the smallest square that holds it."""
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


def _shapes_from_states(**states: str) -> tuple[Shape, ...]:
    return tuple(Shape(name, name, tuple(map(Form, forms.split()))) for name, forms in states.items())


# These are the 1989 console's shapes, in the order in which its randomizer numbers them.
CLASSIC_TETROMINOES = _shapes_from_states(
    T=".../XXX/.X. .X./XX./.X. .X./XXX/... .X./.XX/.X.",
    J=".../XXX/..X .X./.X./XX. X../XXX/... .XX/.X./.X.",
    Z=".../XX./.XX ..X/.XX/.X.",
    O=".../XX./XX.",
    S=".../.XX/XX. .X./.XX/..X",
    L=".../XXX/X.. XX./.X./.X. ..X/XXX/... .X./.X./.XX",
    I="..../..../XXXX/.... ..X./..X./..X./..X.",
)

# The arcade's shapes lie on the floor of their matrix in both flat states.
ARCADE_TETROMINOES = _shapes_from_states(
    I="..../XXXX/..../.... ..X./..X./..X./..X.",
    J=".../XXX/..X .X./.X./XX. .../X../XXX .XX/.X./.X.",
    L=".../XXX/X.. XX./.X./.X. .../..X/XXX .X./.X./.XX",
    O=".../.XX/.XX",
    S=".../.XX/XX. X../XX./.X.",
    T=".../XXX/.X. .X./XX./.X. .../.X./XXX .X./.XX/.X.",
    Z=".../XX./.XX ..X/.XX/.X.",
)

# Each distinct orientation of a tetromino is a separate shape here, which cannot turn.
FIXED_TETROMINOES = tuple(
    Shape(outline, shape.letter, (Form(outline),))
    for shape in TETROMINOES
    for outline in dict.fromkeys(trimmed(form.matrix.split("/")) for form in shape.forms)
)

SINGLE_PANELS = tuple(Shape(color, color, (Form("X"),)) for color in "12345678")


def panel_stacks() -> tuple[Shape, ...]:
    """Make every column of three coloured panels. A turn moves the lowest panel to the top."""
    return tuple(
        Shape(a + b + c, a, (Form(f"{a}/{b}/{c}"), Form(f"{c}/{a}/{b}"), Form(f"{b}/{c}/{a}")))
        for a, b, c in product("134578", repeat=3)
    )


_CUSTOM_LETTERS = "ABCDEFGH"
TETROMINO_OUTLINES = {trimmed(shape.forms[0].matrix.split("/")): shape for shape in TETROMINOES}


def shape_from_outline(outline: str) -> Shape:
    """Make a shape from any trimmed matrix. A tetromino keeps its usual name and forms."""
    if outline in TETROMINO_OUTLINES:
        return TETROMINO_OUTLINES[outline]
    letter = _CUSTOM_LETTERS[crc32(outline.encode()) % len(_CUSTOM_LETTERS)]
    return Shape(outline, letter, quarter_turns(centred(outline)))
