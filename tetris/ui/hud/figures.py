"""The live figures that the player has chosen, in a column beside each well."""

from collections.abc import Iterable, Mapping

from tetris.engine.canvas import Canvas
from tetris.modes.live_figures import LIVE_FIGURES
from tetris.ui.views.game_view import FigureSpot


def draw_live_figures(canvas: Canvas, spots: Iterable[FigureSpot], chosen: Mapping[str, bool]) -> None:
    for level, totals, box in spots:
        shown = [each for name, each in LIVE_FIGURES.items() if chosen[name] and each.suits(level.blueprint)]
        step = min(30, box.height / max(1, len(shown)))
        for row, figure in enumerate(shown):
            y = box.y + (row + 0.5) * step
            canvas.text(figure.label, box.x + 4, y, 13, "dim")
            canvas.text(figure.read(totals, level), box.right - 4, y, 16, align="right")
