"""Garbage that rises on a timer."""

from dataclasses import dataclass, replace

from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import Cue, Event
from tetris.engine.text.words import number, tr
from tetris.game.blueprint import Blueprint
from tetris.game.layout import side_unit
from tetris.game.level import Level
from tetris.game.mechanics.focus import is_in_focus
from tetris.game.mechanics.garbage import GarbageSource
from tetris.game.readout import Reading, Readout

_WARNING_TICKS = TICKS_PER_SECOND
_METER_TOP, _METER_HEIGHT = 0.35, 0.4


@dataclass
class RisingGarbage(GarbageSource):
    """This mechanic raises one row of garbage at a time, with a shorter wait each time."""

    name = "rising garbage"
    first_wait: int = 8 * TICKS_PER_SECOND
    halved_after: int = 20
    """After this many rows the wait is half of the first, after twice as many a third, and so on."""

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        if min(self.first_wait, self.halved_after) < 1:
            return tr("needs a wait and a number of rows of at least 1")
        return super().incompatibility(blueprint)

    def with_waits(self, percent: int) -> "RisingGarbage":
        return replace(self, first_wait=max(1, self.first_wait * percent // 100))

    def start(self) -> None:
        super().start()
        self._risen = 0
        self.ticks_left = self._wait

    @property
    def _wait(self) -> int:
        return max(1, self.first_wait * self.halved_after // (self.halved_after + self._risen))

    @property
    def progress(self) -> float:
        return 1 - self.ticks_left / self._wait

    def update(self) -> list[Event]:
        if is_in_focus(self.level):
            return []
        self.ticks_left -= 1
        if self.ticks_left:
            return []
        self._risen += 1
        self.ticks_left = self._wait
        return [Cue.GARBAGE_ROSE, *self.level.raise_garbage([self.next_hole()])]

    def draw(self, canvas: Canvas) -> None:
        """Draw a meter under the floor, where the row will come from."""
        color = "danger" if self.ticks_left <= _WARNING_TICKS else "gold"
        unit = side_unit(self.level.rules.field)
        canvas, width = canvas.stretched(unit), self.level.board.width / unit
        canvas.rectangle(0, _METER_TOP, width, _METER_HEIGHT, "white", 0.16)
        canvas.rectangle(0, _METER_TOP, width * self.progress, _METER_HEIGHT, color)


class NextRow(Readout):
    """This readout shows the time until the next row of garbage rises."""

    is_in_results = False

    def read(self, level: Level) -> Reading:
        rising = level.find(RisingGarbage)
        wait = tr("{seconds} s", seconds=number(rising.ticks_left / level.tick_rate, 1)) if rising else "-"
        return Reading(tr("Next row in"), wait)
