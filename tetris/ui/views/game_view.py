"""What the play and results scenes need to show a game, of whatever kind."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.events import Event
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.totals import Totals
from tetris.ui.widgets.basics import Box

LEVELS_A_PLACE = 3


@dataclass
class Summary:
    headline: str
    result: tuple[str, str]
    """The one figure that counts, and its name first."""
    figures: list[tuple[str, str]]
    counts: Sequence[tuple[str, int | str]] = ()
    """Numbers get a bar each."""
    counts_title: str = tr("Clears")
    pace: list[list[float]] = field(default_factory=list)
    """For each player, evenly spaced over the game."""
    pace_title: str = tr("Pace, in pieces a second")
    players: list[tuple[str, list[tuple[str, str]]]] = field(default_factory=list)
    """In a match, in place of `figures`: each name, with the same figures for all."""


class FigureSpot(NamedTuple):
    """Where one player's live figures go."""

    level: Level
    totals: Totals
    box: Box


class GameView(ABC):
    """Listens to a game's events, and draws it with its surroundings on the stage."""

    @property
    @abstractmethod
    def mood(self) -> Mood: ...

    @property
    def needed_width(self) -> float:
        return STAGE_WIDTH

    def announce(self, small: str, large: str, color: str) -> None:  # noqa: B027
        """News from outside the game, such as a best that is beaten."""

    def begin(self) -> None:  # noqa: B027
        """A countdown has ended."""

    @abstractmethod
    def listen(self, events: list[Event]) -> None: ...

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def well(self, canvas: Canvas, player: int = 0) -> Canvas:
        """In the cells of a player's well, if the game has one."""
        return canvas

    def spare_plate(self) -> Box | None:
        """Room beside the well for a few lines."""
        return None

    def figure_spots(self) -> list[FigureSpot]:
        return []

    @abstractmethod
    def summary(self) -> Summary: ...
