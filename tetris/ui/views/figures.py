"""The figures beside a well: the mode's readouts, and the live figures that the player has chosen."""

from collections.abc import Iterable, Mapping, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.game.modes.live_figures import LIVE_FIGURES
from tetris.game.readout import Reading
from tetris.ui.views.frames import draw_plate
from tetris.ui.views.game_view import FigureSpot
from tetris.ui.widgets.basics import meter, size_to_fit

PLATE_UNIT = 30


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


def draw_live_figures(canvas: Canvas, spots: Iterable[FigureSpot], chosen: Mapping[str, bool]) -> None:
    for level, totals, box in spots:
        shown = [each for name, each in LIVE_FIGURES.items() if chosen[name] and each.suits(level.blueprint)]
        step = min(30, box.height / max(1, len(shown)))
        top = box.bottom - step * len(shown)
        if shown:
            draw_plate(canvas, box._replace(y=top - 4, height=box.bottom - top + 4), PLATE_UNIT, 0)
        for row, figure in enumerate(shown):
            y = top - 2 + (row + 0.5) * step
            canvas.text(figure.label, box.x + 10, y, 12, "dim")
            canvas.text(figure.read(totals, level), box.right - 10, y, 15, align="right")
