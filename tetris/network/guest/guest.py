"""One stay in a room: getting in, keeping in touch through cuts, and following its matches."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from tetris.game.modes.battle import GAME, HANDICAP, ROUNDS, display_name
from tetris.network import messages
from tetris.network.guest.link import GuestLink, Lost, Opened
from tetris.network.guest.live_match import Participation
from tetris.network.messages import FROM_ROOMS, JOURNAL, Begin, Card, Hello, Lobby
from tetris.network.rate_limiter import RateLimiter
from tetris.network.room import journal
from tetris.network.setups import SILENCE_TO_GIVE_UP, SILENCE_TO_REDIAL
from tetris.network.wire import Message, decode, encode

M = TypeVar("M", bound=Participation)
SECONDS_TO_ANSWER = 8.0
_SECONDS_BETWEEN_DIALS, _SECONDS_BETWEEN_SIGNS = 0.5, 2.0
_MATCHES_A_SECOND, _MATCHES_AT_ONCE = 1, 20


class Guest(Generic[M]):
    def __init__(self, link: GuestLink, hello: Hello, open_match: Callable[[Begin, int], M]) -> None:
        """`open_match` takes this guest's number too."""
        self._link, self._hello, self._open_match = link, hello, open_match
        self.member = 0
        self.lobby: Lobby | None = None
        self.pings: dict[int, int] = {}
        self.match: M | None = None
        """The latest, even once it has ended."""
        self.ended: list[M] = []
        """For the owner to take."""
        self.is_knocking = self.is_connected = False
        self.farewell = ""
        """Why the stay is over."""
        self._offset = float("-inf")
        self._heard = self._next_dial = self._next_sign = link.now()
        self._matches = RateLimiter(_MATCHES_A_SECOND, _MATCHES_AT_ONCE)
        self._journal_size = 0
        self._dial()

    @property
    def token(self) -> str:
        return self._hello.token

    @property
    def card(self) -> Card | None:
        return (
            next((card for card in self.lobby.members if card.member == self.member), None)
            if self.lobby
            else None
        )

    @property
    def is_host(self) -> bool:
        return self.lobby is not None and self.lobby.host == self.member

    @property
    def is_in_doubt(self) -> bool:
        """Whether the room has been quiet for longer than it should be."""
        return not self.is_connected or self._link.now() - self._heard > SILENCE_TO_REDIAL / 2

    def send(self, message: Message) -> None:
        if self.is_connected:
            self._link.send(encode(message))

    def note_input(self) -> None:
        """Let the room know, now and then, that the person is still there."""
        if self._link.now() >= self._next_sign:
            self._next_sign = self._link.now() + _SECONDS_BETWEEN_SIGNS
            self.send(messages.Active())

    def leave(self) -> None:
        if not self.farewell:
            if self.match and self.match.own:  # Their place counts from now, and not from their last batch.
                for batch in self.match.own.remainder():
                    self.send(batch)
            self.send(messages.Leave())
            if self.match and self.match.places is None:
                with suppress(ValueError):
                    self.match.give_up()
            self._end("left")

    def update(self) -> None:
        if self.farewell:
            return
        now = self._link.now()
        try:
            if self.match:
                self.match.update(now)  # First, so that garbage comes at the present tick.
            for event in self._link.poll():
                if not self.farewell:
                    self._take(event, now)
        except ValueError:
            self._end("senseless")
        if self.is_connected and self.match and self.match.own:
            for batch in self.match.own.batches():
                self.send(batch)
        if not self.farewell:
            self._keep_in_touch(now)

    def _take(self, event: str | Opened | Lost, now: float) -> None:
        if isinstance(event, Opened):
            self._link.send(encode(self._hello))
        elif isinstance(event, Lost):
            self.is_connected, self._next_dial = False, now + _SECONDS_BETWEEN_DIALS
            if not self.token:
                self._end(event.why)
        else:
            self._heard, self._next_dial = now, now + SILENCE_TO_REDIAL
            message = decode(event, FROM_ROOMS)
            if isinstance(message, JOURNAL):
                self._check_limits(message, len(event), now)
            self._hear(message, now)

    def _check_limits(self, message: Message, size: int, now: float) -> None:
        """A true room keeps to them. Each match takes memory, and a file."""
        self._journal_size = size + (0 if isinstance(message, Begin) else self._journal_size)
        if self._journal_size > 2 * journal.LARGEST:
            raise ValueError("the match is too long")
        if isinstance(message, Begin) and not self._matches.take(1, now):
            raise ValueError("too many matches begin")

    def _hear(self, message: Message, now: float) -> None:
        match message:
            case messages.Welcome():
                self.member, self.is_connected, self.is_knocking = message.member, True, False
                self._hello = self._hello._replace(token=message.token, seen=message.seen)
                self._offset = max(self._offset, message.now - now)
                if self.match and self.match.own:
                    self.match.own.send_again()
            case messages.Ping():
                self._offset = max(self._offset, message.now - now)  # The quickest message is the truest.
                self.pings, self.is_knocking = dict(message.pings), not self.token  # type: ignore[arg-type]
                self._link.send(encode(messages.Pong(message.now)))
            case Lobby():
                self.lobby = _checked(message)
            case messages.Refused():
                self._end(message.why or "senseless")
            case _ if isinstance(message, JOURNAL):
                self._hello = self._hello._replace(seen=self._hello.seen + 1)
                self._follow(message)

    def _follow(self, message: Message) -> None:
        if isinstance(message, Begin):
            self._break_off()
            self.match = self._open_match(message._replace(players=_cleaned(message.players)), self.member)
        elif self.match and self.match.places is None:
            self.match.hear(message, self._offset)
            if self.match.places is not None:
                self.ended.append(self.match)

    def _keep_in_touch(self, now: float) -> None:
        silence = now - self._heard
        if not self.token:
            if silence > (SILENCE_TO_GIVE_UP if self.is_knocking else SECONDS_TO_ANSWER):
                self._end("silent")
        elif silence > SILENCE_TO_GIVE_UP:
            self._end("lost")
        elif now >= self._next_dial:
            self._dial()

    def _dial(self) -> None:
        self.is_connected, self._next_dial = False, self._link.now() + SILENCE_TO_REDIAL
        self._link.dial()

    def _break_off(self) -> None:
        if self.match and self.match.places is None:
            with suppress(ValueError):  # Its replay is kept as far as it made sense.
                self.match.end([])
            self.ended.append(self.match)

    def _end(self, why: str) -> None:
        self.farewell, self.is_connected = why, False
        self._break_off()
        self._link.close()


def _cleaned(cards: list[Card]) -> list[Card]:
    if not all(HANDICAP.allows(card.handicap) for card in cards):
        raise ValueError("there is no such handicap")
    return [card._replace(name=display_name(card.name, card.bot)) for card in cards]


def _checked(lobby: Lobby) -> Lobby:
    GAME.check(lobby.game)
    ROUNDS.check(lobby.rounds)
    return lobby._replace(members=_cleaned(lobby.members), knocking=_cleaned(lobby.knocking))
