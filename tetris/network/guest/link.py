"""The way to a room."""

from typing import NamedTuple, Protocol


class Opened(NamedTuple):
    pass


class Lost(NamedTuple):
    why: str


class GuestLink(Protocol):
    """Nothing here waits."""

    def now(self) -> float: ...

    def dial(self) -> None:
        """Open a connection, in place of any before it."""

    def send(self, text: str) -> None:
        """With no connection open, it is dropped."""

    def poll(self) -> list[str | Opened | Lost]: ...

    def close(self) -> None:
        """What was sent still goes."""
