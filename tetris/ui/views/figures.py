"""The figures beside a well: the mode's readouts, and the live figures that the player has chosen."""

from collections.abc import Iterable, Sequence
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.game.readout import Reading
from tetris.ui.views.frames import draw_plate
from tetris.ui.views.game_view import FigureSpot
from tetris.ui.widgets.basics import meter, size_to_fit

PLATE_UNIT = 30
FIGURE_ROW, _TALLEST_ROW = 19, 30
"""A crowded layout leaves the first of these heights for each row of live figures."""


def draw_readings(
    canvas: Canvas, box: Box, readings: Sequence[Reading], reach: float, color: str = "accent"
) -> None:
    """Draw the readings on a plate, with the first in `color`."""
    if not readings:
        return
    draw_plate(canvas, box, PLATE_UNIT, reach, color)
    step, room, right = (box.height - 8) / len(readings), box.width - 24, box.right - 12
    for index, (label, value, progress) in enumerate(readings):
        y = box.y + 4 + index * step
        canvas.text(label, right, y + step * 0.22, size_to_fit(canvas, label, room, 13), "dim", align="right")
        size = size_to_fit(canvas, value, room, min(28, step * 0.44))
        canvas.text(value, right, y + step * 0.58, size, "text" if index else color, align="right")
        if progress is not None:
            meter(canvas, Box(box.x + 12, y + step * 0.87, room, 4), progress, color)


def draw_live_figures(canvas: Canvas, spots: Iterable[FigureSpot]) -> None:
    """Draw each spot's figures on a plate at the bottom of its box."""
    for level, totals, figures, box, columns in spots:
        if not figures:
            continue
        rows = ceil(len(figures) / columns)
        plate = box.split_bottom(min(box.height, _TALLEST_ROW * rows + 4))[1]
        draw_plate(canvas, plate, PLATE_UNIT, 0)
        for figure, cell in zip(figures, plate.inset(4, 2).grid(len(figures), columns), strict=True):
            value, (x, _, width, _), y = figure.read(totals, level), cell.inset(5, 0), cell.center[1]
            size = 15 if columns == 1 else 13
            canvas.text(figure.label, x, y, 12, "dim", room=width - canvas.text_width(value, size) - 4)
            canvas.text(value, x + width, y, size, align="right")
