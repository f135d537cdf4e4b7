"""The base of the layouts of a match, which local and online matches share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cleared, Event
from tetris.engine.scene import Mood
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import filled, tr, tr_as
from tetris.game.level import Level
from tetris.game.mechanics.aim import TargetPicker
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.totals import Totals
from tetris.game.versus.battle_level import BattleLevel, Handicaps
from tetris.game.versus.match import Attacked
from tetris.game.versus.standings import Standings
from tetris.network.reasons import retirement_text
from tetris.ui.effects.painters import Effects, Painter
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.text.battle_text import place_text, points_text
from tetris.ui.views.game_view import FigureSpot, Placing
from tetris.ui.views.party_board import Gain, draw_round_card, draw_standings
from tetris.ui.views.round_status import RoundStatus
from tetris.ui.views.scoreboard import Scoreboard, scoreboard_for
from tetris.ui.views.sides import sides_of
from tetris.ui.views.well import is_in_danger
from tetris.ui.widgets.basics import size_to_fit
from tetris.ui.widgets.callouts import CalloutLine, attack_callout, boss_callout, clear_callout
from tetris.ui.widgets.portrait import Avatar, Portrait

_FLIGHT_SECONDS = 0.5
_VERDICT_SECONDS = 2.0
"""A party shows each round's verdicts for this long, and then its standings."""
_ANNOUNCEMENT = Box(190, 8, 900, 132)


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

    @property
    def handicaps(self) -> Handicaps:
        return self.level.handicaps if isinstance(self.level, BattleLevel) else Handicaps()

    @property
    def has_chosen_target(self) -> bool:
        aim = self.level.find(TargetPicker)
        return aim is not None and aim.chosen is not None and aim.chosen == self.target

    def placing(self, place: int, is_party: bool) -> Placing:
        points = self.score if is_party else None
        return Placing(self.name, self.avatar, place, self.totals.wins, self.team, points)


class ArenaSetup(NamedTuple):
    """An arena setup holds what stays the same throughout a match."""

    people: Collection[int]
    """These seats are played by people at this computer."""
    wins_needed: int
    theme: str
    sound: PlaySound
    games: Sequence[RoundGame] = ()
    """A battle gives what `BattleMode.games` returns, and keeps `Arena.standings` up to date."""


