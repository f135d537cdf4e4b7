"""The scene that follows a match in a room."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr, tr_as
from tetris.game.modes.battle import SPECTATOR
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Ready
from tetris.network.room_client import RoomClient
from tetris.scenes.play.results.ending import EndingScene
from tetris.scenes.services.shell import Shell
from tetris.ui.views.arena import Entrant
from tetris.ui.views.game_view import Placing
from tetris.ui.views.podium import draw_placings
from tetris.ui.widgets.items import Item, MainAction, PushButton


class RoomEndingScene(EndingScene):
    """This scene shows how a room's match ended, and lets the player ask for a rematch."""

    def __init__(
        self, shell: Shell, client: RoomClient, match: LiveMatch, entrants: Sequence[Entrant]
    ) -> None:
        places = match.places or []
        self._client, self._match = client, match
        self._placings = [
            Placing(each.name, each.avatar, place, each.totals.wins)
            for each, place in zip(entrants, places, strict=True)
        ]
        winner = places.index(1) if places.count(1) == 1 else None
        headline = (
            tr_as("nobody won", "Draw") if winner is None else tr("{name} wins", name=entrants[winner].name)
        )
        super().__init__(
            shell, tr("You win") if winner == match.seat else headline, "", match.setup.mode.place
        )
        if winner == match.seat:
            self.celebrate()

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        leave = PushButton(tr("Back to the room"), self.back)
        if self._match.seat == SPECTATOR:
            return [leave], []
        return [MainAction(tr("Rematch"), self._ask_for_rematch).described(icon="replay")], [leave]

    def _ask_for_rematch(self) -> None:
        self._client.guest.send(Ready(True))
        self.shell.scenes.pop()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._client.guest.match is not self._match:  # The next match has begun.
            self.shell.scenes.pop()

    def is_still(self, focused: bool) -> bool:
        return False

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        draw_placings(canvas, box, self._placings, self.age)
