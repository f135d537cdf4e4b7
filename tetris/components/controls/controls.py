"""The base of every scheme of controls."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tetris.components.attachment import Attachment
from tetris.engine.buttons import MOVES, TURNS, Button
from tetris.engine.events import Event
from tetris.engine.words import tr
from tetris.rules.locking import ByHand

if TYPE_CHECKING:
    from tetris.components.blueprint import Blueprint

EVERY_BUTTON = (*MOVES, Button.HARD_DROP, *TURNS, Button.HOLD)


@dataclass
class Controls(Attachment):
    buttons: tuple[Button, ...] = EVERY_BUTTON
    ghost: bool = True
    """Whether the player may have the landing place shown."""

    def objection(self, blueprint: "Blueprint") -> str | None:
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
    """The base of those that read the buttons once a tick."""

    def objection(self, blueprint: "Blueprint") -> str | None:
        if blueprint.rules.falling.is_smooth:
            return tr("drops a piece by whole rows, so it cannot steer one that falls by pixels")
        return super().objection(blueprint)
