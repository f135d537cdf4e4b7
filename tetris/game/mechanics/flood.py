"""Water that rises in the well."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import sin

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cleared, Event
from tetris.engine.game import State
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.focus import is_in_focus
from tetris.game.mechanics.mechanic import Mechanic, needs_lines

_STEPS_A_CELL = 3
_WARNING_ROWS = 4


@dataclass
class Flood(Mechanic):
    """This mechanic raises water by the clock. Each line drains a row of it, and a full well is lost."""

    name = "flood"

    ticks_a_row: int = 150
    rows: int = 6
    """The water is this deep at the start."""

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        most = blueprint.rules.field.well_height - 1
        if self.rows > most:
            return tr("can fill 0 to {well_height} rows, not {rows}", well_height=most, rows=self.rows)
        return needs_lines(blueprint)

    def with_waits(self, percent: int) -> "Flood":
        return replace(self, ticks_a_row=max(1, self.ticks_a_row * percent // 100))

    def start(self) -> None:
        self._water = self.rows * self.ticks_a_row
        """This is the depth, as the number of ticks that the water took to reach it."""

    @property
    def depth(self) -> float:
        return self._water / self.ticks_a_row

    @property
    def is_near_top(self) -> bool:
        return self.depth >= self.level.rules.field.well_height - _WARNING_ROWS

    def update(self) -> list[Event]:
        if is_in_focus(self.level):
            return []
        self._water += 1
        is_full = self._water >= self.level.rules.field.well_height * self.ticks_a_row
        return self.level.lose(tr("Flooded")) if is_full else []

    def on_clear(self, clear: Cleared) -> list[Event]:
        self._water = max(0, self._water - clear.lines * self.ticks_a_row)
        return []

    def describe(self) -> State:
        return {"water": self._water // self.ticks_a_row}

    def draw_behind(self, canvas: Canvas) -> None:
        width, depth = self.level.board.width, self.depth
        canvas.rectangle(0, -depth, width, depth, "piece.J", 0.26)
        canvas.rectangle(0, -depth, width, depth, "piece.I", 0.2, fade=-1)
        for bubble in range(int(depth * canvas.decor.effects)):
            x, y = (
                bubble * 0.618 % 1 * (width - 0.3),
                (bubble * 0.377 + self._wave_time / 400) % 1 * (depth - 0.3),
            )
            canvas.rectangle(x, -0.3 - y, 0.26, 0.26, "white", 0.4, radius=0.13, outline=0.04)

    def draw(self, canvas: Canvas) -> None:
        """Tint what is under water, and draw the waves on its surface."""
        width, color = self.level.board.width, "danger" if self.is_near_top else "piece.I"
        canvas.rectangle(0, -self.depth, width, self.depth, "piece.I", 0.1, fade=-1)
        phase = 0 if canvas.reduced_motion else self._wave_time / 14
        surface = [
            (step / _STEPS_A_CELL, -self.depth - 0.1 - 0.1 * sin(phase + step * 0.7))
            for step in range(width * _STEPS_A_CELL + 1)
        ]
        for start, end in pairwise(surface):
            canvas.line(*start, *end, 0.16, color)

    @property
    def _wave_time(self) -> int:
        """Return the tick that moves the waves and the bubbles. They stand still during Focus."""
        return 0 if is_in_focus(self.level) else self.level.tick
