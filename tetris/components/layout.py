"""Where things stand around the well, and how cells are drawn.

A level draws in cells, with the origin at the left end of the floor. The canvas's y points down and
the rules' y points up, so row y is drawn at -1 - y.
"""

from collections.abc import Iterable
from itertools import repeat

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell
from tetris.rules.field import Field
from tetris.rules.shapes import Form, Shape

# The boxes beside the well are measured in twentieths of its height, whatever its cell size.
SIDE_WIDTH = 5.0
SIDE_GAP = 0.7
HEADING_HEIGHT = 1.2
SLOT_HEIGHT = 2.6
_PREVIEW_CELL = 0.8


def left_side(canvas: Canvas, field: Field) -> Canvas:
    unit = field.well_height / 20
    return canvas.child(-(SIDE_GAP + SIDE_WIDTH) * unit, -field.well_height, unit)


def right_side(canvas: Canvas, field: Field) -> Canvas:
    unit = field.well_height / 20
    return canvas.child(field.width + SIDE_GAP * unit, -field.well_height, unit)


def draw_cells(canvas: Canvas, role: str, cells: Iterable[Cell], alpha: float = 1, sunk: float = 0) -> None:
    for x, y in cells:
        canvas.sprite(role, x, sunk - 1 - y, alpha=alpha)


def draw_form(canvas: Canvas, sprite: str, letter: str, form: Form, x: int, y: int, sunk: float = 0) -> None:
    """With the bottom left of its matrix at (x, y). Cells that have their own colours keep them."""
    for (column, row), own in zip(form.at(x, y), form.letters or repeat(letter), strict=False):
        canvas.sprite(f"{sprite}.{own}", column, sunk - 1 - row)


def draw_shape(canvas: Canvas, shape: Shape, x: float, y: float, cell: float, letter: str = "") -> None:
    """A shape in its spawn state, centred on (x, y)."""
    form = shape.forms[0]
    grid = canvas.child(x - form.width * cell / 2, y + form.height * cell / 2, cell)
    draw_form(grid, "tile", letter or shape.letter, form, -form.left, -form.bottom)


def draw_in_slot(side: Canvas, shape: Shape, slot: int, letter: str = "") -> None:
    form = shape.forms[0]
    cell = 1.6 if len(form.cells) == 1 else min(_PREVIEW_CELL, (SLOT_HEIGHT - 0.4) / form.height)
    draw_shape(side, shape, SIDE_WIDTH / 2, HEADING_HEIGHT + (slot + 0.5) * SLOT_HEIGHT, cell, letter)
