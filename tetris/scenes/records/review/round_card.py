"""The card that says what decided the round in view."""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, joined, number, tr
from tetris.game.modes.setup import Setup
from tetris.scenes.records.review.cursor import ReviewCursor, ReviewStop
from tetris.scenes.records.review.look import (
    CARD_MARGIN,
    STALL_COLOR,
    ClickArea,
    draw_badge,
    draw_card,
    percent,
    seat_color,
)
from tetris.training.review.aims import Aim
from tetris.training.review.report import Cause, Defeat, JudgedMove, PlayerReview
from tetris.training.review.sentences import defeat_sentence, loss_text
from tetris.ui.widgets.basics import paragraphs

_DEFEAT_HEIGHT, _ROW_HEIGHT, _HEADING_HEIGHT, _BUTTON_ROOM = 122, 23, 38, 170


class RoundCard:
    """A round card explains a defeat, and lists the round's turning points. Each leads to its moment."""

    def __init__(self, box: Box, setup: Setup, cursor: ReviewCursor) -> None:
        self._box, self._setup, self._cursor = box, setup, cursor
        self._loser = cursor.loser
        self._list = box.split_top(_DEFEAT_HEIGHT if self._loser else 0)[1]
        points = cursor.key_moves()
        fitting = int((self._list.height - _HEADING_HEIGHT - 4) // _ROW_HEIGHT)
        costliest = nlargest(fitting, points, key=lambda point: self._cost(*point))
        self._points = [each for each in points if each in costliest]

    def _cost(self, seat: int, move: JudgedMove) -> tuple[float, float]:
        """A mistake is listed before any stall."""
        loss = move.judgement.loss if move.judgement.verdict.is_serious else 0
        return loss, self._cursor.stall_seconds(seat, move)

    @property
    def leads_somewhere(self) -> bool:
        return bool(self._loser or self._points)

    def _rows(self) -> Iterator[tuple[ReviewStop, JudgedMove, Box]]:
        for index, (seat, move) in enumerate(self._points):
            y = self._list.y + _HEADING_HEIGHT + index * _ROW_HEIGHT
            yield (
                ReviewStop(move.moment, seat),
                move,
                Box(self._box.x + 8, y, self._box.width - 16, _ROW_HEIGHT),
            )

    def click_areas(self) -> list[ClickArea]:
        rows = [ClickArea(box, partial(self._cursor.go_to, stop)) for stop, _, box in self._rows()]
        return [
            *rows,
            ClickArea(self._box._replace(height=self._list.y - self._box.y), self._cursor.go_to_defeat),
        ]

    def draw(self, canvas: Canvas) -> None:
        cursor, loser, inside = self._cursor, self._loser, self._list.inset(CARD_MARGIN, 0)
        draw_card(
            canvas, self._box, self._defeat_heading(loser) if loser else tr("Turning points"), _BUTTON_ROOM
        )
        if loser and loser.defeat:
            text = Box(inside.x, self._box.y + 54, inside.width, _DEFEAT_HEIGHT - 62)
            paragraphs(canvas, [self._explanation(loser, loser.defeat)], text, size=18)
            if self._points:
                canvas.rectangle(inside.x, inside.y + 4, inside.width, 1, "white", 0.2)
                canvas.text(tr("Turning points"), inside.x, inside.y + 23, 14, "gold", room=inside.width)
        elif not self._points and cursor.round:
            note = tr("No serious mistake was made.") if cursor.round.is_judged else tr("Not judged yet")
            canvas.text(note, inside.x, inside.y + 54, 18, "dim", face="body", room=inside.width)
        for stop, move, row in self._rows():
            self._draw_point(canvas, stop, move, row)

    def _defeat_heading(self, loser: PlayerReview) -> str:
        seats = self._setup.seats
        if [at for at, seat in enumerate(seats) if seat.bot is None] == [loser.seat]:
            return tr("Why I lost")
        return tr("Why {name} lost", name=seats[loser.seat].name)

    def _explanation(self, loser: PlayerReview, defeat: Defeat) -> str:
        before, after = map(percent, defeat.amounts)
        is_one_move = defeat.cause is Cause.MOVE and self._cursor.report.aim is Aim.WIN
        drop = (
            tr("The chance fell from {before} to {after}.", before=before, after=after) if is_one_move else ""
        )
        sentences = joined(" ", [defeat_sentence(loser), drop])
        return joined(" · ", [tr("Piece {number}", number=defeat.number), sentences])

    def _draw_point(self, canvas: Canvas, stop: ReviewStop, move: JudgedMove, row: Box) -> None:
        if stop == self._cursor.stop:
            canvas.rectangle(*row, "white", 0.14, radius=6)
        y, judgement, seats = row.center[1], move.judgement, self._setup.seats
        name = seats[stop.seat].name if len(self._cursor.seats) > 1 else ""
        label = joined(" · ", [name, tr("Piece {number}", number=move.number)])
        canvas.text(label, row.x + 34, y, 17, seat_color(self._setup, stop.seat), face="body", room=215)
        stall = self._cursor.stall_seconds(stop.seat, move)
        if stall and not judgement.verdict.is_serious:
            canvas.rectangle(row.x + 10, y - 7, 14, 14, STALL_COLOR)
            cost = filled("+{}", tr("{seconds} s", seconds=number(stall, 1)))
        else:
            draw_badge(canvas, judgement.verdict, row.x + 17, y)
            cost = loss_text(self._cursor.report.aim, judgement.loss) if judgement.verdict.is_error else ""
        canvas.text(cost, row.right - 8, y, 17, align="right", face="body", room=row.width - 265)
