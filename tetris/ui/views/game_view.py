"""The interface through which the play and results scenes show any kind of game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Event
from tetris.engine.scene import Mood
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.modes.live_figures import LiveFigure
from tetris.game.totals import Totals
from tetris.ui.widgets.portrait import Avatar


class Placing(NamedTuple):
    """A placing says how one player did in a match."""

    name: str
    avatar: Avatar
    place: int
    """This is 0 if the match was left before the player's place was decided."""
    wins: int
    team: int = 0
    points: int | None = None
    """Only a party has points."""


@dataclass
class Summary:
    """A summary holds what the results scene shows about a game."""

    headline: str
    result: tuple[str, str] = "", ""
    """This is the name and the value of the figure that the game is ranked by."""
    figures: Sequence[tuple[str, str]] = ()
    counts: Sequence[tuple[str, int | str]] = ()
    """Each count that is an integer is drawn with a bar."""
    counts_title: str = tr("Clears")
    pace: list[list[float]] = field(default_factory=list)
    """Each player has a list of samples, evenly spaced over the game."""
    pace_title: str = tr("Pace, in pieces a second")
    players: list[tuple[str, list[tuple[str, str]]]] = field(default_factory=list)
    """A duel fills this in place of `figures`, with each player's name and the same figures for both."""
    placings: Sequence[Placing] = ()
    """A match fills this in place of `result`, in the order of the seats."""
    boss: int | None = None
    """If the players fought a boss together, it has the face of the bot of this strength."""
    characters: Sequence[Avatar] = (Avatar(),)
    """These stand beside the result. In co-op there are two."""
    figures_title: str = ""
    """In a battle, this names the player whose figures they are."""
    round_points: Sequence[Sequence[int]] = ()
    """A party gives each round's points, in the order of the seats."""


class FigureSpot(NamedTuple):
    """A figure spot says where one player's live figures are drawn, and what they are read from."""

    level: Level
    totals: Totals
    figures: Sequence[LiveFigure]
    box: Box
    columns: int = 1


class GameView(ABC):
    """A game view listens to a game's events, and draws the game with its surroundings on the stage."""

    focus_keys: Mapping[int, str] = MappingProxyType({})
    """The scene sets this to the label of each person's key for Focus, by their seat."""
    chosen_figures: Mapping[str, bool] = MappingProxyType({})
    """The scene sets this to the player's choice of live figures, for which the view leaves room."""

    @property
    @abstractmethod
    def mood(self) -> Mood: ...

    @property
    def needed_width(self) -> float:
        return STAGE_WIDTH

    @property
    def ending_seconds(self) -> float:
        """Return how long a game that has ended stays on the screen."""
        return 1.7

    @property
    def is_announcing(self) -> bool:
        """Say whether the view is explaining the round ahead, so that the countdown must not be hurried."""
        return False

    def arrange(self, area: Box) -> None:  # noqa: B027
        """Adapt to the shape of the area that the window shows."""

    def focus_meter_box(self) -> Box | None:
        """Return where the Focus meter of a one-player game is, so that it can be clicked."""
        return None

    def announce(self, small: str, large: str) -> None:  # noqa: B027
        """Show a message that does not come from the game, such as a new personal best."""

    def begin(self) -> None:  # noqa: B027
        """Show that the countdown has ended."""

    @abstractmethod
    def listen(self, events: list[Event]) -> None: ...

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def well(self, canvas: Canvas, player: int = 0) -> Canvas:
        """Return a canvas in the cells of a player's well, if the game has one."""
        return canvas

    def well_middles(self) -> Mapping[int, float]:
        """Return the x of the middle of each large well, by seat, if the view has several."""
        return {}

    def spare_box(self) -> Box | None:
        """Return a free area beside the well, with room for a few lines of text."""
        return None

    def figure_spots(self) -> list[FigureSpot]:
        return []

    @abstractmethod
    def summary(self) -> Summary: ...
