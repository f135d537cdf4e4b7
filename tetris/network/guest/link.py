"""The way to a room."""

from typing import NamedTuple, Protocol

from tetris.network.messages import Hello
from tetris.network.room.members import Connection
from tetris.network.room.room import Room
from tetris.network.wire import decode


class Opened(NamedTuple):
    pass


class Lost(NamedTuple):
    why: str


class Link(Protocol):
    """Nothing here waits."""

    def now(self) -> float: ...

    def dial(self) -> None:
        """Open a connection, in place of any before it."""

    def send(self, text: str) -> None:
        """With no connection open, it is dropped."""

    def poll(self) -> list[str | Opened | Lost]: ...

    def close(self) -> None:
        """What was sent still goes."""


class LocalRoom:
    """A room in this process, on a clock that stands still when it is not wound."""

    def __init__(self) -> None:
        self.room, self.now = Room(), 0.0

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.room.update(self.now)


class LocalLink:
    def __init__(self, local: LocalRoom) -> None:
        self._local = local
        self._connection, self._is_new = Connection(), False

    def now(self) -> float:
        return self._local.now

    def dial(self) -> None:
        self._connection, self._is_new = Connection(), True

    def send(self, text: str) -> None:
        if self._is_new:
            self._is_new = False
            self._local.room.join(self._connection, decode(text, (Hello,)), True, self.now())
        else:
            self._local.room.receive(self._connection, text, self.now())

    def poll(self) -> list[str | Opened | Lost]:
        return [Opened()] if self._is_new else list(self._connection.outgoing())

    def close(self) -> None:
        self._local.room.hang_up(self._connection, self.now())
