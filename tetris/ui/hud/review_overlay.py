"""What a review draws in and under the well."""

from collections.abc import Sequence

from tetris.bot.api import to_cells
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import joined, tr
from tetris.training.review.marks import Mark, MarkKind
from tetris.training.review.review import Report
from tetris.ui.hud.move_hint import draw_suggestion
from tetris.ui.hud.outlines import draw_crosses
from tetris.ui.widgets.basics import BODY, MEDIUM, meter

MARK_COLORS = {MarkKind.MISTAKE: "danger", MarkKind.FINESSE: "player.0", MarkKind.HESITATION: "gold"}
_WIDEST, _WIDEST_TITLE = 1240, 560
_MIDDLE, _Y = STAGE_WIDTH / 2, 600


def draw_mark(well: Canvas, mark: Mark) -> None:
    """Cross out a mistake and show the better move. For any other mark, show where the piece went."""
    name, cells = mark.placement.name, mark.placement.cells
    if mark.kind is MarkKind.MISTAKE:
        draw_crosses(well, to_cells(cells))
        name, cells, _ = mark.line[0]
    draw_suggestion(well, name, to_cells(cells))


def draw_reason(canvas: Canvas, mark: Mark, names: Sequence[str]) -> None:
    title = joined(": ", [names[mark.placement.player] if len(names) > 1 else "", mark.reason])
    width = min(_WIDEST_TITLE, canvas.text_width(title, MEDIUM))
    detail = min(_WIDEST - width - 20, canvas.text_width(mark.detail, BODY, "body"))
    left = _MIDDLE - (width + 20 + detail) / 2
    canvas.text(title, left, _Y, MEDIUM, MARK_COLORS[mark.kind], room=_WIDEST_TITLE)
    canvas.text(mark.detail, left + width + 20, _Y, BODY, face="body", room=_WIDEST - width - 20)


def draw_progress(canvas: Canvas, progress: float) -> None:
    canvas.text(tr("Reviewing"), _MIDDLE - 60, _Y, 16, align="right")
    meter(canvas, Box(_MIDDLE - 44, _Y - 4, 220, 8), progress, "gold")


def draw_summary(canvas: Canvas, report: Report, names: Sequence[str]) -> None:
    y = 104
    for name, opener in zip(names, report.openers, strict=True):
        if opener:
            label = tr("{name} opened with", name=name) if len(names) > 1 else tr("Opener")
            canvas.text(label, 28, y, 13, "dim")
            canvas.text(opener, 28, y + 22, 16, "good", face="body")
            y += 52
    if not report.marks:
        canvas.text(tr("The review found nothing to improve"), _MIDDLE, _Y, 16, "good", align="center")
