"""The view of the classic console modes."""

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr, tr_as
from tetris.game.controls.console import FULL_CHARGE, RECHARGE_FROM, ConsoleControls
from tetris.game.layout import draw_shape
from tetris.game.level import Level
from tetris.game.mechanics.piece_counts import PieceCounts
from tetris.game.modes.readouts import TetrisRate
from tetris.ui.views.figures import PLATE_UNIT
from tetris.ui.views.frames import draw_plate
from tetris.ui.views.level_view import FLOOR, GAP, LevelView
from tetris.ui.views.well import strut_length
from tetris.ui.widgets.basics import SMALL, meter

_LONG_DROUGHT = 13


class ConsoleView(LevelView):
    """A console view uses retro colours, and adds the piece counts, the drought and the DAS charge."""

    @staticmethod
    def skin(level: Level) -> str:
        return f"retro.{level.tally.level}"

    def draw(self, canvas: Canvas) -> None:
        canvas = canvas.child(0, 0, skin=self.skin(self.level))
        if counts := self.level.find(PieceCounts):
            beside = self.box.right + GAP + self._extra_column
            _draw_statistics(canvas, self.level, counts, Box(beside, 214, 150, FLOOR - 214))
        super().draw(canvas)

    @property
    def _extra_column(self) -> int:
        """The statistics fit under a single preview, but need a column of their own beside several."""
        return 171 if self.level.generator.shown > 1 else 0

    @property
    def needed_width(self) -> float:
        return super().needed_width + 2 * self._extra_column

    def spare_box(self) -> Box | None:
        """Return the area where the hold box would be, unless the mode has a hold."""
        return None if Button.HOLD in self.level.buttons else Box(self.box.x - GAP - 150, self.box.y, 150, 76)


def _draw_statistics(canvas: Canvas, level: Level, counts: PieceCounts, box: Box) -> None:
    draw_plate(canvas, box, PLATE_UNIT, -strut_length(level.rules.field) * PLATE_UNIT)
    middle = box.center[0]
    for index, shape in enumerate(list(dict.fromkeys(level.rules.dealing.shapes))[:7]):
        y = box.y + 30 + index * 39
        draw_shape(canvas, shape, box.x + 46, y, 14)
        canvas.text(str(counts.dealt[shape.name]), box.right - 18, y, 18, align="right")

    drought = counts.drought
    for y, label, value, color in (
        (box.y + 308, *TetrisRate().read(level)[:2], "text"),
        (box.y + 366, tr("Since last I"), str(drought), "danger" if drought >= _LONG_DROUGHT else "text"),
    ):
        canvas.text(label, middle, y, SMALL, "dim", align="center")
        canvas.text(value, middle, y + 24, 20, color, align="center")
    if isinstance(level.controls, ConsoleControls):
        charge = level.controls.counter
        canvas.text(tr_as("auto-shift charge", "Shift"), middle, box.y + 424, SMALL, "dim", align="center")
        bar = Box(box.x + 18, box.y + 440, box.width - 36, 8)
        meter(canvas, bar, charge / FULL_CHARGE, "good" if charge >= RECHARGE_FROM else "gold")
