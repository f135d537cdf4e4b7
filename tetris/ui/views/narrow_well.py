"""A well that stands in a row with others, and has one slim column beside it."""

from math import ceil

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.layout import draw_shape
from tetris.game.mechanics.focus import Focus
from tetris.game.rules.shapes import GREY, Shape
from tetris.ui.effects.focus_look import FOCUS_COLOR
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import meter, size_to_fit

_HEADING, _SLOT, _GAP, _FOCUS_HEIGHT, _LARGEST_CELL = 22, 50, 6, 58, 18


class NarrowWell(Well):
    """A narrow well has its hold, its previews and its Focus meter in one column, which is drawn apart."""

    def _draw_side_boxes(self, canvas: Canvas, focus_key: str) -> None:
        """Draw nothing, since `draw_column` shows what these boxes would."""

    def _draw_game(self, canvas: Canvas) -> None:
        self.level.draw_well(canvas)

    def draw_column(self, canvas: Canvas, column: Box, focus_key: str) -> None:
        """Draw in stage units. The previews are closer together if there are many."""
        level = self.level
        if Button.HOLD in level.buttons:
            box, column = column.split_top(_HEADING + _SLOT, _GAP)
            slot = self._draw_box(canvas, box, tr("Hold"), self._color)
            if level.hold.shape:
                _draw_in(canvas, slot, level.hold.shape, GREY if level.hold.used else "")
        if focus := level.find(Focus):
            column, box = column.split_bottom(_FOCUS_HEIGHT, _GAP)
            self._draw_focus(canvas, box, focus, focus_key)
        if previews := level.generator.previews:
            tall = _LARGEST_CELL * max(shape.forms[0].height for shape in previews) + 14
            box = column._replace(height=min(column.height, _HEADING + max(_SLOT, tall) * len(previews)))
            slots = self._draw_box(canvas, box, tr("Next"), self._color).grid(len(previews), 1)
            for shape, slot in zip(previews, slots, strict=True):
                _draw_in(canvas, slot, shape)

    @staticmethod
    def _draw_box(canvas: Canvas, box: Box, title: str, color: str) -> Box:
        """Draw a plate with a heading, and return the room under that."""
        canvas.rectangle(*box, "panel")
        size = size_to_fit(canvas, title, box.width - 6, 13)
        canvas.text(title, box.center[0], box.y + 13, size, color, align="center")
        return box.split_top(_HEADING)[1]

    def _draw_focus(self, canvas: Canvas, box: Box, focus: Focus, key: str) -> None:
        is_lit = (focus.is_ready or focus.is_on) and not self.level.over
        color = FOCUS_COLOR if is_lit else "dim"
        if is_lit:
            canvas.glow(*box.inset(-18), FOCUS_COLOR, 0.9)
        inside = self._draw_box(canvas, box, tr("Focus"), color).inset(6, 0)
        meter(canvas, inside._replace(y=inside.y + 2, height=9), focus.fill, color)
        note = str(ceil(focus.ticks_left / self.level.tick_rate)) if focus.is_on and is_lit else key
        size = size_to_fit(canvas, note, inside.width, 14)
        canvas.text(note, inside.center[0], inside.y + 24, size, "white" if is_lit else "dim", align="center")


def _draw_in(canvas: Canvas, slot: Box, shape: Shape, letter: str = "") -> None:
    form = shape.forms[0]
    cell = min(_LARGEST_CELL, (slot.width - 6) // max(4, form.width), (slot.height - 6) // form.height)
    draw_shape(canvas, shape, *slot.center, max(1, cell), letter)
