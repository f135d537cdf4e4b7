"""The row that steps through score tables."""

from collections.abc import Callable, Sequence

from tetris.engine.canvas import Canvas
from tetris.profile.games.record import Table
from tetris.profile.games.records import Records
from tetris.ui.widgets.basics import MEDIUM, Box
from tetris.ui.widgets.items import Item


class TableChoice(Item):
    """A table choice is a menu row that steps through the score tables."""

    adjustable = True

    def __init__(
        self, records: Records, tables: Sequence[Table], table: Table, put: Callable[[Table], None]
    ) -> None:
        self.label, self._put = records.title(table), put
        self._tables = list(tables) if table in tables else [table, *tables]
        self._index = self._tables.index(table)

    def adjust(self, steps: int) -> bool:
        self._put(self._tables[(self._index + (1 if steps > 0 else -1)) % len(self._tables)])
        return True

    def select(self) -> bool:
        return self.adjust(1)

    def click(self, box: Box, x: float) -> bool:
        return self.adjust(-1 if x < box.center[0] else 1)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.text(self.label, *box.center, MEDIUM, align="center", room=box.width - 60)
        for arrow, x in (("‹", box.x + 6), ("›", box.right - 6)):
            canvas.text(arrow, x, box.center[1], MEDIUM, "accent" if focused else "dim", align="center")
