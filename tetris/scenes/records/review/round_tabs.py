"""The tabs that choose a round."""

from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, number, tr_as
from tetris.scenes.records.review.cursor import ReviewCursor
from tetris.scenes.records.review.look import ClickArea
from tetris.ui.widgets.basics import keycap

_KEY_WIDTH, _MOST_TABS, _WIDEST_TAB, _NARROWEST_WITH_WORDS = 92, 13, 150, 112


class RoundTabs:
    """Round tabs show which rounds one player won. In a long match, they follow the open one."""

    def __init__(self, box: Box, cursor: ReviewCursor, seat: int) -> None:
        self._row, self._cursor, self._seat = box.inset(_KEY_WIDTH, 0), cursor, seat

    def _tabs(self) -> list[tuple[int, Box]]:
        rounds = len(self._cursor.report.rounds)
        count = min(rounds, _MOST_TABS)
        first = min(max(0, self._cursor.round_index - count // 2), rounds - count)
        row = self._row.centered(min(self._row.width, count * _WIDEST_TAB), self._row.height)
        return list(enumerate(row.grid(count, count, 4), first))

    def click_areas(self) -> list[ClickArea]:
        return [ClickArea(box, partial(self._cursor.open_round, index)) for index, box in self._tabs()]

    def draw(self, canvas: Canvas, keys: tuple[str, str]) -> None:
        cursor, tabs, y = self._cursor, self._tabs(), self._row.center[1]
        seat = self._seat if self._seat in cursor.seats else cursor.seat
        if len(tabs) > 1:
            keycap(canvas, keys[0], tabs[0][1].x - 8, y, "right")
            keycap(canvas, keys[1], tabs[-1][1].right + 8, y)
        for index, box in tabs:
            played = cursor.report.rounds[index]
            has_won = any(each.won for each in played.players if each.seat == seat)
            has_lost = not has_won and any(
                each.defeat if each.seat == seat else each.won for each in played.players
            )
            color = "good" if has_won else "danger" if has_lost else "dim"
            is_open = index == cursor.round_index
            canvas.rectangle(*box, color if is_open else "card", 0.94, radius=8)
            canvas.rectangle(*box, "white" if is_open else color, radius=8, outline=2)
            label, ink = number(played.number), "panel" if is_open else color
            if box.width >= _NARROWEST_WITH_WORDS:
                label = joined(
                    " · ",
                    [
                        label,
                        tr_as("result", "Won") if has_won else tr_as("result", "Lost") if has_lost else "",
                    ],
                )
            elif has_won:
                canvas.picture("icons/check", Box(box.right - 14, box.y + 3, 11, 11), tint=ink)
            canvas.text(label, *box.center, 16, ink, align="center", room=box.width - 10)
