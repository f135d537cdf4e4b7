"""One page of the settings."""

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input
from tetris.engine.scene import Mood
from tetris.ui.widgets.basics import Box
from tetris.ui.widgets.menu import Menu

CARD = Box(350, 106, 840, 546)
WIDE = Box(CARD.x + 10, CARD.y + 12, CARD.width - 20, 490)


class Page:
    card = CARD

    def __init__(self, title: str, menu: Menu, note: str = "") -> None:
        self.title, self.menu, self._note = title, menu, note

    @property
    def advice(self) -> tuple[str, str]:
        """A line about the row in focus, and its colour."""
        return self.menu.current.tip or self._note, "dim"

    @property
    def mood(self) -> Mood:
        return Mood()

    @property
    def has_the_keys(self) -> bool:
        """Whether input goes to `handle`, and not to the menus."""
        return False

    @property
    def is_being_tried(self) -> bool:
        """Whether the keys that it has are playing a game."""
        return False

    def handle(self, event: Input) -> None:
        """Called only while the page has the keys."""

    def update(self, seconds: float) -> None:
        """Called only while the page is shown."""

    def draw(self, canvas: Canvas) -> None:
        """What it shows beside its menu."""
