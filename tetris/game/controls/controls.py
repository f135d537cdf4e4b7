"""The base of every scheme of controls."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from tetris.engine.buttons import DIRECTIONS, TURNS, Button
from tetris.engine.events import Event
from tetris.engine.text.words import tr
from tetris.game.attachment import EVERY_BUTTON, ControlsHooks
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.rules.locking import ManualLock

_MOST_PRESSES_PER_TICK = 64


class Controls(ControlsHooks):
    """A scheme of controls turns presses and releases into moves of its level's piece."""

    level: Level
    extra_buttons: ClassVar[tuple[Button, ...]] = ()
    """The scheme understands these buttons as well as the usual ones."""

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        known = (*EVERY_BUTTON, *self.extra_buttons)
        unsupported = [button.value for button in self.buttons if button not in known]
        if Button.HARD_DROP not in self.buttons and isinstance(blueprint.rules.locking, ManualLock):
            return tr("needs a hard drop, since pieces do not lock by themselves")
        return tr("has no use for the button {name}", name=unsupported[0]) if unsupported else None


@dataclass
class PolledControls(Controls):
    """This is the base of the controls that read the buttons once a tick, as the old machines did.

    A reading is one poll of the buttons, which makes at most one shift and one turn, in a fixed order. If
    that would lose or reorder presses, they are split over several readings in the same tick.
    """

    def start(self) -> None:
        self._held: list[Button] = []
        """The oldest press comes first."""
        self._fresh: list[Button] = []
        """These were pressed and have not been read yet, though they may have been released."""

    def press(self, button: Button) -> list[Event]:
        self.release(button)
        self._held.append(button)
        self._fresh.append(button)
        return []

    def release(self, button: Button) -> list[Event]:
        if button in self._held:
            self._held.remove(button)
        return []

    def update(self) -> list[Event]:
        events: list[Event] = []
        reading = self._take_reading()
        while self._fresh and Button.HARD_DROP not in reading:  # What follows a drop waits for the next tick.
            events += self._read_taps(reading)
            reading = self._take_reading()
        return events + self._read(reading)

    def _take_reading(self) -> list[Button]:
        """Take as many of the fresh presses as one reading can keep in order."""
        del self._fresh[_MOST_PRESSES_PER_TICK:]
        reading: list[Button] = []
        while self._fresh and (not self.level.piece.active or _fits_in_reading(self._fresh[0], reading)):
            reading.append(self._fresh.pop(0))
        return reading

    def _held_so_far(self) -> list[Button]:
        """List the buttons that are down, except those whose press has not been read yet."""
        return [button for button in self._held if button not in self._fresh]

    def _read(self, fresh: list[Button]) -> list[Event]:
        """Act on the last reading of the tick, and on the buttons that are held."""
        raise NotImplementedError

    def _read_taps(self, fresh: list[Button]) -> list[Event]:
        """Act on an earlier reading. No time passes, so nothing repeats."""
        raise NotImplementedError

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        if blueprint.rules.falling.is_smooth:
            return tr("drops a piece by whole rows, so it cannot steer one that falls by pixels")
        return super().incompatibility(blueprint)


def _fits_in_reading(button: Button, reading: Sequence[Button]) -> bool:
    if not reading:
        return True
    if button in TURNS:
        return all(each in DIRECTIONS for each in reading)
    return button in DIRECTIONS and all(each in TURNS for each in reading)
