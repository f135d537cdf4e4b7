"""A vertical menu, worked by keys or mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Pointer, PointerDown, PointerMoved, Scrolled
from tetris.rules.options import Option
from tetris.ui.widgets import MEDIUM, Box, keycap

_PADDING = 22
_VALUE_WIDTH = 190


class Item:
    """One row. This base is a label that does nothing."""

    label: str

    def select(self) -> bool:
        """Act on Enter or a click, and say whether anything happened."""
        return False

    def adjust(self, steps: int) -> bool:
        """Act on Left or Right."""
        return False

    def click(self, box: Box, x: float) -> bool:
        return self.select()

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.text(self.label, box.x, box.center[1], MEDIUM, "text" if focused else "dim")


@dataclass
class Action(Item):
    label: str
    run: Callable[[], object]
    key: str = ""
    """A shortcut to show beside it."""

    def select(self) -> bool:
        self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        super().draw(canvas, box, focused)
        if self.key:
            keycap(canvas, self.key, box.right, box.center[1], "right", "dim")


class MainAction(Action):
    """The row that a menu exists for. It looks like a button even without the focus."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        area = Box(box.x - _PADDING, box.y, box.width + 2 * _PADDING, box.height).inset(2)
        canvas.rectangle(*area, "accent", 1 if focused else 0.2, radius=9)
        canvas.text(self.label, *box.center, MEDIUM, "panel" if focused else "text", align="center")


class Choice(Item):
    """Steps through the values of an option."""

    def __init__(self, option: Option, get: Callable[[], Any], put: Callable[[Any], object]) -> None:
        self.label, self._option, self._get, self._put = option.title, option, get, put

    def adjust(self, steps: int) -> bool:
        choices = self._option.choices
        index = choices.index(self._get())
        # Short lists wrap around. A long one stops at its ends, so that a held key cannot overshoot.
        wanted = (
            (index + steps) % len(choices)
            if len(choices) <= 20
            else min(max(index + steps, 0), len(choices) - 1)
        )
        self._put(choices[wanted])
        return wanted != index

    def select(self) -> bool:
        return self.adjust(1)

    def click(self, box: Box, x: float) -> bool:
        return self.adjust(-1 if 0 < box.right - _VALUE_WIDTH / 2 - x < _VALUE_WIDTH * 0.7 else 1)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        y, color = box.center[1], "text" if focused else "dim"
        canvas.text(self.label, box.x, y, 18, color, face="body")
        canvas.text(self._option.label(self._get()), box.right - _VALUE_WIDTH / 2, y, 16, align="center")
        for arrow, x in (("‹", box.right - _VALUE_WIDTH + 6), ("›", box.right - 6)):
            canvas.text(arrow, x, y, 16, "accent" if focused else "dim", align="center")


@dataclass
class Link(Item):
    """A setting with a screen of its own."""

    label: str
    value: Callable[[], str]
    run: Callable[[], object]

    def select(self) -> bool:
        self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        y = box.center[1]
        canvas.text(self.label, box.x, y, 18, "text" if focused else "dim", face="body")
        canvas.text(self.value(), box.right - _VALUE_WIDTH / 2, y, 16, align="center")
        canvas.text("→", box.right + 2, y, 16, "accent" if focused else "dim", align="right")


class Menu:
    def __init__(
        self, items: Sequence[Item], box: Box, sound: Callable[[str], None], row_height: float = 50
    ) -> None:
        """If the box is too short for the items, the menu scrolls."""
        self.items = items
        self.box = box
        self.index = 0
        self._sound = sound
        self._row_height = row_height
        self._rows = int(box.height // row_height)
        self._first = 0
        self._highlight = 0.0
        """The row at which the highlight is drawn; it glides to `index`."""

    @property
    def current(self) -> Item:
        return self.items[self.index]

    def row_box(self, index: float) -> Box:
        top = self.box.y + (index - self._first) * self._row_height
        return Box(self.box.x, top, self.box.width, self._row_height)

    def focus(self, index: int) -> None:
        self.index = index
        self._first = min(max(self._first, index - self._rows + 1), index)
        self._highlight = min(max(self._highlight, index - 1, self._first), index + 1)

    def act(self, action: str, steps: int = 1) -> None:
        """Take "up", "down", "left", "right" or "select"."""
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
        if isinstance(event, Scrolled) and self.items:
            self._first = max(0, min(self._first + event.steps, len(self.items) - self._rows))
            self._move_to(min(max(self.index, self._first), self._first + self._rows - 1))
        elif isinstance(event, PointerMoved | PointerDown) and (row := self.row_at(event)) is not None:
            self._move_to(row)
            if isinstance(event, PointerDown) and self.current.click(self._content(row), event.x):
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
        return Box(row.x + _PADDING, row.y, row.width - 2 * _PADDING, row.height)

    def _move_to(self, index: int) -> None:
        if index != self.index:
            self._sound("menu_move")
        self.focus(index)
