"""Where version 2 of the rules differs. Its replays depend on every detail, so nothing here may change."""

from dataclasses import dataclass, replace

from tetris.engine.buttons import Button
from tetris.engine.events import Event
from tetris.game.blueprint import Blueprint
from tetris.game.controls.arcade import ArcadeControls
from tetris.game.controls.console import ConsoleControls

_NO_CEILING = 10**300
"""Scores ran on until a float could not hold them."""


@dataclass
class ArcadeControls2(ArcadeControls):
    """These take all the presses of a tick as one reading."""

    def _take_reading(self) -> list[Button]:
        reading, self._fresh = self._fresh, []
        return reading


@dataclass
class ConsoleControls2(ConsoleControls):
    """These take all the presses of a tick as one reading, and lose those that follow a hard drop."""

    def press(self, button: Button) -> list[Event]:
        is_too_late = self._fresh[-1:] == [Button.HARD_DROP]
        super().press(button)
        if is_too_late:
            self._fresh.pop()
        return []

    def _take_reading(self) -> list[Button]:
        reading, self._fresh = self._fresh, []
        return reading


def as_version_2(blueprint: Blueprint) -> Blueprint:
    controls = blueprint.controls
    kinds = {ArcadeControls.name: ArcadeControls2, ConsoleControls.name: ConsoleControls2}
    if kind := kinds.get(controls.name):
        controls = kind(controls.buttons, controls.ghost)
    return replace(blueprint, controls=controls, ceiling=_NO_CEILING)
