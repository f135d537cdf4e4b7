"""The members of a room, and their connections."""

import secrets
from collections.abc import Iterator

from msgspec.structs import replace

from tetris.network.messages import Card, Lines, NetworkMessage, Refused
from tetris.network.rate_limiter import RateLimiter
from tetris.network.room.journal import Journal
from tetris.network.wire import encode

MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 60, 400


class Connection:
    """A connection holds a guest's outgoing messages. Its memory does not grow if the guest reads slowly."""

    def __init__(self, address: str = "") -> None:
        self.address = address
        self.closed = False
        """If this is set, the server closes the socket after sending what is left."""
        self._latest: dict[type, str] = {}
        self._journal: Journal | None = None
        self._next = 0

    def send(self, message: NetworkMessage) -> None:
        """Queue a message, in place of any of the same kind that is still waiting."""
        if not self.closed:
            self._latest.pop(type(message), None)  # The new one goes last, after any that it depends on.
            self._latest[type(message)] = encode(message)

    def follow(self, journal: Journal, start: int) -> None:
        self._journal, self._next = journal, start

    def refuse(self, why: str) -> None:
        self._latest.clear()
        self.send(Refused(why))
        self.closed = True

    def outgoing(self) -> Iterator[str]:
        """Yield the waiting texts. The caller may stop early, and gets the rest from the next call."""
        while self._latest and not self.closed:
            yield self._latest.pop(next(iter(self._latest)))
        journal = self._journal
        if journal and self._next < journal.first:  # It has not read the end of the previous match.
            self.refuse("slow")
        while journal and journal.first <= self._next < journal.end:
            self._next += 1
            yield journal[self._next - 1]
        if Refused in self._latest:
            self._journal = None
            yield self._latest.pop(Refused)


class Member:
    """A member is a guest as the room knows it, and outlives a dropped connection."""

    def __init__(self, card: Card, connection: Connection, now: float) -> None:
        self.card = card
        self.companions: list[Card] = []
        """These people play at the same computer."""
        self.unfinished: Lines | None = None
        """The room ran out of time for this batch."""
        self.connection: Connection | None = connection
        self.token = secrets.token_urlsafe(16)
        self.rate_limiter = RateLimiter(MESSAGES_A_SECOND, MESSAGES_AT_ONCE)
        self.answered = self.next_ping = now
        self.ping_ms = 0
        self.has_answered = False
        """The room keeps a seat through an outage only for a guest that has answered a ping."""
        self.last_active = now

    @property
    def number(self) -> int:
        return self.card.member

    @property
    def cards(self) -> list[Card]:
        """Return a card for each person here. They are ready, and connected, together."""
        own = self.card
        others = [] if own.watches else self.companions
        return [own, *(replace(each, ready=own.ready, connected=own.connected) for each in others)]

    def change(self, number: int, **changes: object) -> None:
        self.card, *self.companions = (
            replace(card, **changes) if card.member == number else card
            for card in (self.card, *self.companions)
        )

    def has_token(self, token: str) -> bool:
        return token.isascii() and secrets.compare_digest(token, self.token)

    def send(self, message: NetworkMessage) -> None:
        if self.connection:
            self.connection.send(message)
