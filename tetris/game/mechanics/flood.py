"""Water that rises in the well."""

from dataclasses import dataclass, replace
from math import sin

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cleared, Event
from tetris.engine.game import State
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.focus import is_in_focus
from tetris.game.mechanics.mechanic import Mechanic, needs_lines

_WAVES_A_CELL = 3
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
        canvas.rectangle(0, -self.depth, self.level.board.width, self.depth, "piece.J", 0.45)

    def draw(self, canvas: Canvas) -> None:
        """Tint what is under water, and draw the waves on its surface."""
        width, color = self.level.board.width, "danger" if self.is_near_top else "piece.I"
        canvas.rectangle(0, -self.depth, width, self.depth, "piece.I", 0.2, fade=-1)
        phase = 0 if canvas.reduced_motion else self.level.tick / 14
        for step in range(width * _WAVES_A_CELL):
            crest = 0.16 + 0.1 * sin(phase + step * 0.7)
            canvas.rectangle(step / _WAVES_A_CELL, -self.depth - crest, 1 / _WAVES_A_CELL, crest, color, 0.8)
