"""A pasted fumen in Practice: its pages, and the one that is open."""

from collections.abc import Callable
from functools import lru_cache

from tetris.engine.canvas import Canvas
from tetris.engine.commands import Bookmark, Command, SetBoard, SetQueue
from tetris.engine.text.words import tr
from tetris.game.formats import fumen
from tetris.game.layout import draw_cells
from tetris.game.sandbox import Sandbox
from tetris.play.positions import suits_fumen
from tetris.ui.widgets.basics import SMALL, Box, panel, wrapped

_LEFT, _BOTTOM, _WIDTH = 28, 680, 264
_MOST_LINES, _LINE_HEIGHT = 7, 22


@lru_cache(maxsize=4)
def _pages_of(text: str) -> list[fumen.FumenPage]:
    """An edited replay may hold anything."""
    try:
        return fumen.decode(text)
    except ValueError:
        return []


class FumenBook:
    """The sandbox keeps the place, so it is recorded, undone and resumed with the board."""

    def __init__(self, sandbox: Sandbox, edit: Callable[[Command], None]) -> None:
        self._sandbox, self._edit = sandbox, edit

    @property
    def pages(self) -> list[fumen.FumenPage]:
        return _pages_of(self._sandbox.fumen)

    def load(self, text: str, page: int = 0) -> None:
        """Raises ValueError, and changes nothing, if the text is no fumen."""
        if not suits_fumen(self._sandbox):
            raise ValueError(tr("a fumen is for tetrominoes, in a well ten wide"))
        self._open_at(page, fumen.find(text).text)

    def turn(self, pages: int) -> None:
        self._open_at(self._sandbox.page + pages, None)

    def _open_at(self, index: int, text: str | None) -> None:
        pages = _pages_of(text or self._sandbox.fumen)
        if 0 <= index < len(pages):
            self._edit(SetBoard(pages[index].board))
            if quiz := pages[index].quiz:
                self._edit(SetQueue(quiz.queue, quiz.hold, continues=True))
            self._edit(Bookmark(index, text, continues=True))

    def draw(self, canvas: Canvas, well: Canvas) -> None:
        index = self._sandbox.page
        if not 0 <= index < len(self.pages):
            return
        page = self.pages[index]
        if tuple(page.board[::-1]) == self._sandbox.board.rows:
            draw_cells(well, f"tile.{page.letter}", page.cells, alpha=0.4)
        lines = wrapped(canvas, page.comment[:400], _WIDTH - 36, 16)[:_MOST_LINES] if page.comment else []
        height = 56 + _LINE_HEIGHT * len(lines)
        card = Box(_LEFT, _BOTTOM - height, _WIDTH, height)
        panel(canvas, card)
        canvas.text(
            tr("Page {index} of {count}", index=index + 1, count=len(self.pages)),
            card.x + 18,
            card.y + 26,
            SMALL,
            "dim",
        )
        for row, line in enumerate(lines):
            canvas.text(line, card.x + 18, card.y + 54 + _LINE_HEIGHT * row, 16, face="body")
