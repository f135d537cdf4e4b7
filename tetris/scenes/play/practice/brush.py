"""Painting the board with the mouse."""

from math import floor

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Paint
from tetris.engine.events import Cell
from tetris.engine.input import Input, Interrupted, Pointer, PointerDown, PointerMoved, PointerUp
from tetris.game.level import Level
from tetris.game.rules.shapes import EMPTY, GREY

_COLORS = GREY + "IJLOSTZ"
_SWATCH = 28


class Brush:
    """A brush paints the board with the mouse. A stroke that starts on a filled cell erases instead."""

    def __init__(self, level: Level, well: Box, swatches_at: tuple[float, float]) -> None:
        self._level, self._well = level, well
        x, y = swatches_at
        self._swatches = {
            letter: Box(x + index * _SWATCH, y, _SWATCH, _SWATCH) for index, letter in enumerate(_COLORS)
        }
        self._color = self._stroke = GREY
        self._last: Cell | None = None

    def handle(self, event: Input) -> Paint | None:
        if isinstance(event, PointerUp | Interrupted):
            self._last = None
        elif isinstance(event, PointerDown) and self._well.holds(event):
            self._last = cell = self._cell_at(event)
            self._stroke = EMPTY if self._level.board.filled(*cell) else self._color
            return Paint([cell], self._stroke)
        elif isinstance(event, PointerDown):
            self._color = next(
                (letter for letter, box in self._swatches.items() if box.holds(event)), self._color
            )
        elif isinstance(event, PointerMoved) and self._last and self._cell_at(event) != self._last:
            # A quick mouse skips cells, so fill in the line.
            (x, y), (to_x, to_y) = self._last, self._cell_at(event)
            self._last, steps = (to_x, to_y), max(abs(to_x - x), abs(to_y - y))
            cells = [
                (round(x + (to_x - x) * n / steps), round(y + (to_y - y) * n / steps))
                for n in range(1, steps + 1)
            ]
            return Paint(cells, self._stroke, continues=True)
        return None

    def _cell_at(self, point: Pointer) -> Cell:
        field, well = self._level.rules.field, self._well
        size = well.width / field.width
        x, y = floor((point.x - well.x) / size), floor((well.bottom - point.y) / size)
        return min(max(x, 0), field.width - 1), min(max(y, 0), field.well_height - 1)

    def draw(self, canvas: Canvas) -> None:
        for letter, box in self._swatches.items():
            canvas.sprite(f"tile.{letter}", *box.inset(3))
            if letter == self._color:
                canvas.rectangle(*box, "white", radius=6, outline=2)
