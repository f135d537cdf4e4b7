"""The seek bar of the replay viewer."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Pointer
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.numbers import clock
from tetris.ui.widgets.basics import SMALL, meter

BAR = Box(160, 632, STAGE_WIDTH - 320, 8)


class Timeline:
    """A timeline shows a replay's length as a bar, with the current position and dividers."""

    def __init__(self, length: int, tick_rate: float) -> None:
        self._length, self._tick_rate = length, tick_rate

    def holds(self, point: Pointer) -> bool:
        return BAR.inset(-16).holds(point)

    def tick_at(self, point: Pointer) -> int:
        return round((point.x - BAR.x) / BAR.width * self._length)

    def spot(self, tick: int, radius: float = 0) -> Box:
        """Return a square on the bar, at this tick."""
        x = BAR.x + BAR.width * tick / max(1, self._length)
        return Box(x, BAR.center[1], 0, 0).inset(-radius)

    def draw_divider(self, canvas: Canvas, tick: int, color: str) -> None:
        x, y = self.spot(min(tick, self._length)).center
        canvas.rectangle(x - 1.5, y - 10, 3, 20, color)

    def draw(self, canvas: Canvas, tick: int) -> None:
        y = BAR.center[1]
        meter(canvas, BAR, tick / max(1, self._length))
        canvas.rectangle(*self.spot(tick, radius=8), "text", radius=8)
        canvas.text(clock(tick / self._tick_rate, 2), BAR.x - 22, y, SMALL, align="right")
        canvas.text(clock(self._length / self._tick_rate), BAR.right + 16, y, SMALL, "dim")