class ResultBanner(NamedTuple):
    """A result banner is the word over a finished well, with a smaller note under it."""

    text: str
    color: str
    note: str

    def draw(self, canvas: Canvas, well: Box, size: float) -> None:
        band = well.centered(well.width, size * 2.4)
        (x, y), room = band.center, band.width - 8
        canvas.rectangle(*band, "panel", 0.9)
        fitted = size_to_fit(canvas, self.text, room, size)
        canvas.text(self.text, x, y - size * 0.35 if self.note else y, fitted, self.color, align="center")
        small = max(14, size * 0.45)
        canvas.text(self.note, x, y + size * 0.65, small, "dim", align="center", face="body", room=room)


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
        self.caption = ""
        """Two wells show this above them with the time, in place of the level."""
        self.focus_keys: Mapping[int, str] = {}
        self.chosen_figures: Mapping[str, bool] = {}
        self._projectiles = Effects()
        self._verdict_age = 0.0
        self._has_teams = any(each.team for each in entrants)
        self._status = RoundStatus([each.level for each in entrants], setup.games, self._has_teams)
        self._scoreboard = scoreboard_for(self._status)

    def _follow_round(self) -> None:
        if self._status.levels[0] is not self.entrants[0].level:
            self._status = RoundStatus(
                [each.level for each in self.entrants], self._setup.games, self._has_teams
            )
            self._scoreboard = scoreboard_for(self._status)

    @property
    def status(self) -> RoundStatus:
        """Return the round's status, which is made again when the entrants have new levels."""
        self._follow_round()
        return self._status

    @property
    def scoreboard(self) -> Scoreboard:
        self._follow_round()
        return self._scoreboard

    @property
    def _callout_for(self) -> Callable[[Cleared], list[CalloutLine]]:
        status = self.status
        return boss_callout if status.has_boss else attack_callout if status.has_attacks else clear_callout

    def team_of(self, seat: int) -> int:
        """Return a player's team, or 0 if they are alone or everyone is fighting a boss."""
        return 0 if self.status.has_boss else self.entrants[seat].team

    def are_allies(self, seat: int, other: int) -> bool:
        team = self.entrants[seat].team
        return seat == other or self.status.has_boss or (team > 0 and team == self.entrants[other].team)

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
        return [] if self.shows_standings else self._figure_spots()

    @abstractmethod
    def _figure_spots(self) -> list[FigureSpot]: ...

    def well_middles(self) -> Mapping[int, float]:
        """Return the x of the middle of each large well, by seat, if there are several."""
        return {}

    def listen(self, events: list[Event]) -> None:
        self.scoreboard.listen(events)
        for event in events:
            if isinstance(event, Attacked):
                self.portraits[event.sender].attack()
                self._projectiles.start(self._projectile(event), _FLIGHT_SECONDS)

    @abstractmethod
    def _projectile(self, attack: Attacked) -> Painter: ...

    def update(self, seconds: float) -> None:
        self._projectiles.update(seconds)
        self.scoreboard.update(seconds)
        self._verdict_age = self._verdict_age + seconds if self.entrants[0].place else 0.0
        for portrait, entrant in zip(self.portraits, self.entrants, strict=True):
            level = entrant.level
            has_won = entrant.place == 1 if entrant.place else level.won if level.over else None
            portrait.update(seconds, is_in_danger(level), has_won)

    def place_of(self, seat: int) -> int:
        """Return the place so far, or 0. A knock-out or a finish that arrives late may still change it.

        Teams, and games that are ranked by their result, have no places until the round is decided.
        """
        entrant, others, status = self.entrants[seat], [each.level for each in self.entrants], self.status
        level = entrant.level
        if entrant.place or not level.over or any(each.team for each in self.entrants):
            return entrant.place
        if status.is_race and level.won:
            return 1 + sum(other.won and other.tick < level.tick for other in others)
        if status.is_survival and not level.verdict:
            return 1 + sum(not other.over or other.tick > level.tick for other in others)
        return 0

    def verdict(self, seat: int) -> ResultBanner | None:
        """Return what stands over a player's well, once they have finished or the round is decided."""
        entrant, place, status = self.entrants[seat], self.place_of(seat), self.status
        level = entrant.level
        if not place and not level.over:
            return None
        if not place:
            text = tr("Finish") if level.won else level.verdict or tr("Out")
            return ResultBanner(text, "gold" if level.won else "text", self._verdict_note(seat))
        first = [at for at, each in enumerate(self.entrants) if each.place == 1]
        if place > 1:
            text, color = tr_as("result", "Lost") if status.has_boss else place_text(place), "text"
        elif all(self.are_allies(seat, other) for other in first):
            text, color = tr("Winner"), "gold"
        else:
            text, color = tr_as("nobody won", "Draw"), "text"
        return ResultBanner(text, color, self._verdict_note(seat))

    def _round_points(self, standings: Standings) -> list[int]:
        return standings.series.round_points([each.place for each in self.entrants])

    def _verdict_note(self, seat: int) -> str:
        entrant = self.entrants[seat]
        level = entrant.level
        if not isinstance(level, BattleLevel):
            return ""
        if level.retired_for:
            return retirement_text(level.retired_for)
        if self.status.party_rounds and entrant.place and self.standings:
            return filled("+{}", points_text(self._round_points(self.standings)[seat]))
        if (killer := level.knocked_out_by) is not None and killer < len(self.entrants):
            return tr("by {name}", name=self.entrants[killer].name)
        has_finished = self.status.is_race and level.has_reached_goals()
        return clock(level.tick / level.tick_rate, 2) if has_finished else ""

    def draw_player(self, canvas: Canvas, seat: int) -> None:
        if not self.shows_standings:
            self._draw_player(canvas, seat)

    @abstractmethod
    def _draw_player(self, canvas: Canvas, seat: int) -> None: ...

    def draw_in_front(self, canvas: Canvas) -> None:
        if self.shows_standings:
            self._draw_standings(canvas)
            return
        self._draw_figures(canvas)
        if self.is_announcing:
            draw_round_card(canvas, _ANNOUNCEMENT, self._setup.games, self.status.index, self._has_teams)
        else:
            self._draw_status(canvas)
        self._projectiles.draw(canvas)

    def _draw_figures(self, canvas: Canvas) -> None:  # noqa: B027
        """Draw what must stand in front of every well and its particles."""

    @abstractmethod
    def _draw_status(self, canvas: Canvas) -> None:
        """Draw the scoreboard, or whatever takes its place."""

    @property
    def is_announcing(self) -> bool:
        """Say whether a party's round is about to start."""
        return bool(self.status.party_rounds) and not self.status.tick and not self.entrants[0].place

    @property
    def shows_standings(self) -> bool:
        has_next = self.status.index + 1 < self.status.party_rounds
        return has_next and self._verdict_age > _VERDICT_SECONDS and bool(self.entrants[0].place)

    def _draw_standings(self, canvas: Canvas) -> None:
        if standings := self.standings:
            sides = sides_of([each.placing(each.place, is_party=True) for each in self.entrants])
            gains = [Gain(side, self._round_points(standings)[side.seats[0]]) for side in sides]
            age = self._verdict_age - _VERDICT_SECONDS
            draw_standings(canvas, gains, self._setup.games, self.status.index + 1, age)
