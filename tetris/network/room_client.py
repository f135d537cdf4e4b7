"""A player in a room, with the bots that they have brought."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from tetris.bot.api import BotPlayer
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.modes.opponents import OPPONENTS, Opponent
from tetris.game.modes.setup import fresh_seed
from tetris.network.guest.guest import Guest, M
from tetris.network.guest.link import GuestLink
from tetris.network.guest.live_match import ControllerFactory, LiveMatch, MatchClient
from tetris.network.messages import Begin, Hello, Lobby
from tetris.play.controllers import BotController

OpenMatch = Callable[[Begin, int], LiveMatch]
"""This makes a match from its first message and the guest's member number."""
FindOpponent = Callable[[], Level | None]


class BotSource(Protocol):
    """A bot source supplies the name and the bot player for each kind of opponent."""

    def name_of(self, opponent: Opponent) -> str: ...

    def bot_player(self, opponent: Opponent, seed: int) -> BotPlayer: ...


class RoomBotController(BotController):
    """This controller plays a bot's level in a room, where its opponent's level is only a copy."""

    def __init__(self, level: Level, bot_player: BotPlayer, find_opponent: FindOpponent) -> None:
        super().__init__(0, level, bot_player)
        self._find_opponent = find_opponent

    def _opponent(self) -> Level | None:
        return self._find_opponent()


def bot_controller_factory(
    new_bot_player: Callable[[int], BotPlayer], find_opponent: FindOpponent
) -> ControllerFactory:
    """Return a factory of bot controllers. `new_bot_player` is called with a seed."""
    return lambda level, _: RoomBotController(level, new_bot_player(fresh_seed()), find_opponent)


class Bot(Guest[M]):
    """A bot is a guest that marks itself ready whenever it can."""

    wanted_players = 0
    """The bot is ready only while the room has this many players."""
    _answered_lobby: Lobby | None = None

    def update(self) -> None:
        super().update()
        lobby, card = self.lobby, self.card
        if lobby and card and not lobby.playing and lobby is not self._answered_lobby:
            self._answered_lobby = lobby
            if card.ready != (is_ready := len(self.players) >= self.wanted_players):
                self.set_ready(is_ready)


class RoomClient:
    """A room client holds one computer's place in a room, together with the bots that it runs."""

    owns_room = False
    """If this is set, the room closes when the player leaves."""
    advice = ""
    """This is shown to a host whom nobody has joined yet."""

    def __init__(
        self,
        new_link: Callable[[], GuestLink],
        hello: Hello,
        open_match: OpenMatch,
        source: BotSource,
        invitation: str = "",
    ) -> None:
        self.guest = Guest(new_link(), hello, open_match)
        self.invitation = invitation
        self.bots: list[Bot[MatchClient]] = []
        self._opponent: Opponent = 0
        self._new_link, self._source = new_link, source

    def bring_bots(self, count: int, opponent: Opponent) -> None:
        """Replace this computer's bots with `count` bots of this kind."""
        kept = self.bots[:count] if opponent == self._opponent else []
        for bot in self.bots:
            if bot not in kept:
                bot.leave()
        self._opponent = opponent
        self.bots = kept + [self._bot(opponent) for _ in range(count - len(kept))]

    def _bot(self, opponent: Opponent) -> Bot[MatchClient]:
        strength = opponent if isinstance(opponent, int) else max(OPPONENTS)
        hello = Hello(self._source.name_of(opponent), bot=strength, sponsor=self.guest.token)
        # The bot runs no copies of the other levels, so it looks at the player's.
        make_controller = bot_controller_factory(
            partial(self._source.bot_player, opponent),
            lambda: self.guest.match.opponent_of(bot.member) if self.guest.match else None,
        )
        open_match = partial(MatchClient, make_controller=make_controller)
        bot: Bot[MatchClient] = Bot(self._new_link(), hello, open_match)
        return bot

    def update(self) -> None:
        self.guest.update()
        for bot in self.bots:
            bot.update()
            bot.ended.clear()
        self.bots = [bot for bot in self.bots if not bot.disconnect_reason]

    def leave(self) -> None:
        self.guest.leave()
        self.bring_bots(0, 0)


class HostingClient(RoomClient):
    """A hosting client also runs the server of its room."""

    owns_room = True

    def __init__(
        self, hello: Hello, open_match: OpenMatch, source: BotSource, on_fault: Callable[[Exception], object]
    ) -> None:
        """Start the server, or raise GameError."""
        from tetris.network.sockets.client import SocketLink
        from tetris.network.sockets.hosting import Hosting

        self._hosting = hosting = Hosting(hello.name, on_fault)
        super().__init__(
            partial(SocketLink, [hosting.local_invitation]),
            hello,
            open_match,
            source,
            str(hosting.invitation),
        )
        self.advice = tr(
            "If friends cannot see or reach the room, let the game through your firewall: TCP port {port}"
            " and UDP 5353.",
            port=str(hosting.port),
        )

    def update(self) -> None:
        super().update()
        if self.guest.is_host:  # An empty room refuses knocks, so announce it only now.
            self._hosting.announce()

    def leave(self) -> None:
        self._hosting.close()  # Close first, or the others would win the match as if the host had given up.
        super().leave()
