"""A dialog that asks the player a question."""

from collections.abc import Callable, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH
from tetris.engine.text.files import escaped
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import LARGE, panel, paragraphs
from tetris.ui.widgets.items import Action, Item
from tetris.ui.widgets.menu import ListMenu

_WIDTH, _PADDING = 820, 40
_LINE, _MOST_LINES, _ROW = 29, 5, 50


def answer(shell: Shell, label: str, run: Callable[[], object], key: str = "") -> Action:
    """Make a menu row that closes its scene and then calls `run`."""

    def close_and_run() -> None:
        shell.scenes.pop()
        run()

    return Action(label, close_and_run, key)


class QuestionScene(MenuScene):
    """A question scene is a dialog with a few lines of text and a menu of answers."""

    def __init__(self, shell: Shell, title: str, lines: Sequence[str], answers: Sequence[Item]) -> None:
        """The first answer has the focus, so make it the harmless one."""
        super().__init__(shell)
        self.ask(title, lines, answers)

    def ask(self, title: str, lines: Sequence[str], answers: Sequence[Item]) -> None:
        self._title, self._lines = title, lines
        text_height = 96 + _LINE * min(_MOST_LINES, len(lines) + 1)
        height = text_height + _ROW * len(answers) + 28
        self._card = card = Box((STAGE_WIDTH - _WIDTH) / 2, (STAGE_HEIGHT - 40 - height) / 2, _WIDTH, height)
        area = Box(card.x + 18, card.y + text_height, _WIDTH - 36, _ROW * len(answers))
        self.menu = self._answers = ListMenu(answers, self.shell.audio.play, _ROW)
        self._answers.place(area)

    def is_still(self, focused: bool) -> bool:
        return super().is_still(focused=False)

    def draw_content(self, canvas: Canvas) -> None:
        card, width = self._card, _WIDTH - 2 * _PADDING
        panel(canvas, card, alpha=0.92)
        canvas.text(self._title, card.x + _PADDING, card.y + 48, LARGE, room=width)
        top = card.y + 96
        box = Box(card.x + _PADDING, top, width, self._answers.box.y - 18 - top)
        paragraphs(canvas, list(map(escaped, self._lines)), box)
        self.menu.draw(canvas)
