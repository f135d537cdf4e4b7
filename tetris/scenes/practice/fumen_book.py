"""A pasted fumen in Practice: its pages, and the one that is open."""

from collections.abc import Callable

from tetris.components.layout import draw_cells
from tetris.components.level import Level
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Command, SetBoard, SetQueue
from tetris.formats import fumen
from tetris.ui.widgets.basics import SMALL, Box, panel, wrapped

_LEFT, _BOTTOM, _WIDTH = 28, 680, 264
_MOST_LINES, _LINE_HEIGHT = 7, 22


class FumenBook:
    def __init__(self, level: Level, edit: Callable[[Command], None]) -> None:
        self.pages: list[fumen.Page] = []
        self._level, self._edit = level, edit
        self._open = 0

    def load(self, text: str) -> None:
        """Raises ValueError, and changes nothing, if the text is no fumen."""
        self.pages, self._open = fumen.decode(text), 0
        self.turn(0)

    def turn(self, pages: int) -> None:
        if 0 <= self._open + pages < len(self.pages):
            self._open += pages
            page = self.pages[self._open]
            self._edit(SetBoard(page.board))
            if page.quiz and page.quiz.queue:
                self._edit(SetQueue(page.quiz.queue, page.quiz.hold, continues=True))

    def follow_board(self) -> None:
        """After an undo or redo, which may have been that of a page's turn."""
        nearby = (self._open, self._open - 1, self._open + 1)
        self._open = next(filter(self._is_on_board, nearby), self._open)

    def _is_on_board(self, index: int) -> bool:
        return 0 <= index < len(self.pages) and tuple(self.pages[index].board[::-1]) == self._level.board.rows

    def draw(self, canvas: Canvas, well: Canvas) -> None:
        if not self.pages:
            return
        page = self.pages[self._open]
        if self._is_on_board(self._open):
            draw_cells(well, f"tile.{page.letter}", page.cells, alpha=0.4)
        lines = wrapped(canvas, page.comment[:400], _WIDTH - 36, 16)[:_MOST_LINES] if page.comment else []
        height = 56 + _LINE_HEIGHT * len(lines)
        card = Box(_LEFT, _BOTTOM - height, _WIDTH, height)
        panel(canvas, card)
        canvas.text(f"Page {self._open + 1} of {len(self.pages)}", card.x + 18, card.y + 26, SMALL, "dim")
        for row, line in enumerate(lines):
            canvas.text(line, card.x + 18, card.y + 54 + _LINE_HEIGHT * row, 16, face="body")
