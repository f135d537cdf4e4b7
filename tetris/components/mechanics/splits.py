"""The time at every tenth line of a race."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tetris.components.mechanics.mechanic import Mechanic, needs_lines
from tetris.engine.events import Cleared, Event
from tetris.engine.game import Result

if TYPE_CHECKING:
    from tetris.components.blueprint import Blueprint

SPLIT_LINES = 10


@dataclass
class Splits(Mechanic):
    name = "splits"

    def objection(self, blueprint: "Blueprint") -> str | None:
        return needs_lines(blueprint)

    def start(self) -> None:
        self.ticks: tuple[int, ...] = ()

    def on_clear(self, clear: Cleared) -> list[Event]:
        if clear.lines and self.level.tally.lines // SPLIT_LINES > len(self.ticks):
            self.ticks += (self.level.tick,)
        return []

    def add_to(self, result: Result) -> Result:
        return result._replace(splits=self.ticks)
