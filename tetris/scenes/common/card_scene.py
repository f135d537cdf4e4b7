"""A scene that offers a few large cards."""

from abc import abstractmethod
from collections.abc import Sequence
from math import ceil, log

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import GridMenu

CARD_GAP = 22
_BEST_ASPECT = 1.15


def card_boxes(box: Box, count: int) -> list[Box]:
    """Divide a box into the grid whose cells have the best shape, and which leaves the fewest empty."""

    def badness(columns: int) -> float:
        rows = ceil(count / columns)
        return abs(log(box.width / columns / (box.height / rows) / _BEST_ASPECT)) + 0.4 * (
            rows * columns - count
        )

    return box.grid(count, min(range(1, count + 1), key=badness), CARD_GAP)


class CardScene(MenuScene):
    """A card scene fills the window with a grid of cards, which it makes again whenever it is shown."""

    menu: GridMenu

    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__(shell)
        self._title = title

    @abstractmethod
    def cards(self) -> Sequence[Item]: ...

    def shown(self) -> None:
        super().shown()
        self.menu.replace_items(self.cards())

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        self.menu.boxes = self.place_cards(self.body.inset(0, 6))

    def place_cards(self, box: Box) -> Sequence[Box]:
        return card_boxes(box, len(self.menu.items))

    @property
    def mood(self) -> Mood:
        return Mood(brightness=0.85)

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("select", tr("Select"))]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._title)
        self.menu.draw(canvas)
