"""The card that shows what share of first bags a repertoire covers."""

from collections.abc import Sequence

from tetris.bot.api import Opener
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, joined, number, tr
from tetris.training.repertoire.coverage import ORDERS, Coverage
from tetris.ui.widgets.basics import LARGE, centered_paragraph, meter

_ROW_HEIGHT = 32


def share_text(bags: int) -> str:
    """Round down, so that only every bag makes 100%."""
    return filled("{}%", number(100) if bags == ORDERS else number(1000 * bags // ORDERS / 10, 1))


def draw_coverage(
    canvas: Canvas, box: Box, coverage: Coverage | None, available: Sequence[Opener], chosen: Sequence[Opener]
) -> None:
    """Draw the whole share, the best opener to add, and as many of the chosen ones as there is room for."""
    if not coverage:
        centered_paragraph(canvas, filled("{}...", tr("Counting the bags")), box, "dim", 19)
        return
    head, rest = box.inset(14, 0).split_top(50)
    canvas.text(share_text(coverage.count), *head.center, LARGE, "gold", align="center")
    bar, rest = rest.split_top(10, 8)
    meter(canvas, bar, coverage.count / ORDERS, "gold")
    text, rest = rest.split_top(92, 4)
    built = tr(
        "Your repertoire fits {count} of the {orders} first bags.",
        count=number(coverage.count),
        orders=number(ORDERS),
    )
    centered_paragraph(canvas, joined(" ", [built, _advice(coverage, available)]), text, size=19)
    shown = [each for each in chosen if each.starts_a_game]
    for opener in sorted(shown, key=lambda each: -coverage.count_of(each.name))[
        : int(rest.height // _ROW_HEIGHT)
    ]:
        row, rest = rest.split_top(_ROW_HEIGHT)
        _draw_row(canvas, row, opener.title, coverage.count_of(opener.name))


def _advice(coverage: Coverage, available: Sequence[Opener]) -> str:
    for opener in available:
        if opener.name == coverage.best_addition:
            gain = share_text(coverage.gain_from(opener.name))
            return tr("{title} would add most: {share}.", title=opener.title, share=gain)
    return ""


def _draw_row(canvas: Canvas, row: Box, title: str, bags: int) -> None:
    label, figures = row.split(0.52, 10)
    y = row.center[1]
    canvas.text(title, label.x, y, 18, face="body", room=label.width)
    meter(canvas, Box(figures.x, y - 4, figures.width - 84, 8), bags / ORDERS)
    canvas.text(share_text(bags), row.right, y, 17, "dim", align="right", room=78)
