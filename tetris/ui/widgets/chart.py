"""Line charts."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, floor, log10

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import Figure
from tetris.ui.widgets.basics import SMALL

_LABEL_ROOM = 58
SERIES_COLORS = ("player.0", "player.1")


def fitted_axis(values: Sequence[float], least_step: float) -> list[float]:
    """Return a few round, evenly spaced axis values that cover all of `values`."""
    low, high = min(values, default=0), max(values, default=0)
    rough = max((high - low) / 4, abs(high) / 50, least_step)
    unit = 10.0 ** floor(log10(rough))
    step = next(each * unit for each in (1, 2, 5, 10) if each * unit >= rough)
    first, last = floor(low / step), ceil(high / step)
    if first == last:
        first, last = max(0, first - 1), last + 1
    return [index * step for index in range(first, last + 1)]


def _plain(value: float) -> str:
    return Figure(f"{value:,g}")


class Plot:
    """A plot draws the axes of a chart, and converts values to points between them."""

    def __init__(self, box: Box, axis: Sequence[float]) -> None:
        self._area = Box(box.x + _LABEL_ROOM, box.y, box.width - _LABEL_ROOM, box.height - 24)
        self._axis = axis

    def point(self, along: float, value: float) -> tuple[float, float]:
        """Return the point for a value. `along` runs from 0 at the left to 1 at the right."""
        area, low, high = self._area, self._axis[0], self._axis[-1]
        return area.x + area.width * along, area.bottom - area.height * (value - low) / (high - low)

    def draw_axes(
        self, canvas: Canvas, ends: tuple[str, str], label: Callable[[float], str] = _plain
    ) -> None:
        """Draw the grid and its labels. `ends` label the first and the last value, under the chart."""
        area = self._area
        for value in self._axis:
            x, y = self.point(0, value)
            canvas.rectangle(x, y, area.width, 1, "white", 0.1)
            canvas.text(label(value), x - 10, y, SMALL, "dim", align="right", face="body")
        canvas.text(ends[0], area.x, area.bottom + 18, SMALL, "dim", face="body")
        canvas.text(ends[1], area.right, area.bottom + 18, SMALL, "dim", align="right", face="body")

    def points(self, values: Sequence[float], most: int) -> list[tuple[float, float]]:
        """Return at most `most` evenly spaced points, including those of the first and last values."""
        last = len(values) - 1
        chosen = sorted({round(last * index / (most - 1)) for index in range(most)}) if values else []
        return [self.point(index / last if last else 0.5, values[index]) for index in chosen]


def draw_line(canvas: Canvas, points: Sequence[tuple[float, float]], color: str) -> None:
    for (x1, y1), (x2, y2) in pairwise(points):
        canvas.line(x1, y1, x2, y2, 2.5, color)
    for x, y in points[-1:]:
        canvas.rectangle(x - 5, y - 5, 10, 10, color, radius=5)


def draw_chart(canvas: Canvas, box: Box, series: Sequence[Sequence[float]], ends: tuple[str, str]) -> None:
    """Draw a line for each series of rates, on an axis that starts at 0."""
    plot = Plot(box, fitted_axis([0, *(value for values in series for value in values)], 0.1))
    plot.draw_axes(canvas, ends)
    for values, color in zip(series, SERIES_COLORS if len(series) > 1 else ["accent"], strict=False):
        draw_line(canvas, plot.points(values, 100), color)
