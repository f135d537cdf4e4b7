"""The hold box."""

from tetris.engine.canvas import Canvas
from tetris.engine.component import Component
from tetris.game.layout import draw_in_slot
from tetris.game.rules.shapes import GREY, Shape


class Hold(Component):
    """The hold keeps one piece that the player has set aside for later."""

    def __init__(self, shape: Shape | None = None) -> None:
        self.shape = shape
        self.used = False
        """The hold can be used only once between locks."""

    def swap(self, shape: Shape) -> Shape | None:
        held, self.shape, self.used = self.shape, shape, True
        return held

    def take(self) -> Shape | None:
        held, self.shape = self.shape, None
        return held

    def allow_again(self) -> None:
        self.used = False

    def draw(self, canvas: Canvas) -> None:
        if self.shape:
            draw_in_slot(canvas, self.shape, 0, GREY if self.used else "")
