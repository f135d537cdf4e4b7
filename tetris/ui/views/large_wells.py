"""The base of the layouts in which several wells are large."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from tetris.engine.events import Event, GameOver
from tetris.engine.scene import Mood
from tetris.game.versus.match import Attacked, PlayerEvents, RoundOver
from tetris.ui.effects.sounds import PlaySound, play_sounds, silence
from tetris.ui.views.arena import Arena, ArenaSetup, Entrant
from tetris.ui.views.well import Well

W = TypeVar("W", bound=Well)


class LargeWellsArena(Arena, Generic[W]):
    """This arena runs the effects and the sounds of several large wells. A subclass places them."""

    def __init__(
        self, entrants: Sequence[Entrant], setup: ArenaSetup, order: Sequence[int], kind: type[W]
    ) -> None:
        """`order` lists the seats of the large wells, from the left."""
        super().__init__(entrants, setup)
        self._order, self._kind = order, kind
        self._wells: dict[int, W] = {}

    @property
    def wells(self) -> dict[int, W]:
        """Return the large wells by seat. They are made again when a new round brings new levels."""
        first = self._order[0]
        if not self._wells or self._wells[first].level is not self.entrants[first].level:
            self._wells = {
                seat: self._kind(each.level, self._sound_for(seat), self._callout_for, each.avatar.color)
                for seat, each in enumerate(self.entrants)
                if seat in self._order
            }
        return self._wells

    def _sound_for(self, seat: int) -> PlaySound:
        """People hear only their own moves. If there are several, each well sounds from its side."""
        people, sound = self._setup.people, self._setup.sound
        if people and seat not in people:
            return silence
        side = 2 * self._order.index(seat) / (len(self._order) - 1) - 1
        return sound if len(people) == 1 else lambda name, pan=0: sound(name, (pan + side) / 2)

    @property
    def mood(self) -> Mood:
        wells = self.wells
        own = [well for seat, well in wells.items() if seat in self._setup.people] or list(wells.values())
        pulse, in_danger = max(well.effects.pulse for well in own), any(well.in_danger for well in own)
        return Mood(self._setup.theme, 1, pulse, in_danger, in_focus=any(well.in_focus for well in own))

    def show_go(self) -> None:
        for well in self.wells.values():
            well.show_go()

    def listen(self, events: list[Event]) -> None:
        super().listen(events)
        people = self._setup.people
        for event in events:
            match event:
                case PlayerEvents() if well := self.wells.get(event.player):
                    well.listen(event.events)
                    audible: list[Event] = [each for each in event.events if not isinstance(each, GameOver)]
                    play_sounds(audible, self._sound_for(event.player), well.level)
                case Attacked() if event.sender in self._order or event.target in self._order:
                    self._setup.sound("attack")
                case RoundOver(winner=None):
                    self._setup.sound("game_over")
                case RoundOver(winner=int(winner)):
                    is_won = not people or any(self.are_allies(seat, winner) for seat in people)
                    self._setup.sound("victory" if is_won else "game_over")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for well in self.wells.values():
            well.update(seconds)
