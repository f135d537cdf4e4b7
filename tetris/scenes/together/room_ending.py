"""The scene that follows a match in a room."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.battle import SPECTATOR, line_up_title
from tetris.game.modes.catalog import BATTLE
from tetris.network.guest.live_match import LiveMatch
from tetris.network.room_client import RoomClient
from tetris.scenes.play.results.ending import EndingScene
from tetris.scenes.services.shell import Shell
from tetris.ui.views.arena import Entrant
from tetris.ui.views.podium import draw_placings
from tetris.ui.views.sides import ending_headline, sides_of
from tetris.ui.widgets.items import Item, MainAction, PushButton


class RoomEndingScene(EndingScene):
    """This scene shows how a room's match ended, and lets the player ask for a rematch."""

    def __init__(
        self, shell: Shell, client: RoomClient, match: LiveMatch, entrants: Sequence[Entrant]
    ) -> None:
        places = match.places or []
        self._client, self._match = client, match
        options = match.setup.options
        games, people = BATTLE.games(options), BATTLE.local_seats(options)
        self._boss = games[0].boss
        self._placings = [
            each.placing(place, is_party=len(games) > 1) for each, place in zip(entrants, places, strict=True)
        ]
        headline = ending_headline(self._placings, people, self._boss)
        super().__init__(shell, headline, line_up_title(BATTLE.line_up(options)), BATTLE.place)
        winners = [side for side in sides_of(self._placings) if side.place == 1]
        if (self._boss or len(winners) == 1) and any(places[seat] == 1 for seat in people):
            self.celebrate()

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        leave = PushButton(tr("Back to the room"), self.back)
        if self._match.seat == SPECTATOR:
            return [leave], []
        return [MainAction(tr("Rematch"), self._ask_for_rematch).described(icon="replay")], [leave]

    def _ask_for_rematch(self) -> None:
        self._client.guest.set_ready()
        self.shell.scenes.pop()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._client.guest.match is not self._match:  # The next match has begun.
            self.shell.scenes.pop()

    def is_still(self, focused: bool) -> bool:
        return False

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        draw_placings(canvas, box, self._placings, self.age, self._boss)
