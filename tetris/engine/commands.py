"""Input other than buttons. A replay records these too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tetris.engine.buttons import Button
from tetris.engine.events import Cell


@dataclass(frozen=True, kw_only=True)
class Command:
    player: int | None = None
    """Whom it is for; None is everyone."""


@dataclass(frozen=True)
class Charge(Command):
    """Let the directions that are held repeat without their usual delay. Only old replays have it."""


@dataclass(frozen=True)
class Pause(Command):
    """Time stops. The releases that follow are not the player's doing."""


@dataclass(frozen=True)
class Resume(Command):
    """A countdown has ended with these buttons down."""

    held: Sequence[Button]


@dataclass(frozen=True)
class SetHandling(Command):
    values: Mapping[str, Any]


@dataclass(frozen=True)
class Undo(Command):
    pass


@dataclass(frozen=True)
class Redo(Command):
    pass


@dataclass(frozen=True)
class SetGravity(Command):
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


@dataclass(frozen=True, kw_only=True)
class Edit(Command):
    continues: bool = False
    """Whether it is undone together with the edit before it, as one stroke of the mouse is."""


@dataclass(frozen=True)
class Paint(Edit):
    cells: Sequence[Cell]
    letter: str


@dataclass(frozen=True)
class SetBoard(Edit):
    rows: Sequence[str] = ()
    """Top first."""


@dataclass(frozen=True)
class SetQueue(Edit):
    names: str
    """The piece in play first."""
    hold: str | None = None
    """None leaves the hold as it is, and "" empties it."""


@dataclass(frozen=True)
class AddGarbage(Edit):
    hole: int


@dataclass(frozen=True)
class Bookmark(Edit):
    """Which page of which fumen the board came from. It changes nothing in play."""

    page: int
    fumen: str | None = None
    """None is the one that is already open."""


class UnknownCommandError(ValueError):
    def __init__(self, command: Command) -> None:
        super().__init__(f"this game has no command {type(command).__name__}")
