"""A scene with a list of pages beside the current page."""

from collections.abc import Sequence
from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.common.two_panes import TwoPaneScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import MARGIN, Box, heading, panel, wrapped_within
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.menu import Menu

CARD = Box(350, 106, 840, 546)
WIDE = Box(CARD.x + 10, CARD.y + 12, CARD.width - 20, 490)


class Page:
    """A page is a titled menu in a paged scene, with anything that it draws beside that menu."""

    card = CARD
    first_row = 0
    """This row gets the focus when the page is entered."""

    def __init__(self, title: str, menu: Menu, note: str = "") -> None:
        self.title, self.menu, self._note = title, menu, note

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

    def handle(self, event: Input) -> None:
        """Handle an event while the page captures input."""

    def update(self, seconds: float) -> None:
        """Advance the page while it is shown."""

    def draw(self, canvas: Canvas) -> None:
        """Draw whatever the page shows beside its menu."""


class PagedScene(TwoPaneScene):
    """A paged scene lists its pages on the left and shows the selected one on the right."""

    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__(shell)
        self._title = title

    def show_pages(self, pages: Sequence[Page], first: int = 0) -> None:
        self._pages = pages
        entries = [Action(page.title, self.enter_page) for page in pages]
        self.menu = self.entries = Menu(
            entries, Box(MARGIN, 106, 240, 546), self.shell.audio.play, min(50, 546 // len(pages))
        )
        self.entries.focus(first)

    def enter_page(self) -> None:
        super().enter_page()
        self.page.focus(self._shown.first_row)

    @property
    def _shown(self) -> Page:
        return self._pages[self.entries.index]

    @property
    def page(self) -> Menu:
        return self._shown.menu

    @property
    def mood(self) -> Mood:
        return self._shown.mood

    @property
    def takes_every_key(self) -> bool:
        return self._shown.captures_input and not self._shown.is_playing_trial

    def handle(self, event: Input) -> None:
        if self._shown.captures_input:
            self._shown.handle(event)
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shown.update(seconds)

    def hints(self) -> list[Hint]:
        if self._shown.is_playing_trial:
            stop = partial(self._shown.handle, Interrupted())
            return [Hint(self.shell.keys.leave_key, tr("Stop trying"), stop)]
        return super().hints()

    def draw_content(self, canvas: Canvas) -> None:
        card = self._shown.card
        panel(canvas, self.entries.filled_box.inset(-2))
        panel(canvas, card, alpha=0.86)
        self._shown.draw(canvas)
        heading(canvas, self._title)
        self.draw_panes(canvas.child(0, 0, alpha=0.35 if self._shown.is_playing_trial else 1))
        advice, color = self._shown.advice
        lines, size = wrapped_within(canvas, [advice], card.width - 64, 16, 2)
        for row, line in enumerate(reversed(lines)):
            canvas.text(line, card.x + 32, card.bottom - 22 - 1.3 * size * row, size, color, face="body")
