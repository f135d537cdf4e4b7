"""Menus: a scrolling list, and a grid of items that are placed freely."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Pointer, PointerDown, PointerMoved, PointerUp, Scrolled
from tetris.ui.widgets.items import Item

ROW_HEIGHT = 52
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Menu(ABC):
    """A menu holds items, of which one has the focus. It is worked by keys, a gamepad or the mouse."""

    def __init__(self, items: Sequence[Item], sound: Callable[[str], None]) -> None:
        self.items = items
        self.index = 0
        self._sound = sound
        self._dragging = False

    @property
    def current(self) -> Item:
        return self.items[self.index]

    @property
    def is_at_top(self) -> bool:
        return not self.index

    @abstractmethod
    def box_of(self, index: int) -> Box: ...

    @abstractmethod
    def _visible(self) -> range:
        """Return the indexes of the items that are on screen."""

    @abstractmethod
    def _neighbour(self, action: str, steps: int) -> int:
        """Return the index to which a menu key moves the focus."""

    def focus(self, index: int) -> None:
        """Move the focus to this item, or to the nearest one that exists."""
        self.index = max(0, min(index, len(self.items) - 1))

    def replace_items(self, items: Sequence[Item]) -> None:
        """Replace the items. The focus stays on the same label, even if items before it come or go."""
        label = self.current.label if self.items else None
        same = [index for index, item in enumerate(items) if item.label == label]
        self.items = items
        self.focus(min(same, key=lambda index: abs(index - self.index), default=self.index))

    def act(self, action: str, steps: int = 1) -> None:
        """Act on a menu key. `steps` is above 1 once the key has been held for a while."""
        self._dragging = False
        if not self.items:
            return
        if action == "select":
            if self.current.select():
                self._sound("menu_select")
        elif action in ("left", "right") and self.current.adjustable:
            if self.current.adjust(steps if action == "right" else -steps):
                self._sound("menu_move")
        else:
            self._move_to(self._neighbour(action, steps))

    def item_at(self, point: Pointer) -> int | None:
        return next((index for index in self._visible() if self.box_of(index).holds(point)), None)

    def point(self, event: Input) -> None:
        if isinstance(event, PointerUp):
            self._dragging = False
        elif isinstance(event, PointerMoved) and self._dragging and self.items:
            self.current.drag(self._content(self.index), event.x)
        elif isinstance(event, PointerMoved | PointerDown) and (index := self.item_at(event)) is not None:
            self._move_to(index)
            item = self.current
            if isinstance(event, PointerDown) and item.click(self._content(index), event.x):
                self._dragging = item.adjustable
                self._sound("menu_select")

    def update(self, seconds: float) -> None:  # noqa: B027
        """Animate the focus."""

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        if self.items and active:
            self.current.draw_focus(canvas, self._focus_box)
        for index in self._visible():
            self.items[index].draw(canvas, self._content(index), active and index == self.index)

    @property
    def _focus_box(self) -> Box:
        return self.box_of(self.index)

    def _content(self, index: int) -> Box:
        return self.box_of(index).inset(self.items[index].padding, 0)

    def _move_to(self, index: int) -> None:
        before = self.index
        self.focus(index)
        if self.index != before:
            self._sound("menu_move")


class ListMenu(Menu):
    """A list menu is a column of rows, which scrolls if its box is too short."""

    def __init__(
        self, items: Sequence[Item], sound: Callable[[str], None], row_height: float = ROW_HEIGHT
    ) -> None:
        super().__init__(items, sound)
        self.box = Box(height=row_height)
        self._usual_row_height = self._row_height = row_height
        self._first = 0
        self._highlight = 0.0
        """The highlight is drawn at this row, which glides towards `index`."""

    def place(self, box: Box) -> None:
        """Put the menu in this box. Its rows grow a little in a tall box, and shrink a little to
        avoid scrolling.
        """
        usual, fitting = self._usual_row_height, box.height // max(1, len(self.items))
        self.box = box
        if fitting >= 0.82 * usual:
            self._row_height = min(fitting, usual * (1.9 if box.is_tall and box.width > 700 else 1))
        else:
            self._row_height = box.height / max(1, box.height // usual)
        self._scroll_to_focus()

    @property
    def _rows(self) -> int:
        return max(1, int(self.box.height / self._row_height + 0.001))

    @property
    def filled_box(self) -> Box:
        return self.box._replace(height=min(self._rows, len(self.items)) * self._row_height)

    def box_of(self, index: float) -> Box:
        return self.box._replace(
            y=self.box.y + (index - self._first) * self._row_height, height=self._row_height
        )

    def _visible(self) -> range:
        return range(self._first, min(len(self.items), self._first + self._rows))

    def _neighbour(self, action: str, steps: int) -> int:
        if action in ("page_up", "page_down"):
            return self.index + (self._rows if action == "page_down" else -self._rows)
        return (self.index + _DIRECTIONS.get(action, (0, 0))[1]) % len(self.items)

    def focus(self, index: int) -> None:
        super().focus(index)
        self._scroll_to_focus()
        self._highlight = min(max(self._highlight, self.index - 1, self._first), self.index + 1)

    def _scroll_to_focus(self) -> None:
        first = min(max(self._first, self.index - self._rows + 1), self.index)
        self._first = max(0, min(first, len(self.items) - self._rows))

    def point(self, event: Input) -> None:
        if isinstance(event, Scrolled) and self.items:
            self._first = max(0, min(self._first + event.steps, len(self.items) - self._rows))
            self._move_to(min(max(self.index, self._first), self._first + self._rows - 1))
        elif isinstance(event, PointerDown) and self.items and self._scroll_bar.inset(-8, 0).holds(event):
            self._move_to(int((event.y - self.box.y) / self.box.height * len(self.items)))
        else:
            super().point(event)

    def update(self, seconds: float) -> None:
        self._highlight += (self.index - self._highlight) * min(1.0, seconds * 28)

    @property
    def _focus_box(self) -> Box:
        return self.box_of(self._highlight)

    @property
    def _scroll_bar(self) -> Box:
        return Box(self.box.right + 1, self.box.y, 6, self.box.height if len(self.items) > self._rows else 0)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        super().draw(canvas, active)
        if (bar := self._scroll_bar).height:
            thumb = max(20, bar.height * self._rows / len(self.items))
            travel = (bar.height - thumb) * self._first / (len(self.items) - self._rows)
            canvas.rectangle(*bar, "white", 0.12, radius=3)
            canvas.rectangle(bar.x, bar.y + travel, bar.width, thumb, "dim", radius=3)


class GridMenu(Menu):
    """A grid menu has a box for each item, and an arrow moves the focus to the nearest box in its
    direction.
    """

    def __init__(self, items: Sequence[Item], sound: Callable[[str], None]) -> None:
        super().__init__(items, sound)
        self.boxes: Sequence[Box] = ()
        """The scene sets these when it is arranged."""

    def box_of(self, index: int) -> Box:
        return self.boxes[index] if index < len(self.boxes) else Box()

    def _visible(self) -> range:
        return range(min(len(self.items), len(self.boxes)))

    @property
    def is_at_top(self) -> bool:
        return self._nearest(0, -1) is None

    def _neighbour(self, action: str, steps: int) -> int:
        """Where nothing lies in that direction, go to the next or the previous item, so that all
        are reached.
        """
        across, down = _DIRECTIONS.get(action, (0, 0))
        nearest = self._nearest(across, down) if across or down else None
        return (self.index + across + down) % len(self.items) if nearest is None else nearest

    def _nearest(self, across: int, down: int) -> int | None:
        """Find the closest item in a direction, among those that are in line with the focused one."""
        here, found = self.box_of(self.index), []
        for index in self._visible():
            other = self.boxes[index]
            gap_x = max(other.x - here.right, here.x - other.right)
            gap_y = max(other.y - here.bottom, here.y - other.bottom)
            ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
            is_onward = (other.x - here.x) * across + (other.y - here.y) * down > 0
            if is_onward and ahead > -1 and aside < -1:
                found.append((round(ahead), index))
        return min(found)[1] if found else None
