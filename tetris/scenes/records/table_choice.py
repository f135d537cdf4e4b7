"""The row that steps through score tables."""

from collections.abc import Callable, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.game.rules.options import Option
from tetris.profile.games.record import Table
from tetris.profile.games.records import Records
from tetris.ui.widgets.basics import MEDIUM
from tetris.ui.widgets.items import Choice


class TableChoice(Choice):
    """A table choice is a menu row that steps through the score tables."""

    def __init__(
        self, records: Records, tables: Sequence[Table], table: Table, put: Callable[[Table], None]
    ) -> None:
        choices = list(tables) if table in tables else [table, *tables]
        super().__init__(Option("table", records.title(table), choices, table), lambda: table, put)

    def click(self, box: Box, x: float) -> bool:
        return self.adjust(-1 if x < box.center[0] else 1)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.text(self.label, *box.center, MEDIUM, align="center", room=box.width - 60)
        for arrow, x in (("‹", box.x + 6), ("›", box.right - 6)):
            canvas.text(arrow, x, box.center[1], MEDIUM, "accent" if focused else "dim", align="center")
