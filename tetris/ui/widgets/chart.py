"""A line chart."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import floor, log10

from tetris.engine.canvas import Canvas
from tetris.ui.widgets.basics import SMALL, Box

_LABEL_ROOM = 58
SERIES_COLORS = ("player.0", "player.1")


def _round_up(value: float) -> float:
    """The next round number whose half is round too."""
    unit = 10.0 ** floor(log10(value)) if value > 0 else 1
    return next(step * unit for step in (1, 2, 3, 4, 6, 8, 10) if step * unit >= value)


def draw_chart(
    canvas: Canvas,
    box: Box,
    series: Sequence[Sequence[float]],
    ends: tuple[str, str],
    label: Callable[[float], str] = "{:,g}".format,
) -> None:
    """`ends` name the first and the last value, under the chart."""
    plot = Box(box.x + _LABEL_ROOM, box.y, box.width - _LABEL_ROOM, box.height - 24)
    top = _round_up(max((value for values in series for value in values), default=0))
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.height * share
        canvas.rectangle(plot.x, y, plot.width, 1, "white", 0.1)
        canvas.text(label(top * share), plot.x - 10, y, SMALL, "dim", align="right", face="body")
    canvas.text(ends[0], plot.x, box.bottom - 6, SMALL, "dim", face="body")
    canvas.text(ends[1], plot.right, box.bottom - 6, SMALL, "dim", align="right", face="body")

    for values, color in zip(series, SERIES_COLORS if len(series) > 1 else ["accent"], strict=False):
        step = plot.width / max(1, len(values) - 1)
        points = [
            (plot.x + n * step, plot.bottom - plot.height * value / top) for n, value in enumerate(values)
        ]
        for (x1, y1), (x2, y2) in pairwise(points):
            canvas.line(x1, y1, x2, y2, 2.5, color)
        for x, y in points[-1:]:
            canvas.rectangle(x - 5, y - 5, 10, 10, color, radius=5)
