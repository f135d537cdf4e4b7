"""Commands, which are all the input to a game other than buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tetris.engine.buttons import Button
from tetris.engine.events import Cell


@dataclass(frozen=True, kw_only=True)
class Command:
    """A command is an input to a game that is not a button. Replays record commands too."""

    player: int | None = None
    """The command is for this player, or for everyone if this is None."""


@dataclass(frozen=True)
class Charge(Command):
    """This lets the held directions repeat without their usual delay. Only old replays contain it."""


@dataclass(frozen=True)
class Pause(Command):
    """The game is paused. The button releases that follow were not made by the player."""


@dataclass(frozen=True)
class Resume(Command):
    """A countdown has ended with these buttons down."""

    held: Sequence[Button]


@dataclass(frozen=True)
class SetHandling(Command):
    """The player has changed their handling settings during the game."""

    values: Mapping[str, Any]


@dataclass(frozen=True)
class Undo(Command):
    """This takes a sandbox back by one lock or edit."""


@dataclass(frozen=True)
class Redo(Command):
    """This brings back what the latest `Undo` took away."""


@dataclass(frozen=True)
class SetGravity(Command):
    """This turns gravity on or off in a sandbox."""

    on: bool = False


@dataclass(frozen=True)
class Incoming(Command):
    """In a battle, another player's attack arrives."""

    count: int
    sender: int


@dataclass(frozen=True)
class Retire(Command):
    """The room has put a player out of the round."""

    why: str


@dataclass(frozen=True)
class Script(Command):
    """In an imported game, this says what happens in one well from now on, usually for one piece."""

    steps: str
    names: str = ""
    """These pieces join the end of the queue first."""


@dataclass(frozen=True, kw_only=True)
class Edit(Command):
    """An edit is a command that changes a sandbox and can be undone."""

    continues: bool = False
    """If this is true, it is undone together with the edit before it, as in one drag of the mouse."""


@dataclass(frozen=True)
class Paint(Edit):
    """This fills some cells of the board with a letter, or empties them."""

    cells: Sequence[Cell]
    letter: str


@dataclass(frozen=True)
class SetBoard(Edit):
    """This replaces the whole board."""

    rows: Sequence[str] = ()
    """The top row comes first."""


@dataclass(frozen=True)
class SetQueue(Edit):
    """This replaces the piece in play and the queue, and may replace the held piece."""

    names: str
    """The first name is that of the piece in play."""
    hold: str | None = None
    """None leaves the hold as it is, and "" empties it."""


@dataclass(frozen=True)
class AddGarbage(Edit):
    """This raises one row of garbage, with its gap in the column `hole`."""

    hole: int


@dataclass(frozen=True)
class Bookmark(Edit):
    """This records which page of which fumen the board came from. It changes nothing in play."""

    page: int
    fumen: str | None = None
    """None means the fumen that is already open."""


class UnknownCommandError(ValueError):
    """A game raises this when it is given a command that it does not support."""

    def __init__(self, command: Command) -> None:
        super().__init__(f"this game has no command {type(command).__name__}")
