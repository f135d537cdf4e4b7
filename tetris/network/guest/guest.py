"""The client of a room. It joins, reconnects after an outage, and follows the matches."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from msgspec.structs import replace

from tetris.game.modes.roster import ATTACK, COLOR, HANDICAP, SPEED, TEAM, display_name
from tetris.network import messages
from tetris.network.guest.link import GuestLink, Lost, Opened
from tetris.network.guest.live_match import MatchClient
from tetris.network.guest.own_game import OwnGame
from tetris.network.messages import FROM_ROOMS, JOURNAL, Begin, Card, Hello, Lobby, NetworkMessage
from tetris.network.rate_limiter import RateLimiter
from tetris.network.room import journal
from tetris.network.setups import SILENCE_TO_GIVE_UP, SILENCE_TO_RECONNECT
from tetris.network.terms import Terms
from tetris.network.time_slice import time_slice
from tetris.network.wire import decode, encode

M = TypeVar("M", bound=MatchClient)
SECONDS_TO_ANSWER = 8.0
_SECONDS_BETWEEN_DIALS, _SECONDS_BETWEEN_ACTIVITY_REPORTS = 0.5, 2.0
_MATCHES_A_SECOND, _MATCHES_AT_ONCE = 1, 20
_SECONDS_FOR_MESSAGES = 0.008


class Guest(Generic[M]):
    """A guest is one computer's client, from joining a room until leaving it."""

    def __init__(self, link: GuestLink, hello: Hello, open_match: Callable[[Begin, int], M]) -> None:
        """`open_match` makes a match from its first message and this guest's member number."""
        self._link, self._hello, self._open_match = link, hello, open_match
        self.member = 0
        self.lobby: Lobby | None = None
        self.terms = Terms.checked(messages.Choose())
        self.pings: dict[int, int] = {}
        self.match: M | None = None
        """This is the latest match, even after it has ended."""
        self.ended: list[M] = []
        """Finished matches wait here until the guest's owner removes them."""
        self._last_ended: M | None = None
        self.is_knocking = self.is_connected = False
        self.disconnect_reason = ""
        """Once the guest is out of the room, this holds the reason, as a key for `disconnect_text`."""
        self._clock_offset = float("-inf")
        self._last_received = self._next_dial = self._next_activity_report = link.now()
        self._matches = RateLimiter(_MATCHES_A_SECOND, _MATCHES_AT_ONCE)
        self._journal_size = 0
        self._inbox: deque[str | Opened | Lost] = deque()
        self._dial()

    @property
    def token(self) -> str:
        return self._hello.token

    @property
    def card(self) -> Card | None:
        cards = self.lobby.members if self.lobby else []
        return next((card for card in cards if card.member == self.member), None)

    @property
    def own_cards(self) -> list[Card]:
        """Return the cards of everyone at this computer."""
        return [card for card in (self.lobby.members if self.lobby else []) if card.owner == self.member]

    @property
    def players(self) -> list[Card]:
        return [card for card in (self.lobby.members if self.lobby else []) if not card.watches]

    @property
    def _own_games(self) -> list[OwnGame]:
        return list(self.match.own_games.values()) if self.match else []

    @property
    def is_host(self) -> bool:
        return self.lobby is not None and self.lobby.host == self.member

    @property
    def is_connection_unstable(self) -> bool:
        """Return whether the guest is disconnected, or the room has been silent for unusually long."""
        return not self.is_connected or self._link.now() - self._last_received > SILENCE_TO_RECONNECT / 2

    def send(self, message: NetworkMessage) -> None:
        if self.is_connected:
            self._link.send(encode(message))

    def set_ready(self, on: bool = True) -> None:
        """The room ignores this if the terms have changed since this guest last saw them."""
        self.send(messages.Ready(on, self.lobby.terms if self.lobby else 0))

    def note_input(self) -> None:
        """Let the room know, now and then, that the person is still there."""
        if self._link.now() >= self._next_activity_report:
            self._next_activity_report = self._link.now() + _SECONDS_BETWEEN_ACTIVITY_REPORTS
            self.send(messages.Active())

    def leave(self) -> None:
        if not self.disconnect_reason:
            for own in self._own_games:  # Send the rest, so that the place counts from this tick.
                for batch in own.remainder():
                    self.send(batch)
            self.send(messages.Leave())
            self._abort_match(gives_up=True)
            self._end("left")

    def update(self) -> None:
        if self.disconnect_reason:
            return
        now = self._link.now()
        try:
            if self.match:
                # Update first, so that garbage arrives at the current tick.
                self.match.update(self._link.now)
                self._note_end()
            self._read_inbox(now)
        except ValueError:
            self._end("senseless")
        for own in self._own_games if self.is_connected else ():
            for batch in own.batches():
                self.send(batch)
        if not self.disconnect_reason:
            self._check_connection(now)

    def _read_inbox(self, now: float) -> None:
        """Handle what has arrived. Checking a mode can take long, so some may wait for the next frame."""
        self._inbox = self._inbox or deque(self._link.poll())
        has_time = time_slice(self._link.now, _SECONDS_FOR_MESSAGES)
        while self._inbox and not self.disconnect_reason:
            self._handle_event(self._inbox.popleft(), now)
            if not has_time():
                break

    def _note_end(self) -> None:
        if self.match and self.match.places is not None and self.match is not self._last_ended:
            self._last_ended = self.match
            self.ended.append(self.match)

    def _handle_event(self, event: str | Opened | Lost, now: float) -> None:
        if isinstance(event, Opened):
            self._link.send(encode(self._hello))
        elif isinstance(event, Lost):
            self.is_connected, self._next_dial = False, now + _SECONDS_BETWEEN_DIALS
            if not self.token:
                self._end(event.why)
        else:
            self._last_received, self._next_dial = now, now + SILENCE_TO_RECONNECT
            message = decode(event, FROM_ROOMS)
            if isinstance(message, JOURNAL):
                self._check_limits(message, len(event), now)
            self._handle_message(message, now)

    def _check_limits(self, message: NetworkMessage, size: int, now: float) -> None:
        """Enforce limits that an honest room never exceeds, since each match costs memory and a file."""
        self._journal_size = size + (0 if isinstance(message, Begin) else self._journal_size)
        if self._journal_size > 2 * journal.LARGEST:
            raise ValueError("the match is too long")
        if isinstance(message, Begin) and not self._matches.take(1, now):
            raise ValueError("too many matches begin")

    def _handle_message(self, message: NetworkMessage, now: float) -> None:
        match message:
            case messages.Welcome():
                self.member, self.is_connected, self.is_knocking = message.member, True, False
                self._hello = replace(self._hello, token=message.token, seen=message.seen)
                self._clock_offset = max(self._clock_offset, message.now - now)
                for own in self._own_games:
                    own.send_again()
            case messages.Ping():
                # The ping with the least delay gives the largest offset, which is the most accurate.
                self._clock_offset = max(self._clock_offset, message.now - now)
                self.pings, self.is_knocking = dict(message.pings), not self.token  # type: ignore[arg-type]
                self._link.send(encode(messages.Pong(message.now)))
            case messages.Choose():
                self.terms = Terms.checked(message)
            case Lobby():
                self.lobby = _checked(message)
            case messages.Refused():
                self._end(message.why or "senseless")
            case _ if isinstance(message, JOURNAL):
                self._hello = replace(self._hello, seen=self._hello.seen + 1)
                self._handle_journal_message(message)

    def _handle_journal_message(self, message: NetworkMessage) -> None:
        if isinstance(message, Begin):
            self._abort_match()
            self.match = self._open_match(replace(message, players=_cleaned(message.players)), self.member)
        elif self.match and self.match.places is None:
            self.match.receive(message, self._clock_offset)
            if isinstance(message, messages.End):
                self.match.update(self._link.now)
                self._note_end()

    def _check_connection(self, now: float) -> None:
        silence = now - self._last_received
        if not self.token:
            if silence > (SILENCE_TO_GIVE_UP if self.is_knocking else SECONDS_TO_ANSWER):
                self._end("silent")
        elif silence > SILENCE_TO_GIVE_UP:
            self._end("lost")
        elif now >= self._next_dial:
            self._dial()

    def _dial(self) -> None:
        self.is_connected, self._next_dial = False, self._link.now() + SILENCE_TO_RECONNECT
        self._inbox.clear()
        self._link.dial()

    def _abort_match(self, gives_up: bool = False) -> None:
        if self.match and self.match.places is None:
            with suppress(ValueError):  # The replay is kept up to the first invalid line.
                self.match.close(self._link.now, gives_up)
            self._note_end()

    def _end(self, why: str) -> None:
        self.disconnect_reason, self.is_connected = why, False
        self._abort_match()
        self._link.close()


def _cleaned(cards: list[Card]) -> list[Card]:
    for card in cards:
        for option in (HANDICAP, ATTACK, SPEED, TEAM, COLOR):
            option.check(getattr(card, option.name))
    return [replace(card, name=display_name(card.name, card.bot)) for card in cards]


def _checked(lobby: Lobby) -> Lobby:
    return replace(lobby, members=_cleaned(lobby.members), knocking=_cleaned(lobby.knocking))
