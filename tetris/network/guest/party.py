"""A player in a room, with the bots that they have brought."""

from collections.abc import Callable
from functools import partial

from tetris.bot.pilot import Pilot, Submit
from tetris.bot.strengths import STRENGTHS
from tetris.components.battle.contender import Contender
from tetris.engine.words import tr
from tetris.modes.opponents import OPPONENTS
from tetris.modes.setup import fresh_seed
from tetris.network.guest.guest import Guest, M
from tetris.network.guest.link import Link, LocalLink, LocalRoom
from tetris.network.guest.live_match import LiveMatch, Participation, Seating
from tetris.network.messages import Hello, Lobby, Ready
from tetris.play.controllers import BotController, Controller


def bot_seating(strength: int, submit: Submit) -> Seating:
    def seat(level: Contender) -> Controller:
        return BotController(0, level, Pilot(STRENGTHS[strength], fresh_seed(), submit))

    return seat


class Bot(Guest[M]):
    """A guest that is always ready."""

    _asked_at: Lobby | None = None

    @property
    def strength(self) -> int:
        return self._hello.bot

    def update(self) -> None:
        super().update()
        lobby, card = self.lobby, self.card
        if lobby and card and not card.ready and not lobby.playing and lobby is not self._asked_at:
            self._asked_at = lobby
            self.send(Ready(True))


class Party:
    owns_room = False
    """Whether it closes when they leave."""
    advice = ""
    """For a host who is still alone."""

    def __init__(
        self,
        new_link: Callable[[], Link],
        hello: Hello,
        seating: Seating,
        submit: Submit,
        invitation: str = "",
    ) -> None:
        self.guest = Guest(new_link(), hello, partial(LiveMatch, seating=seating))
        self.invitation = invitation
        self.bots: list[Bot[Participation]] = []
        self._new_link, self._submit = new_link, submit

    def bring_bots(self, count: int, strength: int) -> None:
        """In place of those that there are."""
        kept = [bot for bot in self.bots if bot.strength == strength][:count]
        for bot in self.bots:
            if bot not in kept:
                bot.leave()
        self.bots = kept + [self._bot(strength) for _ in range(count - len(kept))]

    def _bot(self, strength: int) -> Bot[Participation]:
        hello = Hello(OPPONENTS[strength], bot=strength, sponsor=self.guest.token)
        return Bot(
            self._new_link(), hello, partial(Participation, seating=bot_seating(strength, self._submit))
        )

    def pass_time(self, seconds: float) -> None:
        """A room on a network keeps its own."""

    def update(self) -> None:
        self.guest.update()
        for bot in self.bots:
            bot.update()
            bot.ended.clear()
        self.bots = [bot for bot in self.bots if not bot.farewell]

    def leave(self) -> None:
        self.guest.leave()
        self.bring_bots(0, 0)


class HostingParty(Party):
    owns_room = True

    def __init__(
        self, hello: Hello, seating: Seating, submit: Submit, on_fault: Callable[[Exception], object]
    ) -> None:
        """Raises GameError."""
        from tetris.network.sockets.client import SocketLink
        from tetris.network.sockets.hosting import Hosting

        self._hosting = hosting = Hosting(hello.name, on_fault)
        super().__init__(
            partial(SocketLink, [hosting.own_way]), hello, seating, submit, str(hosting.invitation)
        )
        self.advice = tr(
            "If friends cannot see or reach the room, let the game through your firewall: TCP port {port}"
            " and UDP 5353.",
            port=str(hosting.port),
        )

    def leave(self) -> None:
        self._hosting.close()  # First, or a match would go to the others as if the host had given it up.
        super().leave()


class OfflineParty(Party):
    def __init__(self, hello: Hello, seating: Seating, submit: Submit) -> None:
        self._local = LocalRoom()
        super().__init__(partial(LocalLink, self._local), hello, seating, submit)
        for _ in range(2):  # To knock, and to be let in.
            self.update()

    def pass_time(self, seconds: float) -> None:
        self._local.advance(seconds)
