"""The interface through which sessions, replays and the play scene use a game."""

from typing import Protocol

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Command
from tetris.engine.events import Event
from tetris.engine.game import Result, State, Statistics
from tetris.game.level import Level


class Game(Protocol):
    """A game is deterministic: the same calls in the same order always give the same state."""

    tick: int
    tick_rate: float
    over: bool
    won: bool
    players: int

    @property
    def buttons(self) -> tuple[Button, ...]:
        """Return the buttons that do something in this game."""

    @property
    def levels(self) -> tuple[Level, ...]:
        """Return each player's level, if the game has falling pieces."""

    def takes_input(self) -> bool:
        """Return False while a press would be lost, such as between two rounds."""

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]: ...

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]: ...

    def apply(self, command: Command) -> list[Event]: ...

    def update(self) -> list[Event]: ...

    def draw(self, canvas: Canvas) -> None: ...

    def state(self) -> State: ...

    def hidden_state(self) -> State:
        """Return what decides the future but is not in `state()`: the whole queue and the random streams."""

    def result(self) -> Result: ...

    def statistics(self) -> Statistics: ...

    def copy(self) -> "Game": ...
