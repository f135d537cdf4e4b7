"""A scene with tabs along the top, one tab's entries on the left, and a card on the right."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.input import Input, PointerDown
from tetris.engine.text.words import tr
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.common.two_panes import TwoPaneScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import LARGE, MARGIN, Box, heading, panel, paragraph
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.medal import draw_medal
from tetris.ui.widgets.menu import Menu
from tetris.ui.widgets.tabs import Tabs

TABS = Box(MARGIN, 100, STAGE_WIDTH - 2 * MARGIN, 40)
CARD = Box(590, 152, 600, 500)
TEXT = Box(CARD.x + 30, CARD.y + 42, 262, 200)
_ROW_HEIGHT, _MOST_ROWS = 38, 6
_LIST = Box(MARGIN, 154, 484, 497)


class DetailCard:
    """A detail card describes the selected entry. Subclasses add a picture and a menu to its text."""

    text_width = CARD.width - 60

    def __init__(self, shell: Shell, title: str, text: str, emblem: str = "8") -> None:
        self._title, self._text, self._emblem = title, text, emblem
        self.menu = Menu([], CARD._replace(height=_MOST_ROWS * _ROW_HEIGHT), shell.audio.play, _ROW_HEIGHT)

    def set_rows(self, rows: Sequence[Item], spare_rows: int = 0) -> None:
        """Put menu rows at the bottom of the card, so that the picture gets the remaining space.

        `spare_rows` leaves room for rows that a choice may add, so that none moves from under the pointer.
        """
        height = min(len(rows) + spare_rows, _MOST_ROWS) * _ROW_HEIGHT
        self.menu.items = rows
        self.menu.box = Box(CARD.x + 10, CARD.bottom - 10 - height, CARD.width - 20, height)

    @property
    def content_bottom(self) -> float:
        """Return the y at which the space for the text and the picture ends."""
        return self.menu.box.y if self.menu.items else CARD.bottom

    @property
    def picture(self) -> Box:
        return Box(CARD.right - 300, CARD.y + 8, 292, self.content_bottom - CARD.y - 16)

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        size = LARGE if canvas.text_width(self._title, LARGE) <= self.text_width else 20
        canvas.text(self._title, TEXT.x, TEXT.y, size, f"piece.{self._emblem}", room=self.text_width + 20)
        paragraph(
            canvas, self._text, TEXT.x, TEXT.y + 42, self.text_width, size=16, bottom=self.content_bottom - 20
        )


@dataclass
class Entry(Item):
    """An entry is one row of a browser's list, and it builds the card that describes it."""

    label: str
    about: str
    emblem: str
    make_card: Callable[[], DetailCard]
    badge: Callable[[], str] = str
    run: Callable[[], object] | None = None
    """This is called when the entry is chosen. By default, the focus moves into the card."""
    medal: Callable[[], int] = int

    def select(self) -> bool:
        if self.run:
            self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        x, y, badge = box.x + 42, box.center[1], self.badge()
        canvas.sprite(f"tile.{self.emblem}", box.x - 6, y - 16, 32, 32)
        right = box.right
        if medal := self.medal():
            draw_medal(canvas, medal, right - 11, y - 12, 11)
            right -= 30
        room = right - x - canvas.text_width(badge, 16) - 12
        canvas.text(self.label, x, y - 12, 18, room=room)
        canvas.text(badge, right, y - 12, 16, "gold", align="right")
        canvas.text(self.about, x, y + 13, 15, "dim", face="body", room=box.right - x)


class BrowserScene(TwoPaneScene):
    """A browser scene shows tabs, lists the open tab's entries, and has a card for the selected one."""

    def __init__(self, shell: Shell, title: str, tabs: Sequence[str]) -> None:
        super().__init__(shell)
        self._title, self.tabs = title, Tabs(tabs, TABS)
        self._card: tuple[Entry, DetailCard] | None = None

    @abstractmethod
    def entries_of(self, tab: str) -> list[Entry]: ...

    def open_tab(self, tab: int, row: int = 0) -> None:
        self.tabs.index = tab
        self._entries = self.entries_of(self.tabs.titles[tab])
        for entry in self._entries:
            entry.run = entry.run or self.enter_page
        self.menu = self.entries = Menu(self._entries, _LIST, self.shell.audio.play, row_height=71)
        self.entries.focus(row)

    def forget_card(self) -> None:
        if self.menu is self.entries:
            self._card = None

    @property
    def card(self) -> DetailCard:
        entry = self._entries[self.entries.index]
        if not self._card or self._card[0] is not entry:
            self._card = entry, entry.make_card()
        return self._card[1]

    @property
    def page(self) -> Menu:
        return self.card.menu

    def act(self, action: str) -> None:
        if action in ("left", "right") and self.menu is self.entries:
            self.shell.audio.play("menu_move")
            self.open_tab(self.tabs.beside(action))
        else:
            super().act(action)

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown) and (tab := self.tabs.tab_at(event)) is not None:
            self.shell.audio.play("menu_move")
            self.open_tab(tab)
        else:
            super().point(event)

    def hints(self) -> list[Hint]:
        more = self.hint_for("right", tr("More"))
        return [*super().hints(), more] if self.menu is self.entries else super().hints()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.card.update(seconds)

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, CARD)
        panel(canvas, self.entries.filled_box.inset(-2))
        heading(canvas, self._title)
        self.tabs.draw(canvas)
        self.card.draw(canvas)
        self.draw_panes(canvas)
