"""A menu row with columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Align, Canvas, Face
from tetris.ui.widgets.items import Item

_GAP = 18


class Column(NamedTuple):
    """A column gives the share of the width, and the text style, of one cell in each row of a table."""

    share: float
    color: str = "text"
    face: Face = "body"
    align: Align = "left"


@dataclass
class TableRow(Item):
    """A table row is a menu item that shows a text in each column, and calls `run` when selected."""

    columns: Sequence[Column]
    cells: Sequence[str]
    run: Callable[[], object]

    def __post_init__(self) -> None:
        self.label = " ".join(self.cells)

    def select(self) -> bool:
        self.run()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        left, unit = box.x, (box.width + _GAP) / sum(column.share for column in self.columns)
        for (share, color, face, align), text in zip(self.columns, self.cells, strict=True):
            width = share * unit - _GAP
            x = left + (width if align == "right" else 0)
            canvas.text(text, x, box.center[1], 19, color, align=align, face=face, room=width)
            left += share * unit


class LazyRows(Sequence[Item]):
    """This list makes a row only when it is looked at, so a table of any length opens at once."""

    def __init__(self, length: int, make: Callable[[int], Item]) -> None:
        self._length, self._make = length, make

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> Item:  # type: ignore[override]
        return self._make(range(self._length)[index])
