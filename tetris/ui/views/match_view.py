"""The base of the views of a match whose levels all run in step."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from tetris.engine.canvas import Canvas
from tetris.engine.events import Event
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.game.modes.battle import BattleMode
from tetris.game.modes.setup import Setup
from tetris.game.versus.match import Match, RoundBegun
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.views.arena import Arena, ArenaSetup, Entrant
from tetris.ui.views.game_view import FigureSpot, GameView, Placing
from tetris.ui.views.side_by_side import SideBySideArena
from tetris.ui.views.sides import ending_headline
from tetris.ui.views.spotlight import SpotlightArena
from tetris.ui.views.well_row import MOST_LARGE_WELLS, WellRowArena
from tetris.ui.widgets.portrait import Avatar, player_color


def arena_for(entrants: Sequence[Entrant], setup: ArenaSetup) -> Arena:
    if len(entrants) == 2:
        return SideBySideArena(entrants, setup)
    if len(entrants) <= MOST_LARGE_WELLS or len(setup.people) > 1:
        return WellRowArena(entrants, setup)
    return SpotlightArena(entrants, setup)


class MatchView(GameView):
    """A match view keeps an arena up to date with a match. A subclass says how the players stand."""

    def __init__(self, match: Match[Any], setup: Setup, sound: PlaySound) -> None:
        self.match, self._seats = match, setup.seats
        self._people = setup.mode.local_seats(setup.options)
        self._games = setup.mode.games(setup.options) if isinstance(setup.mode, BattleMode) else []
        self.arena = arena_for(
            self._entrants(),
            ArenaSetup(self._people, match.wins_needed, setup.mode.place, sound, self._games),
        )

    @abstractmethod
    def _round_places(self) -> Sequence[int]:
        """Return each player's place in the round that has just ended, or zeros during a round."""

    def _targets(self) -> Sequence[int | None]:
        return [None] * self.match.players

    def _scores(self) -> Sequence[int]:
        return [self.match.totals(seat).wins for seat in range(self.match.players)]

    def _entrants(self) -> list[Entrant]:
        match, places, targets = self.match, self._round_places(), self._targets()
        scores = self._scores()
        return [
            Entrant(
                seat.name,
                Avatar(seat.bot, player_color(at if seat.color is None else seat.color)),
                match.levels[at],
                match.totals(at),
                places[at],
                targets[at],
                team=seat.team,
                score=scores[at],
            )
            for at, seat in enumerate(self._seats)
        ]

    @property
    def mood(self) -> Mood:
        return self.arena.mood

    @property
    def is_announcing(self) -> bool:
        return self.arena.is_announcing

    def begin(self) -> None:
        self.arena.show_go()

    def listen(self, events: list[Event]) -> None:
        if any(isinstance(event, RoundBegun) for event in events):
            self.arena.entrants = self._entrants()
            self.arena.begin_round()
        self.arena.listen(events)

    def update(self, seconds: float) -> None:
        self._follow_match()
        self.arena.focus_keys = self.focus_keys
        self.arena.update(seconds)

    def _follow_match(self) -> None:
        seconds = -(-self.match.break_left // round(self.match.tick_rate))
        self.arena.entrants, self.arena.chosen_figures = self._entrants(), self.chosen_figures
        self.arena.next_round_note = tr("Next round in {seconds}", seconds=seconds) if seconds else ""

    def draw(self, canvas: Canvas) -> None:
        self._follow_match()
        self.match.draw(canvas, self.arena.draw_player)
        self.arena.draw_in_front(canvas)

    def well(self, canvas: Canvas, player: int = 0) -> Canvas:
        return self.arena.cells(canvas, player)

    def well_middles(self) -> Mapping[int, float]:
        return self.arena.well_middles()

    def figure_spots(self) -> list[FigureSpot]:
        return self.arena.figure_spots()

    def _headline(self, placings: Sequence[Placing], boss: int | None = None) -> str:
        return ending_headline(placings, self._people, boss) if self.match.over else tr("Game ended")

    def _placings(self, places: Sequence[int]) -> list[Placing]:
        return [
            each.placing(place, is_party=len(self._games) > 1)
            for each, place in zip(self._entrants(), places, strict=True)
        ]
