"""Someone in a room, and the connection that they have at present."""

import secrets
from collections.abc import Iterator

from tetris.network.messages import Card, Refused
from tetris.network.rate_limiter import RateLimiter
from tetris.network.room.journal import Journal
from tetris.network.wire import Message, encode

MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 60, 400


class Connection:
    """What the room has to say to it waits here. A slow reader costs no more memory than a quick one."""

    def __init__(self, address: str = "") -> None:
        self.address = address
        self.closed = False
        """Once what is left has been sent, it is to be hung up."""
        self._latest: dict[type, str] = {}
        self._journal: Journal | None = None
        self._next = 0

    def tell(self, message: Message) -> None:
        """It replaces one of its kind that is still waiting."""
        if not self.closed:
            self._latest[type(message)] = encode(message)

    def follow(self, journal: Journal, start: int) -> None:
        self._journal, self._next = journal, start

    def refuse(self, why: str) -> None:
        self._latest.clear()
        self.tell(Refused(why))
        self.closed = True

    def outgoing(self) -> Iterator[str]:
        """Take as many as can be sent. The rest come with the next call."""
        while self._latest and not self.closed:
            yield self._latest.pop(next(iter(self._latest)))
        journal = self._journal
        if journal and self._next < journal.first:  # It has slept through the end of a match.
            self.refuse("slow")
        while journal and journal.first <= self._next < journal.end:
            self._next += 1
            yield journal[self._next - 1]
        if Refused in self._latest:
            self._journal = None
            yield self._latest.pop(Refused)


class Member:
    def __init__(self, card: Card, connection: Connection, now: float) -> None:
        self.card = card
        self.connection: Connection | None = connection
        self.token = secrets.token_urlsafe(16)
        self.rate_limiter = RateLimiter(MESSAGES_A_SECOND, MESSAGES_AT_ONCE)
        self.answered = self.next_ping = now
        self.ping_ms = 0
        self.has_answered = False
        """Until a ping is answered, there is no sign of a real guest, and their seat is not kept for them."""
        self.last_active = now
        """When the person last did anything."""

    @property
    def number(self) -> int:
        return self.card.member

    def has_token(self, token: str) -> bool:
        return token.isascii() and secrets.compare_digest(token, self.token)

    def tell(self, message: Message) -> None:
        if self.connection:
            self.connection.tell(message)
