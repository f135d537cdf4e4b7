"""The card that sums up each player's whole game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import number, tr
from tetris.game.modes.setup import Setup
from tetris.scenes.records.review.cursor import ReviewCursor
from tetris.scenes.records.review.look import (
    CARD_MARGIN,
    VERDICT_COLORS,
    ClickArea,
    draw_badge,
    draw_card,
    percent,
    seat_color,
)
from tetris.training.review.aims import MoveVerdict
from tetris.training.review.sentences import VERDICT_TITLES

_COLUMN_WIDTH, _ROW_HEIGHT, _FIRST_ROW = 120, 23, 76


class AccuracyCard:
    """An accuracy card gives each player's accuracy, and counts their moves by verdict, over all rounds."""

    def __init__(self, box: Box, setup: Setup, cursor: ReviewCursor, seats: Sequence[int]) -> None:
        self._box, self._setup, self._cursor, report = box, setup, cursor, cursor.report
        self._accuracies = {seat: report.accuracy(seat) for seat in seats}
        self._counts = {
            seat: Counter(move.judgement.verdict for each in report.rounds_of(seat) for move in each.moves)
            for seat in seats
        }

    def _columns(self) -> Iterator[tuple[int, Box]]:
        count = len(self._counts)
        left = self._box.right - 8 - count * _COLUMN_WIDTH
        columns = Box(left, self._box.y + 6, count * _COLUMN_WIDTH, self._box.height - 12).grid(count, count)
        return zip(self._counts, columns, strict=True)

    def _rows(self, column: Box) -> Iterator[tuple[MoveVerdict, Box]]:
        rows = column._replace(y=self._box.y + _FIRST_ROW, height=_ROW_HEIGHT * len(MoveVerdict))
        return zip(MoveVerdict, rows.grid(len(MoveVerdict), 1), strict=True)

    def click_areas(self) -> list[ClickArea]:
        """A count leads to each of its moves in turn."""
        return [
            ClickArea(cell, partial(self._cursor.step_to_verdict, seat, verdict))
            for seat, column in self._columns()
            for verdict, cell in self._rows(column)
        ]

    def draw(self, canvas: Canvas) -> None:
        box, x = self._box, self._box.x + CARD_MARGIN
        room = box.width - len(self._counts) * _COLUMN_WIDTH - 28
        draw_card(canvas, box, tr("Whole game"), box.width - 32 - room)
        canvas.text(tr("Accuracy"), x, box.y + 54, 19, face="body", room=room)
        for verdict, row in self._rows(box):
            draw_badge(canvas, verdict, x + 9, row.center[1])
            canvas.text(VERDICT_TITLES[verdict], x + 26, row.center[1], 17, face="body", room=room - 26)
        for seat, column in self._columns():
            middle, color = column.center[0], seat_color(self._setup, seat)
            if seat == self._cursor.seat and len(self._counts) > 1:
                canvas.rectangle(*column, "white", 0.08, radius=8)
            name = self._setup.seats[seat].name
            canvas.text(name, middle, box.y + 22, 15, color, align="center", room=column.width - 8)
            canvas.text(percent(self._accuracies[seat]), middle, box.y + 54, 28, align="center")
            for verdict, cell in self._rows(column):
                count = self._counts[seat][verdict]
                ink = VERDICT_COLORS[verdict] if count else "dim"
                canvas.text(number(count), *cell.center, 16, ink, align="center")
