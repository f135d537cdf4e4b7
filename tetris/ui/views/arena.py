"""The base of the layouts of a match, which local and online matches share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tetris.engine.canvas import Canvas
from tetris.engine.events import Event
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.totals import Totals
from tetris.game.versus.match import Attacked
from tetris.game.versus.standings import Standings
from tetris.ui.effects.painters import Effects, Painter
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.views.game_view import FigureSpot
from tetris.ui.views.well import is_in_danger
from tetris.ui.widgets.portrait import Avatar, Portrait

_FLIGHT_SECONDS = 0.5


class Entrant(NamedTuple):
    """An entrant holds what an arena shows about one player."""

    name: str
    avatar: Avatar
    level: Level
    totals: Totals
    """These cover all the rounds so far."""
    place: int = 0
    """This is 0 until the round is decided."""
    target: int | None = None
    connection: str = ""
    """This describes the player's connection, for example by its ping."""
    team: int = 0
    """This is 0 for a player who is alone."""
    score: int = 0
    """This is the player's points in a party, and otherwise the rounds that they have won."""


class ArenaSetup(NamedTuple):
    """An arena setup holds what stays the same throughout a match."""

    people: Collection[int]
    """These seats are played by people at this computer."""
    wins_needed: int
    theme: str
    sound: PlaySound
    games: Sequence[RoundGame] = ()
    """A battle gives what `BattleMode.games` returns, and keeps `Arena.standings` up to date."""


def place_text(place: int) -> str:
    return tr("No. {place}", place=place)


class Arena(ABC):
    """An arena draws the players' wells and faces, and the attacks between them.

    Its owner keeps `entrants` up to date, passes `draw_player` to `Match.draw`, and then calls
    `draw_in_front`.
    """

    def __init__(self, entrants: Sequence[Entrant], setup: ArenaSetup) -> None:
        self.entrants, self._setup = entrants, setup
        self.portraits = [Portrait(each.avatar) for each in entrants]
        self.standings: Standings | None = None
        """A battle's owner sets this to the score after the rounds that have been decided."""
        self.next_round_note = ""
        """This is shown with the verdicts between two rounds."""
        self.focus_keys: Mapping[int, str] = {}
        self._projectiles = Effects()

    @property
    def is_race(self) -> bool:
        return bool(self.entrants[0].level.blueprint.goals)

    @property
    @abstractmethod
    def mood(self) -> Mood: ...

    @property
    def can_watch_others(self) -> bool:
        """Say whether only one well is large, so that a player who is out may choose which."""
        return False

    def watch_next(self, step: int) -> None:  # noqa: B027
        """Make another player's well the large one."""

    def begin_round(self) -> None:  # noqa: B027
        """Get ready for a new round."""

    @abstractmethod
    def show_go(self) -> None: ...

    @abstractmethod
    def cells(self, canvas: Canvas, seat: int) -> Canvas:
        """Return a canvas in the cells of a player's well."""

    def figure_spots(self) -> list[FigureSpot]:
        return []

    def listen(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Attacked):
                self.portraits[event.sender].attack()
                self._projectiles.start(self._projectile(event), _FLIGHT_SECONDS)

    @abstractmethod
    def _projectile(self, attack: Attacked) -> Painter: ...

    def update(self, seconds: float) -> None:
        self._projectiles.update(seconds)
        for portrait, entrant in zip(self.portraits, self.entrants, strict=True):
            level = entrant.level
            is_decided = entrant.place or level.over
            portrait.update(
                seconds, is_in_danger(level), (entrant.place == 1 or level.won) if is_decided else None
            )

    def place_of(self, seat: int) -> int:
        """Return the place so far, or 0. A knock-out or a finish that arrives late may still change it."""
        entrant, others = self.entrants[seat], [each.level for each in self.entrants]
        level = entrant.level
        if entrant.place or not level.over or (self.is_race and not level.won):
            return entrant.place
        if self.is_race:
            return 1 + sum(other.won and other.tick < level.tick for other in others)
        return 1 + sum(not other.over or other.tick > level.tick for other in others)

    @abstractmethod
    def draw_player(self, canvas: Canvas, seat: int) -> None: ...

    def draw_in_front(self, canvas: Canvas) -> None:
        self._projectiles.draw(canvas)
