"""The base of every scheme of controls."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tetris.engine.buttons import DIRECTIONS, MOVES, TURNS, Button
from tetris.engine.events import Event
from tetris.engine.text.words import tr
from tetris.game.attachment import Attachment
from tetris.game.rules.locking import ByHand

if TYPE_CHECKING:
    from tetris.game.blueprint import Blueprint

EVERY_BUTTON = (*MOVES, Button.HARD_DROP, *TURNS, Button.HOLD)
_MOST_PRESSES_A_TICK = 64


@dataclass
class Controls(Attachment):
    buttons: tuple[Button, ...] = EVERY_BUTTON
    ghost: bool = True
    """Whether the player may have the landing place shown."""

    def incompatibility(self, blueprint: "Blueprint") -> str | None:
        strays = [button.value for button in self.buttons if button not in EVERY_BUTTON]
        if Button.HARD_DROP not in self.buttons and isinstance(blueprint.rules.locking, ByHand):
            return tr("needs a hard drop, since pieces do not lock by themselves")
        return tr("has no use for the button {name}", name=strays[0]) if strays else None

    def is_down(self, button: Button) -> bool:
        return False

    def catch_up(self, at: int) -> list[Event]:
        """Do what is due by this moment of the tick. Input at that moment follows."""
        return []

    def press(self, button: Button) -> list[Event]:
        raise NotImplementedError

    def release(self, button: Button) -> list[Event]:
        raise NotImplementedError

    def resume(self, held: Sequence[Button]) -> list[Event]:
        """A countdown has ended with these buttons down. Directions start fully charged."""
        events = [event for button in held if button in MOVES for event in self.press(button)]
        self.charge()
        return events

    def on_fall(self) -> list[Event]:
        """Gravity has taken the piece down, and it is still in play."""
        return []

    def charge(self) -> None:
        """Let held directions repeat from the next tick."""

    def wants_hold(self) -> bool:
        """Whether the piece that is about to appear should go straight to the hold."""
        return False

    def initial_turn(self) -> int:
        """By how many quarters the piece that is about to appear should already be turned."""
        return 0

    def on_next_piece(self) -> list[Event]:
        """The first piece has appeared, or one that follows a lock."""
        return []

    def on_lock_by_itself(self) -> None:
        """The piece is about to lock, and no press has just dropped it."""


@dataclass
class PolledControls(Controls):
    """This is the base of the controls that read the buttons once a tick, as the old machines did.

    A machine takes one shift and one turn in a reading, in its own order. Presses that one reading would lose
    or swap are split over several readings in the same tick.
    """

    def start(self) -> None:
        self._held: list[Button] = []
        """Oldest first."""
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
        del self._fresh[_MOST_PRESSES_A_TICK:]
        reading: list[Button] = []
        while self._fresh and (not self.level.piece.active or _can_join(self._fresh[0], reading)):
            reading.append(self._fresh.pop(0))
        return reading

    def _held_so_far(self) -> list[Button]:
        """List the buttons that are down, but for those whose press is still to be read."""
        return [button for button in self._held if button not in self._fresh]

    def _read(self, fresh: list[Button]) -> list[Event]:
        """Act on the last reading of the tick, and on the buttons that are held."""
        raise NotImplementedError

    def _read_taps(self, fresh: list[Button]) -> list[Event]:
        """Act on an earlier reading. No time passes, so nothing repeats."""
        raise NotImplementedError

    def incompatibility(self, blueprint: "Blueprint") -> str | None:
        if blueprint.rules.falling.is_smooth:
            return tr("drops a piece by whole rows, so it cannot steer one that falls by pixels")
        return super().incompatibility(blueprint)


def _can_join(button: Button, reading: Sequence[Button]) -> bool:
    if not reading:
        return True
    if button in TURNS:
        return all(each in DIRECTIONS for each in reading)
    return button in DIRECTIONS and all(each in TURNS for each in reading)
