"""The layout of a scene in which a game is set up."""

from abc import abstractmethod
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.scenes.common.menu_scene import MenuScene
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, panel
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import GridMenu

_NARROWEST_CHIP = 136
# These heights are in rows.
_BUTTONS, _CHIPS_TITLE, _TIP = 1.5, 0.7, 1.7


class StartScene(MenuScene):
    """A start scene has a showcase beside a panel of buttons, rows, chips and a tip, from the top down."""

    menu: GridMenu
    chips_title = ""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def description(self) -> str:
        """Return the text to show while the focused item has no tip."""

    @abstractmethod
    def buttons(self) -> list[Item]: ...

    @abstractmethod
    def rows(self) -> list[Item]: ...

    @abstractmethod
    def chips(self) -> list[Item]: ...

    @abstractmethod
    def draw_showcase(self, canvas: Canvas, box: Box) -> None: ...

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        buttons, rows, chips = self.buttons(), self.rows(), self.chips()
        self.menu.replace_items([*buttons, *rows, *chips])
        self._showcase, self._panel = self.body.split(0.46 if self.body.is_tall else 0.37, GUTTER)
        box = self._panel.inset(14)
        columns = 5 if box.width >= 5 * _NARROWEST_CHIP and len(chips) > 6 else 3
        chip_rows, chips_title = ceil(len(chips) / columns), _CHIPS_TITLE if chips else 0
        row = min(58, box.height / (_BUTTONS + len(rows) + chips_title + chip_rows + _TIP))
        buttons_box, box = box.split_top(_BUTTONS * row - 6, 6)
        rows_box, box = box.split_top(len(rows) * row)
        self._chips_title, box = box.split_top(chips_title * row)
        chips_box, self._tip = box.split_top(min(chip_rows * 92, box.height - _TIP * row))
        self.menu.boxes = [
            *buttons_box.grid(len(buttons), len(buttons), 6),
            *rows_box.grid(len(rows), 1),
            *chips_box.grid(len(chips), columns),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.title)
        panel(canvas, self._showcase, alpha=0.7)
        panel(canvas, self._panel, alpha=0.88)
        self.draw_showcase(canvas, self._showcase)
        if (title := self._chips_title).height:
            canvas.text(self.chips_title, title.x + 22, title.center[1] + 3, 16, "accent")
        self.menu.draw(canvas)
        centered_paragraph(
            canvas, self.menu.current.tip or self.description, self._tip.inset(16, 2), "dim", 19
        )
