"""A scene with a list on the left and, on the right, a menu for the list's current entry."""

from abc import abstractmethod

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown, PointerMoved
from tetris.scenes.common.menu_scene import MenuScene
from tetris.ui.widgets.menu import Menu


class TwoPaneScene(MenuScene):
    """A two-pane scene moves the focus between a list of entries and the selected entry's menu."""

    entries: Menu

    @property
    @abstractmethod
    def page(self) -> Menu: ...

    def enter_page(self) -> None:
        if self.page.items:
            self.menu = self.page
            self.menu.focus(0)

    def back(self) -> None:
        if self.menu is self.entries:
            super().back()
        else:
            self.shell.audio.play("menu_back")
            self.menu = self.entries

    def act(self, action: str) -> None:
        if action == "right" and self.menu is self.entries:
            self.enter_page()
        elif action == "left" and self.menu is not self.entries and not self.menu.current.adjustable:
            self.back()
        else:
            super().act(action)

    def point(self, event: Input) -> None:
        if isinstance(event, PointerMoved | PointerDown) and self.page.row_at(event) is not None:
            self.menu = self.page
        elif isinstance(event, PointerDown) and self.entries.row_at(event) is not None:
            self.menu = self.entries
        super().point(event)

    def draw_panes(self, canvas: Canvas) -> None:
        if self.menu is not self.entries:
            canvas.rectangle(*self.entries.row_box(self.entries.index).inset(2), "white", 0.08, radius=9)
        self.entries.draw(canvas, self.menu is self.entries)
        self.page.draw(canvas, self.menu is not self.entries)
