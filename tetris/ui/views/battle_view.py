"""The replay of a battle."""

from tetris.components.battle.battle import Battle
from tetris.engine.canvas import Canvas
from tetris.engine.events import Event
from tetris.engine.scene import Mood
from tetris.engine.words import tr
from tetris.modes.setup import Setup
from tetris.ui.effects.sounds import Sound
from tetris.ui.views.arena import Arena, Entrant, place_text
from tetris.ui.views.game_view import GameView, Summary


class BattleView(GameView):
    def __init__(self, battle: Battle, setup: Setup, sound: Sound) -> None:
        self._battle, self._names = battle, [seat.name for seat in setup.seats]
        self._arena = Arena(self._entrants(), setup.own_seat, setup.mode.place, sound)

    def _entrants(self) -> list[Entrant]:
        battle, standings = self._battle, self._battle.standings
        places = [0] * battle.players if battle.takes_input() else standings.last_places
        return list(map(Entrant, self._names, battle.levels, standings.wins, places))

    @property
    def mood(self) -> Mood:
        return self._arena.mood

    def listen(self, events: list[Event]) -> None:
        self._arena.entrants = self._entrants()
        self._arena.listen(events)

    def update(self, seconds: float) -> None:
        self._arena.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._arena.draw(canvas)

    def well(self, canvas: Canvas, player: int = 0) -> Canvas:
        return self._arena.cells(canvas, player)

    def summary(self) -> Summary:
        return Summary(
            tr("Battle"), (tr("Place"), place_text(self._battle.standings.places[self._arena.focus])), []
        )
