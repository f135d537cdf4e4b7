"""A scene with one list of rows."""

from collections.abc import Callable, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import centered_paragraph, panel
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import ListMenu

_WIDEST, _TIP_HEIGHT = 900, 76


class OptionsScene(MenuScene):
    """An options scene lists some rows above the focused one's tip, and asks for them anew in each frame."""

    menu: ListMenu

    def __init__(
        self,
        shell: Shell,
        title: str,
        rows: Callable[[], Sequence[Item]],
        note: str = "",
        row_height: int = 58,
    ) -> None:
        super().__init__(shell)
        self._title, self._rows, self._note = title, rows, note
        self.menu = ListMenu(rows(), shell.audio.play, row_height)

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        card = self.body.centered(min(self.body.width, _WIDEST), self.body.height)
        self.menu.place(card.inset(12).split_bottom(_TIP_HEIGHT)[0])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.menu.replace_items(self._rows())

    @property
    def tip(self) -> str:
        return self.menu.current.tip if self.menu.items else ""

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._title, self._note)
        rows = self.menu.filled_box
        tip = rows._replace(y=rows.bottom + 6, height=_TIP_HEIGHT - 6)
        panel(canvas, rows._replace(height=rows.height + _TIP_HEIGHT).inset(-12), alpha=0.88)
        self.menu.draw(canvas)
        centered_paragraph(canvas, self.tip, tip.inset(22, 0), "dim", 19)
