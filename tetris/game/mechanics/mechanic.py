"""The base of every mechanic, and the moments that it can act on."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from tetris.engine.buttons import Button
from tetris.engine.events import Cleared, Event
from tetris.engine.game import Result, State
from tetris.engine.text.words import tr
from tetris.game.attachment import Attachment
from tetris.game.rules.field import Field
from tetris.game.rules.progress import Measure

if TYPE_CHECKING:
    from tetris.game.blueprint import Blueprint


@dataclass
class Mechanic(Attachment):
    """Override `start`, `update`, `draw` and any of these. Mechanics are called in their mode's order."""

    buttons: ClassVar[tuple[Button, ...]] = ()
    """Those that it adds to the game."""
    measures: ClassVar[tuple[Measure, ...]] = ()
    """What it gives a game to count."""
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


def needs_lines(blueprint: "Blueprint") -> str | None:
    """The objection of a mechanic that works only where rows are cleared."""
    if blueprint.rules.clearing.measure is not Measure.LINES:
        return tr(
            "needs rows to be cleared, and {name} clearing removes none", name=blueprint.rules.clearing.name
        )
    return None
