"""The list of moves beside the analysis board, and the verdict under it."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot.api import SHAPES, Move
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import number, tr
from tetris.game.layout import draw_shape
from tetris.scenes.records.review.analysis.layout import SIDE
from tetris.scenes.records.review.look import VERDICT_COLORS
from tetris.training.analysis.evaluations import Evaluations
from tetris.training.analysis.study import Study
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.judging import RatedLine
from tetris.training.review.report import Judgement
from tetris.training.review.sentences import VERDICT_TITLES, fault_sentence, loss_text
from tetris.ui.widgets.basics import MEDIUM, SMALL, panel, paragraph
from tetris.ui.widgets.blocks import focus_rim

_ENGINE, _REST = SIDE.split_top(290, 12)
_UPPER, _LOWER = _REST.grid(2, 1, 12)
_ROW_HEIGHT = 76


class LineChoice(NamedTuple):
    """A choice is a line that can be selected and played: one of the engine's, or the real move."""

    moves: Sequence[Move]
    box: Box
    judgement: Judgement | None = None


def choices_in(study: Study, evaluations: Evaluations) -> list[LineChoice]:
    """List the engine's lines, and then the real move. It is empty until the lines have come."""
    if (lines := evaluations.best_lines) is None:
        return []
    choices = [LineChoice(each.line.moves, _row(rank)) for rank, each in enumerate(lines)]
    if study.position.is_real:
        choices.append(
            LineChoice([study.real_move.placement.move], _UPPER.inset(4), evaluations.real_judgement)
        )
    return choices


def _row(rank: int) -> Box:
    return Box(_ENGINE.x + 12, _ENGINE.y + 50 + rank * _ROW_HEIGHT, _ENGINE.width - 24, _ROW_HEIGHT - 6)


def draw_choices(canvas: Canvas, study: Study, evaluations: Evaluations, selected: LineChoice | None) -> None:
    panel(canvas, _ENGINE, tr("The engine’s best moves"))
    lines, aim = evaluations.best_lines, study.game.aim
    for rank, line in enumerate(lines or ()):
        _draw_line(canvas, _row(rank), line, _value(aim, line, (lines or [line])[0]))
    if not lines:
        paragraph(
            canvas, _why_no_lines(study, evaluations), _ENGINE.x + 24, _ENGINE.y + 76, _ENGINE.width - 48
        )
    if study.position.is_real:
        real = study.real_move.placement.move
        _draw_verdict(canvas, _UPPER, tr("Played in the game"), real, aim, evaluations.real_judgement)
        draw_real_mark(canvas.child(_UPPER.right - 46, _UPPER.y + 78, 24), 0, 0)
    if study.own_move:
        tried, box = study.own_move.move, _LOWER if study.position.is_real else _UPPER
        _draw_verdict(canvas, box, tr("The move you just tried"), tried, aim, evaluations.tried_judgement)
    if selected:
        focus_rim(canvas, selected.box)


def draw_real_mark(cells: Canvas, x: int, y: int) -> None:
    """Draw the ring that marks a cell of the real move."""
    cells.rectangle(x + 0.08, -0.92 - y, 0.84, 0.84, "white", 0.9, radius=0.42, outline=0.08)


def _why_no_lines(study: Study, evaluations: Evaluations) -> str:
    level = study.position.level
    if level.won:
        return tr("Goal reached")
    if level.over or evaluations.best_lines is not None:
        return level.verdict or tr("Topped out")
    return tr("Sorry: {failure}.", failure=evaluations.failure) if evaluations.failure else tr("Thinking...")


def _value(aim: Aim, line: RatedLine, best: RatedLine) -> str:
    if line.line.chance is not None and aim is Aim.WIN:
        return tr("{chance}% to win", chance=number(100 * line.line.chance, 1))
    if line.line.tops_out:
        return tr("Tops out")
    if best.line.pieces is not None and aim is Aim.PIECES:  # The loss also counts the repair of holes.
        return tr("{pieces} pieces to go", pieces=number(best.line.pieces + line.loss, 1))
    return loss_text(aim, line.loss) if line.loss else VERDICT_TITLES[MoveVerdict.BEST]


def _draw_line(canvas: Canvas, box: Box, line: RatedLine, value: str) -> None:
    canvas.rectangle(*box, "panel", 0.55, radius=10)
    draw_shape(canvas, SHAPES[line.move.name], box.x + 40, box.center[1], 14)
    canvas.text(value, box.x + 82, box.y + 22, 19, room=box.width - 94)
    for place, move in enumerate(line.line.moves[1:6]):
        draw_shape(canvas, SHAPES[move.name], box.x + 96 + 34 * place, box.y + 51, 7)
    if line.move.uses_hold:
        canvas.text(tr("Hold"), box.right - 12, box.y + 51, SMALL, "dim", align="right", room=90)


def _draw_verdict(
    canvas: Canvas, box: Box, heading: str, move: Move, aim: Aim, judgement: Judgement | None
) -> None:
    panel(canvas, box, heading)
    draw_shape(canvas, SHAPES[move.name], box.x + 52, box.y + 66, 14)
    left, room = box.x + 94, box.width - 146
    if not judgement:
        canvas.text(tr("Thinking..."), left, box.y + 66, 18, "dim", face="body", room=room)
        return
    verdict = judgement.verdict
    color = VERDICT_COLORS[verdict]
    has_loss = verdict not in (MoveVerdict.BEST, MoveVerdict.BOOK)
    canvas.text(VERDICT_TITLES[verdict], left, box.y + (56 if has_loss else 66), MEDIUM, color, room=room)
    if has_loss:
        canvas.text(loss_text(aim, judgement.loss), left, box.y + 80, 16, "dim", face="body", room=room)
    sentence = fault_sentence(judgement)
    paragraph(canvas, sentence, box.x + 24, box.y + 106, box.width - 48, size=16, bottom=box.bottom - 14)
