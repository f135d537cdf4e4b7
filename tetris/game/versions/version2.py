"""Where version 2 of the rules differs. Its replays depend on every detail, so nothing here may change."""

from dataclasses import dataclass, replace

from tetris.engine.buttons import Button
from tetris.engine.events import Event
from tetris.game.blueprint import Blueprint
from tetris.game.controls.arcade import ArcadeControls
from tetris.game.controls.console import ConsoleControls

_NO_CEILING = 10**300
"""In versions 1 and 2, a score can grow almost as far as a float can hold."""


@dataclass
class ArcadeControls2(ArcadeControls):
    """In version 2, all the presses of a tick are one reading."""

    def _take_reading(self) -> list[Button]:
        reading, self._fresh = self._fresh, []
        return reading


@dataclass
class ConsoleControls2(ConsoleControls):
    """In version 2, all the presses of a tick are one reading, and those after a hard drop are lost."""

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
