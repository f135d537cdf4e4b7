"""The interface between a guest and the network."""

from typing import NamedTuple, Protocol


class Opened(NamedTuple):
    """A link reports this event when its connection opens."""


class Lost(NamedTuple):
    """A link reports this event when its connection fails or closes."""

    why: str


class GuestLink(Protocol):
    """A link carries text between a guest and a room, and none of its methods blocks."""

    def now(self) -> float: ...

    def dial(self) -> None:
        """Open a connection, and drop any earlier one."""

    def send(self, text: str) -> None:
        """Send the text, or drop it if no connection is open."""

    def poll(self) -> list[str | Opened | Lost]: ...

    def close(self) -> None:
        """Close the connection after delivering what has been sent."""
