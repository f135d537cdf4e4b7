"""What a `Level` calls on the parts that a mode attaches to it: its controls, and any mechanics."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from tetris.engine.buttons import MOVES, TURNS, Button
from tetris.engine.component import Component, clone
from tetris.engine.events import Cleared, Event
from tetris.engine.game import Result, State
from tetris.engine.rng import Rng
from tetris.game.rules.field import Field
from tetris.game.rules.progress import Goal, Measure

EVERY_BUTTON = (*MOVES, Button.HARD_DROP, *TURNS, Button.HOLD)
T = TypeVar("T", bound="Attachment")


class Attachment(Component):
    """A dataclass, whose fields are its settings. A mode keeps one as a pattern; each game gets a copy."""

    name: ClassVar[str]

    def incompatibility(self, blueprint: Any) -> str | None:
        """Why it cannot work beside the other parts, if it cannot."""
        return None

    def start(self) -> None:
        """Set up the state of one game. The board is there, and the first piece is still to come."""

    def forget_presses(self) -> None:
        """Those made between pieces will not act after all."""

    def streams(self) -> list[Rng]:
        return [value for value in vars(self).values() if type(value) is Rng]

    def attached_to(self: T, level: Component) -> T:
        attached = clone(self, level=level)
        attached.start()
        return attached

    def copy(self: T, level: Component) -> T:
        """Lists, dicts, sets and random streams are copied. Any other state must be immutable."""
        mutable = {
            name: copy(value) for name, value in vars(self).items() if type(value) in (list, dict, set, Rng)
        }
        return clone(self, **mutable, level=level)


class MechanicHooks(Attachment):
    """A level calls these on each of its mechanics, in the order that its mode lists them."""

    buttons: ClassVar[tuple[Button, ...]] = ()
    """Those that it adds to the game."""
    measures: ClassVar[tuple[Measure, ...]] = ()
    """What it gives a game to count."""
    limits: tuple[Goal, ...] = ()
    """The counts at which it ends the game."""
    highest_level: ClassVar[int] = 0
    """To which it can raise the level."""

    @classmethod
    def key(cls) -> str:
        """As a mode file names it."""
        return "mechanics." + cls.name.replace(" ", "_")

    def starting_rows(self, field: Field) -> int:
        """How many rows it fills before the first piece."""
        return 0

    def on_press(self, button: Button) -> list[Event]:
        """Before the controls act on it."""
        return []

    def on_pause(self) -> None:
        """Time stops, with the buttons as the player had them."""

    def on_spawn(self) -> None:
        """A piece has appeared, from the queue or the hold."""

    def on_lock(self) -> list[Event]:
        """The piece is in its last place, and not yet part of the board."""
        return []

    def on_clear(self, clear: Cleared) -> list[Event]:
        return []

    def on_turn_end(self) -> list[Event]:
        """A lock and its clear are done with, the game goes on, and the next piece has yet to appear."""
        return []

    def on_garbage(self, rows: int) -> None:
        """The stack has been pushed up."""

    def on_level_up(self, gained: int) -> None:
        """The piece has the gravity of the new level."""

    def stack_opacity(self) -> float:
        """How well the stack is seen, from 0 to 1."""
        return 1

    def describe(self) -> State:
        """What it adds to the level's `state()`."""
        return {}

    def add_to(self, result: Result) -> Result:
        return result


@dataclass
class ControlsHooks(Attachment):
    """A level passes its buttons to these, and asks them how each new piece should appear."""

    buttons: tuple[Button, ...] = EVERY_BUTTON
    ghost: bool = True
    """Whether the player may have the landing place shown."""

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
