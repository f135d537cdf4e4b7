"""The details of a result: every figure, the clears and the pace."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import number, tr
from tetris.ui.views.game_view import Summary
from tetris.ui.widgets.basics import meter, panel
from tetris.ui.widgets.chart import SERIES_COLORS, draw_chart


def draw_details(canvas: Canvas, box: Box, summary: Summary, duration: str) -> None:
    figures, rest = box.split(0.34 if summary.round_points else 0.44, 12)
    panel(canvas, figures, summary.figures_title, 0.9)
    _draw_figures(canvas, figures.inset(22, 12).split_top(32 if summary.figures_title else 0)[1], summary)
    if summary.round_points:
        panel(canvas, rest, tr("Points by round"), 0.9)
        _draw_rounds(canvas, rest.inset(24, 8).split_top(40)[1], summary)
        return
    counts, pace = rest.split_left(rest.width * 0.42, 12)
    for each, title in ((counts, summary.counts_title), (pace, summary.pace_title)):
        panel(canvas, each, title, 0.9)
    _draw_players(canvas, figures.inset(22, 12), summary)
    _draw_counts(canvas, counts.inset(24, 8).split_top(40)[1], summary)
    draw_chart(
        canvas, Box(pace.x, pace.y + 66, pace.width - 28, pace.height - 84), summary.pace, ("0:00", duration)
    )


def _draw_rounds(canvas: Canvas, box: Box, summary: Summary) -> None:
    """Draw a row for each player, the winner first, with a column for each round and one for the total."""
    rounds, placings = summary.round_points, summary.placings
    table = [("", "dim", [*map(number, range(1, len(rounds) + 1)), tr("Total")])]
    for seat, each in sorted(enumerate(placings), key=lambda pair: pair[1].place):
        points = [points[seat] for points in rounds]
        table.append((each.name, each.avatar.color, [*map(number, points), number(sum(points))]))
    box = box._replace(height=min(box.height, 60 * len(table)))
    for (name, color, values), row in zip(table, box.grid(len(table), 1), strict=True):
        label, rest = row.split_left(row.width * 0.26)
        columns, total = rest.split_left(rest.width - 90)
        y, size = row.center[1], 22 if name and row.height > 30 else 16
        canvas.text(name, label.x, y, size, color, face="body", room=label.width)
        for value, cell in zip(values, [*columns.grid(len(rounds), len(rounds)), total], strict=True):
            ink = "gold" if cell is total else "text" if name else "dim"
            canvas.text(value, cell.center[0], y, size, ink, align="center", room=cell.width)


def _draw_figures(canvas: Canvas, box: Box, summary: Summary) -> None:
    figures = [summary.result, *summary.figures] if summary.result[0] else summary.figures
    for (label, value), cell in zip(
        figures, box.grid(len(figures), 3 if len(figures) > 6 else 2, 4), strict=True
    ):
        y, room = cell.center[1], cell.width - 8
        canvas.text(label, cell.x, y - 15, 16, "dim", face="body", room=room)
        canvas.text(value, cell.x, y + 12, 26, room=room)


def _draw_players(canvas: Canvas, box: Box, summary: Summary) -> None:
    """Draw a column for each player, in the colour of their line in the chart."""
    width = box.width * 0.26
    for column, (name, figures) in enumerate(summary.players):
        x, (top, *rows) = box.right - (1 - column) * width, box.grid(len(figures) + 1, 1)
        canvas.text(name, x, top.center[1], 18, SERIES_COLORS[column], align="right", room=width - 8)
        for (label, value), row in zip(figures, rows, strict=True):
            canvas.text(
                "" if column else label,
                box.x,
                row.center[1],
                19,
                "dim",
                face="body",
                room=box.width - 2 * width,
            )
            canvas.text(value, x, row.center[1], 22, align="right", room=width - 8)


def _draw_counts(canvas: Canvas, box: Box, summary: Summary) -> None:
    counts = summary.counts
    step = min(48, box.height / max(1, len(counts)))
    most = max([1, *(count for _, count in counts if isinstance(count, int))])
    for index, (kind, count) in enumerate(counts):
        y, size = box.y + (index + 0.4) * step, 18 if step > 22 else 14
        canvas.text(
            kind, box.x, y, size, face="body", room=box.width - canvas.text_width(str(count), size) - 8
        )
        canvas.text(str(count), box.right, y, size, align="right")
        if step > 32 and isinstance(count, int):
            color = SERIES_COLORS[index] if summary.players else "accent"
            meter(canvas, Box(box.x, y + 15, box.width, 4), count / most, color)
