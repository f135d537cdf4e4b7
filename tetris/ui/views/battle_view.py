"""The view of a battle whose levels all run in step: a battle against bots, or the replay of any battle."""

from tetris.engine.canvas import Canvas
from tetris.engine.events import Event
from tetris.engine.scene import Mood
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import number, tr, tr_as
from tetris.game.modes.live_figures import LIVE_FIGURES
from tetris.game.modes.setup import Setup
from tetris.game.versus.battle import Battle
from tetris.game.versus.match import RoundBegun
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.views.arena import Arena, Entrant, place_text
from tetris.ui.views.game_view import GameView, Summary
from tetris.ui.views.level_view import pace


class BattleView(GameView):
    """A battle view keeps an arena up to date with a battle, and summarizes the battle for the results."""

    def __init__(self, battle: Battle, setup: Setup, sound: PlaySound) -> None:
        self._battle, self._names = battle, [seat.name for seat in setup.seats]
        self._own_seat = setup.own_seat
        self.arena = Arena(self._entrants(), setup.own_seat, setup.mode.place, sound)

    def _entrants(self) -> list[Entrant]:
        battle, standings = self._battle, self._battle.standings
        targets, in_play = battle.targets, battle.takes_input()
        return [
            Entrant(
                name,
                battle.levels[seat],
                battle.totals(seat),
                place=0 if in_play else standings.last_places[seat],
                target=targets[seat] if in_play else None,
            )
            for seat, name in enumerate(self._names)
        ]

    @property
    def mood(self) -> Mood:
        return self.arena.mood

    def begin(self) -> None:
        self.arena.well.show_go()

    def listen(self, events: list[Event]) -> None:
        if any(isinstance(event, RoundBegun) for event in events):
            self.arena.entrants, self.arena.focus = self._entrants(), self._own_seat
        self.arena.listen(events)

    def update(self, seconds: float) -> None:
        self.arena.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.arena.entrants = self._entrants()
        self._battle.draw(canvas, self.arena.draw_player)
        self.arena.draw_in_front(canvas)

    def well(self, canvas: Canvas, player: int = 0) -> Canvas:
        return self.arena.cells(canvas, player)

    def _places(self) -> list[int]:
        """Return each player's place. If the battle was left early, those still playing have place 0."""
        if self._battle.over:
            return self._battle.standings.places
        self.arena.entrants = self._entrants()
        return list(map(self.arena.place_of, range(self._battle.players)))

    def _headline(self) -> str:
        winner = self._battle.standings.winner
        if winner is None:
            return tr_as("nobody won", "Draw") if self._battle.over else tr("Game ended")
        return tr("You win") if self._battle.won else tr("{name} wins", name=self._names[winner])

    def summary(self) -> Summary:
        battle, places = self._battle, self._places()
        seat = (battle.standings.winner or 0) if battle.own_seat is None else battle.own_seat
        totals, level = battle.totals(seat), battle.levels[seat]
        is_race = bool(level.blueprint.goals)
        rates = ["pieces_a_second", "keys_a_piece"] if is_race else ["attack_a_minute", "pieces_a_second"]
        figures = [
            *((LIVE_FIGURES[name].title, LIVE_FIGURES[name].read(totals, level)) for name in rates),
            (tr("Time"), clock(totals.seconds)),
            (tr("Lines"), number(totals.lines)),
            (tr("Pieces"), number(totals.pieces)),
        ]
        if not is_race:
            figures.append((tr("Attack"), number(totals.attack)))
        texts = [place_text(place) if place else "-" for place in places]
        return Summary(
            self._headline(),
            (self._names[seat] if battle.own_seat is None else tr("Place"), texts[seat]),
            figures,
            [(self._names[each], texts[each]) for each in sorted(range(len(places)), key=places.__getitem__)],
            tr("Players"),
            [pace(battle.lock_ticks(seat), totals.ticks, battle.tick_rate)],
        )
