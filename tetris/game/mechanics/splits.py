"""The time at each stage of a race."""

from dataclasses import dataclass
from typing import ClassVar

from tetris.engine.events import Cleared, Event
from tetris.engine.game import Result
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.mechanic import Mechanic, needs_lines

MOST_SPLITS = 100


@dataclass
class Splits(Mechanic):
    """This mechanic records the time at every tenth line."""

    name = "splits"
    step: ClassVar[int] = 10

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        return needs_lines(blueprint)

    def start(self) -> None:
        self.ticks: tuple[int, ...] = ()

    def on_clear(self, clear: Cleared) -> list[Event]:
        if clear.lines and min(self.level.tally.lines // self.step, MOST_SPLITS) > len(self.ticks):
            self.ticks += (self.level.tick,)
        return []

    def mark(self, index: int) -> int:
        """Return the count at which the split with this index was taken."""
        return (index + 1) * self.step

    def add_to(self, result: Result) -> Result:
        return result._replace(splits=self.ticks)
