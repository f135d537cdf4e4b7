"""A falling speed that the player controls."""

from dataclasses import dataclass

from tetris.engine.buttons import Button
from tetris.engine.events import Cue, Event
from tetris.engine.game import State
from tetris.engine.text.words import Figure, tr
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.mechanics.mechanic import Mechanic
from tetris.game.readout import Reading, Readout
from tetris.game.rules.falling import SteadyGravity

_STEPS = {Button.FASTER: 1, Button.SLOWER: -1}


@dataclass
class Throttle(Mechanic):
    """This mechanic lets the player change the falling speed with two buttons.

    Each new level also adds a step. The lowest speed during a piece's fall scales that piece's points.
    """

    name = "throttle"
    buttons = tuple(_STEPS)
    step: int = 50
    lowest: int = 50
    highest: int = 2000

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        first = blueprint.rules.falling.gravity.speed
        if first is None:
            return tr("sets the speed itself, so it needs steady gravity to start from")
        in_order = 0 < self.lowest <= first <= self.highest
        return None if in_order else tr("needs the first speed between its lowest and highest, all above 0")

    def start(self) -> None:
        self.speed = self.level.rules.falling.gravity.speed or self.lowest
        self._change_speed(0)

    def on_press(self, button: Button) -> list[Event]:
        if button not in _STEPS:
            return []
        self._change_speed(_STEPS[button])
        return [Cue.SPEED_CHANGED]

    def on_spawn(self) -> None:
        self.level.tally.score_percent = self.speed

    def on_level_up(self, gained: int) -> None:
        self._change_speed(gained)

    def _change_speed(self, steps: int) -> None:
        tally = self.level.tally
        self.speed = min(max(self.speed + steps * self.step, self.lowest), self.highest)
        tally.score_percent = min(tally.score_percent, self.speed)
        self.level.piece.set_gravity(SteadyGravity(self.speed).at(tally.level))

    def describe(self) -> State:
        return {"speed": self.speed}


class Speed(Readout):
    """This readout shows the falling speed that the player has set."""

    def read(self, level: Level) -> Reading:
        throttle = level.find(Throttle)
        return Reading(tr("Speed"), str(throttle.speed) if throttle else "-")


class Multiplier(Readout):
    """This readout shows the factor by which the current piece's points are multiplied."""

    is_in_results = False

    def read(self, level: Level) -> Reading:
        return Reading(tr("Multiplier"), Figure(f"×{level.tally.score_percent / 100:g}"))
