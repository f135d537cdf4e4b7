"""A row of tabs."""

from collections.abc import Sequence

from tetris.engine.canvas import Canvas
from tetris.engine.input import Pointer
from tetris.ui.widgets.basics import Box


class Tabs:
    """This draws a row of equally wide tabs, and remembers which one is open."""

    def __init__(self, titles: Sequence[str], box: Box) -> None:
        self.titles, self._box = titles, box
        self.index = 0

    def _tab(self, index: int) -> Box:
        width = self._box.width / len(self.titles)
        return self._box._replace(x=self._box.x + index * width, width=width)

    def tab_at(self, point: Pointer) -> int | None:
        return next((index for index in range(len(self.titles)) if self._tab(index).holds(point)), None)

    def beside(self, action: str) -> int:
        """Return the index of the tab that "left" or "right" leads to."""
        return (self.index + (1 if action == "right" else -1)) % len(self.titles)

    def draw(self, canvas: Canvas) -> None:
        canvas.rectangle(self._box.x, self._box.bottom - 1, self._box.width, 1, "white", 0.14)
        for index, title in enumerate(self.titles):
            tab, chosen = self._tab(index), index == self.index
            canvas.text(
                title, *tab.center, 15, "text" if chosen else "dim", align="center", room=tab.width - 8
            )
            if chosen:
                canvas.rectangle(tab.x + 6, tab.bottom - 3, tab.width - 12, 3, "accent", radius=1.5)
