"""One room, served from inside the game and announced to the local network."""

import asyncio
import secrets
import threading
from collections.abc import Callable

from msgspec.structs import replace

from tetris.engine.errors import GameError
from tetris.network.addresses import (
    USUAL_PORT,
    Invitation,
    bind_address,
    is_loopback,
    new_code,
    own_addresses,
)
from tetris.network.messages import Hello
from tetris.network.room.room import Room
from tetris.network.sockets.discovery import Announcement
from tetris.network.sockets.server import Server, listen
from tetris.network.wire import BadMessageError


class _SingleRoomServer(Server):
    """This server has only the room of the player who hosts it."""

    disconnect_reason = "closed"

    def __init__(self, code: str, on_fault: Callable[[Exception], object]) -> None:
        super().__init__(on_fault)
        self._code = code

    def room_for(self, code: str, hello: Hello, client: str) -> tuple[Room, bool]:
        """A client with no code has come from the list of found rooms, and must knock."""
        if code and not (code.isascii() and secrets.compare_digest(code, self._code)):
            raise BadMessageError("code")
        if not code and ":" in client and not is_loopback(client):  # The list gives only IPv4 addresses.
            raise BadMessageError("code")
        if not code and self._code not in self.rooms:
            raise BadMessageError("busy")
        return super().room_for(self._code, replace(hello, creates=True), client)[0], bool(code)


class Hosting:
    """This runs a server for one room on a thread, and announces the room."""

    def __init__(self, name: str, on_fault: Callable[[Exception], object]) -> None:
        """Start the server, or raise GameError."""
        confined, code = bind_address(), new_code()
        try:
            listener = listen(confined or "0.0.0.0", USUAL_PORT)
        except GameError:  # Most likely another copy is hosting. The invitation carries the port.
            listener = listen(confined or "0.0.0.0", 0)
        self.port: int = listener.getsockname()[1]
        addresses = own_addresses()
        self.local_invitation = Invitation.at(confined or "127.0.0.1", self.port, code)
        self.invitation = Invitation.at(addresses[0], self.port, code) if addresses else self.local_invitation
        self._stopped = threading.Event()
        serving = _SingleRoomServer(code, on_fault).run(listener, self._stopped.is_set)
        self._thread = threading.Thread(target=asyncio.run, args=(serving,), name="server", daemon=True)
        self._thread.start()
        self._name, self._addresses = name, addresses
        self._announcement: Announcement | None = None

    def announce(self) -> None:
        """Announce the room on the local network, unless that has been done already."""
        self._announcement = self._announcement or Announcement(self._name, self._addresses, self.port)

    def close(self) -> None:
        """Stop the server, and wait up to half a second for it to tell the guests."""
        self._stopped.set()
        if self._announcement:
            self._announcement.close()
        self._thread.join(0.5)
