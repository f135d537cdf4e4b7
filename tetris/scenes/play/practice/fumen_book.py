"""Copying a position as a fumen, and paging through a pasted fumen in Practice."""

from collections.abc import Callable
from functools import lru_cache

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Bookmark, Command, SetBoard, SetQueue
from tetris.engine.text.words import tr
from tetris.game.formats import fumen
from tetris.game.layout import draw_cells
from tetris.game.level import Level
from tetris.game.sandbox import Sandbox
from tetris.play.positions import fumen_of, suits_fumen
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import SMALL, panel, wrapped

_LEFT, _BOTTOM, _WIDTH = 28, 680, 264
_MOST_LINES, _LINE_HEIGHT = 7, 22


def copy_fumen(shell: Shell, host: Host, level: Level) -> None:
    try:
        host.set_clipboard(fumen_of(level))
        shell.notices.flash(tr("The board, hold and queue are copied, as a fumen."))
    except ValueError as error:
        shell.notices.flash(tr("Not copied: {error}.", error=error))


@lru_cache(maxsize=4)
def _pages_of(text: str) -> list[fumen.FumenPage]:
    """Return no pages for invalid text, which an edited replay may hold."""
    try:
        return fumen.decode(text)
    except ValueError:
        return []


class FumenBook:
    """A fumen book turns the pages of a pasted fumen.

    The sandbox stores the current page, so it is recorded, undone and resumed with the board.
    """

    def __init__(self, sandbox: Sandbox, edit: Callable[[Command], None]) -> None:
        self._sandbox, self._edit = sandbox, edit

    @property
    def pages(self) -> list[fumen.FumenPage]:
        return _pages_of(self._sandbox.fumen)

    def load(self, text: str, page: int = 0) -> None:
        """Open a fumen. If the text is not one, raise ValueError and change nothing."""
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
        title = tr("Page {index} of {count}", index=index + 1, count=len(self.pages))
        canvas.text(title, card.x + 18, card.y + 26, SMALL, "dim")
        for row, line in enumerate(lines):
            canvas.text(line, card.x + 18, card.y + 54 + _LINE_HEIGHT * row, 16, face="body")
