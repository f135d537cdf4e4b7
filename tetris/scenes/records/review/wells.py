"""The wells of the review scene, each above its player's name."""

from functools import cache

from tetris.bot.api import openers_and_mirrors
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, number, tr
from tetris.game.layout import draw_cells, left_side, right_side
from tetris.game.mechanics.attacks import Attacks
from tetris.scenes.records.review.look import VERDICT_COLORS, percent
from tetris.training.review.report import JudgedMove, PlayerReview
from tetris.ui.hud.move_hint import draw_suggestion
from tetris.ui.hud.outlines import draw_crosses
from tetris.ui.views.well import Well

PLATE_HEIGHT = 46


class ReviewWell(Well):
    """A review well shows even an invisible stack, and has no ghost beside the marked moves."""

    def _draw_game(self, canvas: Canvas) -> None:
        level = self.level
        level.board.draw(canvas)
        if level.piece.active:
            level.piece.draw_body(canvas)
        if attacks := level.find(Attacks):
            attacks.draw(canvas)
        level.hold.draw(left_side(canvas, level.rules.field))
        level.generator.draw(right_side(canvas, level.rules.field))


def draw_move(well: Canvas, move: JudgedMove) -> None:
    """Show where the piece went. An error is crossed out, and the better move is outlined in green."""
    (piece, cells), judgement = (move.step.piece, move.step.cells), move.judgement
    if judgement.better:
        draw_suggestion(well, judgement.better[0].piece, judgement.better[0].cells)
        draw_crosses(well, cells)
        return
    draw_cells(well, f"tile.{piece}", cells, alpha=0.7)
    for x, y in cells:
        color = VERDICT_COLORS[judgement.verdict] if judgement.verdict.is_error else "white"
        well.rectangle(x, -1 - y, 1, 1, color, radius=0.14, outline=0.1)


@cache
def _opener_title(english: str) -> str:
    """Return the title as a text that can be translated."""
    return next((each.title for each in openers_and_mirrors() if each.title == english), english)


def draw_name_plate(
    canvas: Canvas, box: Box, name: str, color: str, player: PlayerReview | None, is_chosen: bool
) -> None:
    """Name a player, with their accuracy, pace and opener in this round."""
    canvas.rectangle(*box, "card", 0.94, radius=10)
    canvas.rectangle(*box, color, 1 if is_chosen else 0.3, radius=10, outline=3 if is_chosen else 1.5)
    inside = box.inset(14, 0)
    canvas.text(name, inside.x, box.y + 15, 16, color, room=inside.width - 60)
    if not player:
        return
    canvas.text(percent(player.accuracy), inside.right, box.y + 15, 16, align="right")
    pace = tr("{pace} pieces a second", pace=number(player.totals.pieces_a_second, 2))
    opener = tr("Opener: {title}", title=_opener_title(player.opener)) if player.opener else ""
    canvas.text(joined(" · ", [pace, opener]), inside.x, box.y + 33, 15, face="body", room=inside.width)
