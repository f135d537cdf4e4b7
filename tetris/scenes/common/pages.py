"""A scene with a row of tabs above the open page."""

from collections.abc import Callable, Sequence
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted, PointerDown, PointerMoved
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import centered_paragraph, panel
from tetris.ui.widgets.menu import GridMenu, ListMenu, Menu
from tetris.ui.widgets.tabs import Tab, Tabs

Shortcuts = dict[str, tuple[str, Callable[[], object]]]
"""This holds a label and a callback for each of some menu keys."""

_ADVICE_HEIGHT = 56


class Page:
    """A page is a panel with a menu, a line of advice, and anything else that a subclass draws."""

    card = content = Box()

    def __init__(self, tab: Tab, menu: Menu, note: str = "") -> None:
        self.tab, self.menu, self._note = tab, menu, note

    def arrange(self, box: Box) -> None:
        """By default, the card fills the box, and a list fills the card above the advice."""
        self.card, self.content = box, box.inset(12).split_bottom(_ADVICE_HEIGHT - 12)[0]
        if isinstance(self.menu, ListMenu):
            self.menu.place(self.content)

    @property
    def advice(self) -> tuple[str, str]:
        """Return a line of help about the focused row, and its colour."""
        return (self.menu.current.tip if self.menu.items else "") or self._note, "dim"

    @property
    def mood(self) -> Mood:
        return Mood()

    @property
    def captures_input(self) -> bool:
        """Return whether input goes to `handle` instead of the menus."""
        return self.is_playing_trial

    @property
    def is_playing_trial(self) -> bool:
        """Return whether the player is playing the page's trial game."""
        return False

    def shortcuts(self) -> Shortcuts:
        """Return the menu keys that have a job on this page. They come before the keys' usual jobs."""
        return {}

    def handle(self, event: Input) -> None:
        """Handle an event while the page captures input."""

    def point(self, event: Input) -> bool:
        """Take a mouse event, and return whether the pointer is on one of the page's items."""
        is_on_item = isinstance(event, PointerMoved | PointerDown) and self.menu.item_at(event) is not None
        self.menu.point(event)
        return is_on_item

    def update(self, seconds: float) -> None:
        """Advance the page while it is open."""

    def draw(self, canvas: Canvas, active: bool) -> None:
        """Draw the page. It is `active` unless the tabs have the focus."""
        panel(canvas, self.card, alpha=0.88)
        self.draw_extras(canvas)
        self.menu.draw(canvas.child(0, 0, alpha=0.35 if self.is_playing_trial else 1), active)
        advice, color = self.advice
        centered_paragraph(canvas, advice, self.card.split_bottom(_ADVICE_HEIGHT)[1].inset(28, 5), color, 18)

    def draw_extras(self, canvas: Canvas) -> None:
        """Draw whatever the page shows besides its menu."""


class PagedScene(MenuScene):
    """A paged scene has a tab for each page. Up from a page's first row leads to the tabs."""

    def __init__(self, shell: Shell, title: str, pages: Sequence[Page]) -> None:
        super().__init__(shell)
        self._title, self.pages = title, pages
        self.tabs = Tabs([page.tab for page in pages], self._focus_tabs)
        self._tab_menu = GridMenu([self.tabs], shell.audio.play)
        self.enter_page()

    @property
    def page(self) -> Page:
        return self.pages[self.tabs.index]

    def _focus_tabs(self) -> None:
        self.menu = self._tab_menu

    def enter_page(self) -> None:
        self.menu = self.page.menu if self.page.menu.items else self._tab_menu

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        if self.menu is not self._tab_menu:  # The page may have changed its menu.
            self.enter_page()
        tabs, box = self.body.split_top(56, 10)
        self._tab_menu.boxes = [tabs]
        self.page.arrange(box)

    @property
    def mood(self) -> Mood:
        return self.page.mood

    @property
    def takes_every_key(self) -> bool:
        return self.page.captures_input and not self.page.is_playing_trial

    def handle(self, event: Input) -> None:
        if self.page.captures_input:
            self.page.handle(event)
        else:
            super().handle(event)

    def act(self, action: str) -> None:
        is_on_tabs = self.menu is self._tab_menu
        if shortcut := self.page.shortcuts().get(action):
            self.enter_page()
            shortcut[1]()
        elif is_on_tabs and action in ("up", "down", "select"):
            self.shell.audio.play("menu_move")
            self.enter_page()
            if action != "select":
                self.menu.focus(len(self.menu.items) if action == "up" else 0)
        elif (action == "up" and self.menu.is_at_top) or (action == "down" and self._is_at_end):
            self.shell.audio.play("menu_move")
            self._focus_tabs()
        elif (
            action in ("left", "right")
            and isinstance(self.menu, ListMenu)
            and not self.menu.current.adjustable
        ):
            self._tab_menu.act(action)
        else:
            super().act(action)

    @property
    def _is_at_end(self) -> bool:
        return self.menu.index == len(self.menu.items) - 1

    def point(self, event: Input) -> None:
        if self.page.point(event):
            self.enter_page()
        elif isinstance(event, PointerDown):
            self._tab_menu.point(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.page.update(seconds)

    def hints(self) -> list[Hint]:
        if self.page.is_playing_trial:
            return [
                Hint(self.shell.keys.leave_key, tr("Stop trying"), partial(self.page.handle, Interrupted()))
            ]
        labels = {"back": tr("Back")} | {
            action: label for action, (label, _) in self.page.shortcuts().items()
        }
        return [self.hint_for(action, label) for action, label in labels.items()]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._title)
        self._tab_menu.draw(canvas, self.menu is self._tab_menu)
        self.page.draw(canvas, self.menu is not self._tab_menu)
