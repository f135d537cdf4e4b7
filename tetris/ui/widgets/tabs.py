"""A row of tabs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.ui.widgets.blocks import block, focus_rim
from tetris.ui.widgets.items import Item

_SIZES, _SIZES_WITH_ICONS = (18, 16, 15, 14, 13), (18, 16, 15)
_ICON_INDENT, _MARGIN = 34, 12


class Tab(NamedTuple):
    """A tab has a title and a pictogram."""

    title: str
    icon: str = ""


class Tabs(Item):
    """This item is a row of equally wide tabs, of which Left, Right or a click opens one."""

    adjustable, padding, label = True, 0, ""

    def __init__(self, tabs: Sequence[Tab], opened: Callable[[], object]) -> None:
        self._tabs, self._opened = tabs, opened
        self.index = 0

    @property
    def titles(self) -> list[str]:
        return [tab.title for tab in self._tabs]

    def open(self, index: int) -> bool:
        self.index = index % len(self._tabs)
        self._opened()
        return True

    def adjust(self, steps: int) -> bool:
        return self.open(self.index + (1 if steps > 0 else -1))

    def click(self, box: Box, x: float) -> bool:
        return self.open(int((x - box.x) / box.width * len(self._tabs)))

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        """Draw nothing, since the open tab shows the focus."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.rectangle(*box, "card", 0.88, radius=16)
        boxes = box.grid(len(self._tabs), len(self._tabs))
        size, has_icons = self._title_style(canvas, box.width / len(self._tabs))
        for index, ((title, icon), tab) in enumerate(zip(self._tabs, boxes, strict=True)):
            is_open, (x, y) = index == self.index, tab.center
            color = "panel" if is_open else "text"
            if is_open:
                y = block(canvas, tab, "gold" if focused else "piece.I").center[1]
                if focused:
                    focus_rim(canvas, tab.inset(2))
            indent = _ICON_INDENT if icon and has_icons else 0
            if indent:
                left = x - (canvas.text_width(title, size) + indent) / 2
                canvas.picture(f"icons/{icon}", Box(left, y - 13, 26, 26), tint=color)
            canvas.text(title, x + indent / 2, y, size, color, align="center", room=tab.width - _MARGIN)

    def _title_style(self, canvas: Canvas, width: float) -> tuple[int, bool]:
        """Return one size for every title, and whether the pictograms fit beside them."""

        def largest(sizes: Sequence[int], room: float) -> int | None:
            fitting = (s for s in sizes if all(canvas.text_width(each, s) <= room for each in self.titles))
            return next(fitting, None)

        if size := largest(_SIZES_WITH_ICONS, width - _MARGIN - _ICON_INDENT):
            return size, True
        return largest(_SIZES, width - _MARGIN) or _SIZES[-1], False
