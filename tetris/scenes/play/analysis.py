"""The second tab of the results: every figure, the clears and the pace."""

from tetris.engine.canvas import Canvas
from tetris.ui.views.game_view import Summary
from tetris.ui.widgets.basics import Box, figure, meter, panel
from tetris.ui.widgets.chart import SERIES_COLORS, draw_chart

_FIGURES = Box(470, 150, 720, 216)
_COUNTS = Box(470, 378, 290, 274)
_PACE = Box(772, 378, 418, 274)


def draw_analysis(canvas: Canvas, summary: Summary, duration: str) -> None:
    for box, title in ((_FIGURES, ""), (_COUNTS, summary.counts_title), (_PACE, summary.pace_title)):
        panel(canvas, box, title)
    step = (_FIGURES.height - 20) / max(1, -(-len(summary.figures) // 3))
    for index, (label, value) in enumerate(summary.figures):
        x, y = _FIGURES.x + 24 + index % 3 * 236, _FIGURES.y - 7 + (index // 3 + 0.5) * step
        figure(canvas, label, value, x, y)
    _draw_players(canvas, summary)
    _draw_counts(canvas, summary)
    box = Box(_PACE.x, _PACE.y + 66, _PACE.width - 28, _PACE.height - 84)
    draw_chart(canvas, box, summary.pace, ("0:00", duration))


def _draw_players(canvas: Canvas, summary: Summary) -> None:
    """Draw a column for each player, in the colour of their line in the chart."""
    for column, (name, figures) in enumerate(summary.players):
        x = _FIGURES.x + 460 + column * 200
        canvas.text(name, x, _FIGURES.y + 30, 16, SERIES_COLORS[column], align="right")
        for row, (label, value) in enumerate(figures):
            y = _FIGURES.y + 66 + row * 31
            canvas.text("" if column else label, _FIGURES.x + 24, y, 18, "dim", face="body")
            canvas.text(value, x, y, 20, align="right")


def _draw_counts(canvas: Canvas, summary: Summary) -> None:
    counts = summary.counts
    step = min(44, (_COUNTS.height - 62) / max(1, len(counts)))
    most = max([1, *(count for _, count in counts if isinstance(count, int))])
    for index, (kind, count) in enumerate(counts):
        y = _COUNTS.y + 64 + index * step
        canvas.text(kind, _COUNTS.x + 24, y, 16, face="body")
        canvas.text(str(count), _COUNTS.right - 24, y, 16, align="right")
        if step > 28 and isinstance(count, int):
            color = SERIES_COLORS[index] if summary.players else "accent"
            meter(canvas, Box(_COUNTS.x + 24, y + 13, _COUNTS.width - 48, 4), count / most, color)
