"""The hooks that a `Level` calls on the parts that a mode attaches to it: its controls and mechanics."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from tetris.engine.buttons import MOVES, TURNS, Button
from tetris.engine.canvas import Canvas
from tetris.engine.component import Component, clone
from tetris.engine.events import Cleared, Event
from tetris.engine.game import Result, State
from tetris.engine.rng import Rng
from tetris.game.rules.field import Field
from tetris.game.rules.progress import Goal, Measure

EVERY_BUTTON = (*MOVES, Button.HARD_DROP, *TURNS, Button.HOLD)
T = TypeVar("T", bound="Attachment")


class Attachment(Component):
    """An attachment is a part that a mode adds to a level: either its controls or a mechanic.

    Each is a dataclass whose fields are its settings. The mode keeps one as a prototype, and each game gets
    its own copy.
    """

    name: ClassVar[str]

    def incompatibility(self, blueprint: Any) -> str | None:
        """Return the reason why this cannot work with the mode's other parts, or None if it can."""
        return None

    def start(self) -> None:
        """Set up the state for one game. The board exists by now, but the first piece has not appeared."""

    def forget_presses(self) -> None:
        """Discard the presses that were buffered between pieces."""

    def streams(self) -> list[Rng]:
        return [value for value in vars(self).values() if type(value) is Rng]

    def attached_to(self: T, level: Component) -> T:
        attached = clone(self, level=level)
        attached.start()
        return attached

    def copy(self: T, level: Component) -> T:
        """Copy this for another level. Lists, dicts, sets and Rngs are copied; all else must be immutable."""
        mutable = {
            name: copy(value) for name, value in vars(self).items() if type(value) in (list, dict, set, Rng)
        }
        return clone(self, **mutable, level=level)


class MechanicHooks(Attachment):
    """A level calls these hooks on each of its mechanics, in the order that its mode lists them."""

    buttons: ClassVar[tuple[Button, ...]] = ()
    """The mechanic adds these buttons to the game."""
    measures: ClassVar[tuple[Measure, ...]] = ()
    """The mechanic lets the game count these measures."""
    limits: tuple[Goal, ...] = ()
    """The mechanic ends the game when one of these counts is reached."""
    highest_level: ClassVar[int] = 0
    """The mechanic can raise the level as far as this."""

    @classmethod
    def key(cls) -> str:
        """Return the key that sets this mechanic in a mode file."""
        return "mechanics." + cls.name.replace(" ", "_")

    def starting_rows(self, field: Field) -> int:
        """Return how many rows the mechanic fills before the first piece."""
        return 0

    def on_press(self, button: Button) -> list[Event]:
        """A button has been pressed, and the controls have not acted on it yet."""
        return []

    def on_pause(self) -> None:
        """The game is being paused. The player's buttons have not been released yet."""

    def on_spawn(self) -> None:
        """A piece has appeared, from the queue or the hold."""

    def on_lock(self) -> list[Event]:
        """The piece is in its last place, and not yet part of the board."""
        return []

    def on_clear(self, clear: Cleared) -> list[Event]:
        """A clear has been made and scored."""
        return []

    def on_turn_end(self) -> list[Event]:
        """A lock and its clear are finished, the game goes on, and the next piece has not appeared yet."""
        return []

    def on_garbage(self, rows: int) -> None:
        """Garbage has pushed the stack up by this many rows."""

    def on_reorder(self, order: Sequence[int]) -> None:
        """The rows have changed places. `order` lists the height that each had before, from the floor up."""

    def on_level_up(self, gained: int) -> None:
        """The level has risen, and the piece already has the new level's gravity."""

    def draw_behind(self, canvas: Canvas) -> None:
        """Draw what lies behind the stack."""

    def with_waits(self: T, percent: int) -> T:
        """Return the prototype with each of its time limits scaled, for an easier or a harder game."""
        return self

    def stack_opacity(self) -> float:
        """Return how visible the stack is, from 0 to 1."""
        return 1

    def describe(self) -> State:
        """Return the entries that the mechanic adds to the level's `state()`."""
        return {}

    def add_to(self, result: Result) -> Result:
        """Return the game's result with the mechanic's own figures added."""
        return result


@dataclass
class ControlsHooks(Attachment):
    """A level passes button presses to these hooks, and asks them how each new piece should appear."""

    buttons: tuple[Button, ...] = EVERY_BUTTON
    ghost: bool = True
    """If this is true, the player may turn on the ghost piece, which shows where a piece will land."""

    def is_down(self, button: Button) -> bool:
        return False

    def catch_up(self, at: int) -> list[Event]:
        """Run whatever is due by this moment of the tick, before the input at that moment is handled."""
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
        """Gravity has moved the piece down, and it is still in play."""
        return []

    def charge(self) -> None:
        """Let held directions repeat from the next tick."""

    def wants_hold(self) -> bool:
        """Say whether the piece that is about to appear should go straight to the hold."""
        return False

    def initial_turn(self) -> int:
        """Return the number of quarter turns with which the next piece should appear."""
        return 0

    def on_next_piece(self) -> list[Event]:
        """A new piece has appeared, at the start of the game or after a lock."""
        return []

    def on_auto_lock(self) -> None:
        """The piece is about to lock, and not as the direct result of a press."""
