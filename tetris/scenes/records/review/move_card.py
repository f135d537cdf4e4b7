"""The card that judges the move in view."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, number, tr
from tetris.scenes.records.review.cursor import ReviewCursor
from tetris.scenes.records.review.look import CARD_MARGIN, VERDICT_COLORS, draw_badge, draw_card, percent
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.report import JudgedMove
from tetris.training.review.sentences import VERDICT_TITLES, fault_sentence, loss_text
from tetris.ui.widgets.basics import paragraphs

_PRAISE = {
    MoveVerdict.BEST: tr("The engine finds nothing better."),
    MoveVerdict.GOOD: tr("This move is close to the best."),
    MoveVerdict.BOOK: tr("This move follows a known opener."),
}


def draw_move_card(canvas: Canvas, box: Box, cursor: ReviewCursor, is_running: bool) -> None:
    """Leave the bottom of the card free, for the button that plays the better line."""
    draw_card(canvas, box)
    inside, move, aim = box.inset(CARD_MARGIN, 0), cursor.move, cursor.report.aim
    if not move:
        paragraphs(canvas, [_why_no_move(cursor, is_running)], inside.inset(0, 28), "dim", 19)
        return
    judgement, verdict = move.judgement, move.judgement.verdict
    chance = tr("{chance} to win", chance=percent(judgement.standing)) if aim is Aim.WIN else ""
    heading = joined(" · ", [tr("Piece {number}", number=move.number), chance])
    canvas.text(heading, inside.x, box.y + 22, 16, "gold", room=inside.width)
    draw_badge(canvas, verdict, inside.x + 14, box.y + 56, 14)
    canvas.text(VERDICT_TITLES[verdict], inside.x + 38, box.y + 56, 26, VERDICT_COLORS[verdict], room=190)
    if verdict.is_error:
        loss = loss_text(aim, judgement.loss)
        canvas.text(loss, inside.right, box.y + 56, 18, align="right", face="body", room=inside.width - 236)
    sentences = [fault_sentence(judgement) or _PRAISE.get(verdict, ""), _stall_sentence(cursor, move)]
    text = Box(inside.x, box.y + 90, inside.width, box.height - (144 if judgement.better else 108))
    paragraphs(
        canvas, [joined(" ", sentences)] if judgement.better else list(filter(None, sentences)), text, size=18
    )


def _why_no_move(cursor: ReviewCursor, is_running: bool) -> str:
    if cursor.is_at_end:
        return tr("This is the final position.")
    if is_running and not (cursor.round and cursor.round.is_judged):
        return tr("This move is not judged yet.")
    return tr("This move is not judged.")


def _stall_sentence(cursor: ReviewCursor, move: JudgedMove) -> str:
    seconds = cursor.stall_seconds(cursor.seat, move)
    return (
        tr("A stall: it took {seconds} s longer than usual.", seconds=number(seconds, 1)) if seconds else ""
    )
