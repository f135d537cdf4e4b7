"""What a review shows in and under the well."""

from collections.abc import Sequence

from tetris.bot.bitboard import to_cells
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.training.mistakes import Mistake
from tetris.training.review import Review
from tetris.ui.hud.advice import draw_suggestion
from tetris.ui.widgets.basics import BODY, MEDIUM, Box, meter


def draw_mistake(well: Canvas, mistake: Mistake) -> None:
    """The move that was played, crossed out, and the better one."""
    for x, y in to_cells(mistake.placement.cells):
        well.rectangle(x, -1 - y, 1, 1, "danger", 0.3, radius=0.12)
        well.line(x + 0.3, -y - 0.7, x + 0.7, -y - 0.3, 0.1, "danger")
        well.line(x + 0.3, -y - 0.3, x + 0.7, -y - 0.7, 0.1, "danger")
    draw_suggestion(well, mistake.better.name, to_cells(mistake.better.cells))


def draw_verdict(canvas: Canvas, review: Review, shown: Mistake | None, names: Sequence[str]) -> None:
    """The line under the well: what was wrong, or how far the review is."""
    middle, y = STAGE_WIDTH / 2, 600
    if shown:
        verb = "hold, and put" if shown.better.uses_hold else "put"
        who = f"{names[shown.placement.player]}: " if len(names) > 1 else ""
        canvas.text(who + shown.reason, middle - 10, y, MEDIUM, "gold", align="right")
        canvas.text(
            f"Better: {verb} the {shown.better.name} on the outline.",
            middle + 10,
            y,
            BODY,
            "good",
            face="body",
        )
    elif not review.done:
        canvas.text("Reviewing", middle - 60, y, 16, align="right")
        meter(canvas, Box(middle - 44, y - 4, 220, 8), review.progress, "gold")
    elif not review.mistakes:
        canvas.text("The bot found nothing to improve", middle, y, 16, "good", align="center")
