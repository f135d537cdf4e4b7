"""A vertical menu."""

from collections.abc import Callable, Sequence

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Pointer, PointerDown, PointerMoved, PointerUp, Scrolled
from tetris.ui.widgets.basics import Box
from tetris.ui.widgets.items import PADDING, Item


class Menu:
    """A menu is a column of items that is worked by keys or mouse, and scrolls if its box is too short."""

    def __init__(
        self, items: Sequence[Item], box: Box, sound: Callable[[str], None], row_height: float = 50
    ) -> None:
        self.items = items
        self.box = box
        self.index = 0
        self._sound = sound
        self._row_height = row_height
        self._rows = int(box.height // row_height)
        self._first = 0
        self._dragging = False
        self._highlight = 0.0
        """The highlight is drawn at this row, which glides towards `index`."""

    @property
    def current(self) -> Item:
        return self.items[self.index]

    @property
    def filled_box(self) -> Box:
        return self.box._replace(height=min(self._rows, len(self.items)) * self._row_height)

    def row_box(self, index: float) -> Box:
        top = self.box.y + (index - self._first) * self._row_height
        return Box(self.box.x, top, self.box.width, self._row_height)

    def focus(self, index: int) -> None:
        """Move the focus to this row, or to the nearest one that exists."""
        self.index = index = max(0, min(index, len(self.items) - 1))
        self._first = min(max(self._first, index - self._rows + 1), index)
        self._highlight = min(max(self._highlight, index - 1, self._first), index + 1)

    def replace_items(self, items: Sequence[Item]) -> None:
        """Replace the items. The focus stays on the same label, even if rows above it come or go."""
        labels, before = [item.label for item in items], self.current.label if self.items else None
        self.items, self._first = items, max(0, min(self._first, len(items) - self._rows))
        self.focus(labels.index(before) if before in labels else self.index)

    def act(self, action: str, steps: int = 1) -> None:
        """Act on "up", "down", "left", "right" or "select"."""
        self._dragging = False
        if not self.items:
            return
        if action in ("up", "down"):
            self._move_to((self.index + (1 if action == "down" else -1)) % len(self.items))
        elif action in ("left", "right") and self.current.adjust(steps if action == "right" else -steps):
            self._sound("menu_move")
        elif action == "select" and self.current.select():
            self._sound("menu_select")

    def row_at(self, point: Pointer) -> int | None:
        row = int((point.y - self.box.y) // self._row_height)
        inside = self.box.holds(point) and row < min(self._rows, len(self.items) - self._first)
        return self._first + row if inside else None

    def point(self, event: Input) -> None:
        if isinstance(event, PointerUp):
            self._dragging = False
        elif isinstance(event, PointerMoved) and self._dragging:
            self.current.drag(self._content(self.index), event.x)
        elif isinstance(event, Scrolled) and self.items:
            self._first = max(0, min(self._first + event.steps, len(self.items) - self._rows))
            self._move_to(min(max(self.index, self._first), self._first + self._rows - 1))
        elif isinstance(event, PointerMoved | PointerDown) and (row := self.row_at(event)) is not None:
            self._move_to(row)
            if isinstance(event, PointerDown) and self.current.click(self._content(row), event.x):
                self._dragging = self.current.adjustable
                self._sound("menu_select")

    def update(self, seconds: float) -> None:
        self._highlight += (self.index - self._highlight) * min(1.0, seconds * 28)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        if self.items and active:
            glow = self.row_box(self._highlight).inset(2)
            canvas.rectangle(*glow, "accent", 0.14, radius=9)
            canvas.rectangle(*glow, "accent", 0.75, radius=9, outline=1.5)
        for index in range(self._first, min(len(self.items), self._first + self._rows)):
            self.items[index].draw(canvas, self._content(index), active and index == self.index)
        if len(self.items) > self._rows:
            unit = self._rows * self._row_height / len(self.items)
            thumb = max(16, unit * self._rows)
            travel = (self._rows * self._row_height - thumb) * self._first / (len(self.items) - self._rows)
            canvas.rectangle(self.box.right + 4, self.box.y + travel, 4, thumb, "dim", 0.7, radius=2)

    def _content(self, index: int) -> Box:
        row = self.row_box(index)
        return Box(row.x + PADDING, row.y, row.width - 2 * PADDING, row.height)

    def _move_to(self, index: int) -> None:
        if index != self.index:
            self._sound("menu_move")
        self.focus(index)
