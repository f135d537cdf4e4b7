"""What a session, a replay and the play scene need of a game."""

from typing import Protocol

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Command
from tetris.engine.events import Event
from tetris.engine.game import Result, State, Statistics
from tetris.game.level import Level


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

    @property
    def levels(self) -> tuple[Level, ...]:
        """Each player's well, if the game has wells."""

    def takes_input(self) -> bool:
        """False while a press would be lost, as between two rounds."""

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]: ...

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]: ...

    def apply(self, command: Command) -> list[Event]: ...

    def update(self) -> list[Event]: ...

    def draw(self, canvas: Canvas) -> None: ...

    def state(self) -> State: ...

    def hidden_state(self) -> State:
        """What decides the future and is not in `state()`: the whole queue, and the random streams."""

    def result(self) -> Result: ...

    def statistics(self) -> Statistics: ...

    def copy(self) -> "Game": ...
