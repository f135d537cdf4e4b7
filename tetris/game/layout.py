"""Where things stand around the well, and how cells are drawn.

A level draws in cells, with the origin at the left end of the floor. The canvas's y points down and
the rules' y points up, so row y is drawn at -1 - y.
"""

from collections.abc import Iterable
from itertools import repeat

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell
from tetris.game.rules.field import Field
from tetris.game.rules.shapes import Form, Shape

# The boxes beside the well are measured in side units, which are the cells of a well of 10 by 20.
SIDE_WIDTH = 5.0
SIDE_GAP = 0.7
HEADING_HEIGHT = 1.2
SLOT_HEIGHT = 2.6
PLAY_AREA_HEIGHT = 20
_NARROWEST_PLAY_AREA = 9
_PREVIEW_CELL = 0.8
# These are in stage units, for a game that has the stage to itself.
SIDE_UNIT = 30
_LARGEST_CELL, _WIDEST_WELL = 60, 420


def cell_size(field: Field) -> int:
    """Give the size of a cell on the stage, for a game that has the stage to itself."""
    return min(PLAY_AREA_HEIGHT * SIDE_UNIT // field.well_height, _WIDEST_WELL // field.width, _LARGEST_CELL)


def side_unit(field: Field) -> float:
    """Give a side unit in cells. The boxes beside the well thus keep their size, whatever the well's is."""
    return SIDE_UNIT / cell_size(field)


def play_area_width(field: Field) -> float:
    """Give the width between the boxes, in side units. It holds the well and its headlines."""
    return max(field.width / side_unit(field), _NARROWEST_PLAY_AREA)


def play_area(canvas: Canvas, field: Field) -> Canvas:
    """Give a canvas in side units, from the left end of the floor of the play area."""
    unit = side_unit(field)
    return canvas.child((field.width - play_area_width(field) * unit) / 2, 0).stretched(unit)


def left_side(canvas: Canvas, field: Field) -> Canvas:
    """Give a canvas in side units, with its origin at the top left of the hold box."""
    return play_area(canvas, field).child(-SIDE_GAP - SIDE_WIDTH, -PLAY_AREA_HEIGHT)


def right_side(canvas: Canvas, field: Field) -> Canvas:
    """Give a canvas in side units, with its origin at the top left of the preview box."""
    return play_area(canvas, field).child(play_area_width(field) + SIDE_GAP, -PLAY_AREA_HEIGHT)


def draw_cells(canvas: Canvas, role: str, cells: Iterable[Cell], alpha: float = 1) -> None:
    for x, y in cells:
        canvas.sprite(role, x, -1 - y, alpha=alpha)


def draw_form(canvas: Canvas, sprite: str, letter: str, form: Form, x: int, y: int, sunk: float = 0) -> None:
    """Draw a form with the bottom left of its matrix at (x, y). Cells with their own colours keep them."""
    for (column, row), own in zip(form.at(x, y), form.letters or repeat(letter), strict=False):
        canvas.sprite(f"{sprite}.{own}", column, sunk - 1 - row)


def draw_shape(canvas: Canvas, shape: Shape, x: float, y: float, cell: float, letter: str = "") -> None:
    """Draw a shape in its spawn state, centred on (x, y)."""
    form = shape.forms[0]
    grid = canvas.child(x - form.width * cell / 2, y + form.height * cell / 2, cell)
    draw_form(grid, "tile", letter or shape.letter, form, -form.left, -form.bottom)


def draw_in_slot(side: Canvas, shape: Shape, slot: int, letter: str = "") -> None:
    form = shape.forms[0]
    cell = 1.6 if len(form.cells) == 1 else min(_PREVIEW_CELL, (SLOT_HEIGHT - 0.4) / form.height)
    draw_shape(side, shape, SIDE_WIDTH / 2, HEADING_HEIGHT + (slot + 0.5) * SLOT_HEIGHT, cell, letter)
