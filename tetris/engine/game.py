"""What the play scene needs of a game."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.events import Event

State = dict[str, Any]
Command = Mapping[str, Any]
"""Plain data with a "do" key that names the command."""


class Result(NamedTuple):
    """What is kept of a game for scores and statistics."""

    score: int
    level: int
    lines: int = 0
    pieces: int = 0
    splits: tuple[int, ...] = ()
    """The tick of every tenth line, in a race."""


class Game(Protocol):
    """A deterministic game: the same calls in the same order give the same state."""

    tick: int
    tick_rate: float
    over: bool
    won: bool
    players: int

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The buttons that do something in this game."""

    def press(self, button: Button, player: int = 0) -> list[Event]: ...

    def release(self, button: Button, player: int = 0) -> list[Event]: ...

    def apply(self, command: Command) -> list[Event]: ...

    def update(self) -> list[Event]: ...

    def draw(self, canvas: Canvas) -> None: ...

    def state(self) -> State: ...

    def result(self) -> Result: ...

    def copy(self) -> "Game": ...


def check_input(button: Button, player: int, players: int = 1) -> None:
    if not isinstance(button, Button):
        raise ValueError(f"button must be a Button, not {button!r}")
    if not 0 <= player < players:
        raise ValueError(f"player must be {' or '.join(map(str, range(players)))}, not {player!r}")
