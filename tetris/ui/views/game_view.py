"""What the play and results scenes need to show a game, of whatever kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from tetris.engine.canvas import Canvas
from tetris.engine.events import Event

Sound = Callable[[str], None]
"""Plays an effect, by its name."""


@dataclass
class Summary:
    headline: str
    result: tuple[str, str]
    """The one figure that counts, and its name first."""
    figures: list[tuple[str, str]]
    counts: list[tuple[str, int]] = field(default_factory=list)
    counts_title: str = "Clears"
    pace: list[float] = field(default_factory=list)
    """Evenly spaced over the game."""
    pace_title: str = "Pace, in pieces a second"


class GameView(ABC):
    """Listens to a game's events, and draws it with its surroundings on the stage."""

    @property
    @abstractmethod
    def hue(self) -> float: ...

    @abstractmethod
    def listen(self, events: list[Event]) -> None: ...

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def first_well(self, canvas: Canvas) -> Canvas:
        """In the cells of the first player's well, if the game has one."""
        return canvas

    @abstractmethod
    def summary(self) -> Summary: ...
