"""Rooms, behind a WebSocket server. One thread runs it all."""

import asyncio
import errno
import logging
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.network.addresses import CODE, EVERY_ADDRESS, is_loopback
from tetris.network.messages import Hello
from tetris.network.room.members import Connection
from tetris.network.room.room import Room
from tetris.network.wire import LARGEST_MESSAGE, BadMessageError, decode

MOST_ROOMS, MOST_CONNECTIONS, MOST_FROM_AN_ADDRESS = 250, 900, 40
MOST_ROOMS_FROM_AN_ADDRESS = 8
MOST_ROOMS_FROM_THIS_MACHINE = MOST_ROOMS // 2
"""A caller on loopback that names no other address may be a proxy, which speaks for many."""
SECONDS_TO_GREET, SECONDS_BLOCKED = 5.0, 10.0
_LARGEST_BACKLOG = 64 * 1024
_UPDATE_SECONDS = 0.2

SILENT = logging.Logger("tetris.network", logging.CRITICAL + 1)
"""The libraries would log requests, whose paths are codes."""


def listen(address: str, port: int) -> socket.socket:
    """Either way of writing "every address" listens on both IP versions. Raises GameError."""
    try:
        if address in EVERY_ADDRESS and socket.has_dualstack_ipv6():
            return socket.create_server(
                ("::", port), family=socket.AF_INET6, backlog=256, dualstack_ipv6=True
            )
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return socket.create_server((address, port), family=family, backlog=256)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise GameError(
                tr("Port {port} is in use. Close the other program, or choose another port.", port=str(port))
            ) from None
        reason, place = error.strerror or error, f"{address}:{port}"
        raise GameError(tr("Cannot listen on {address}: {reason}", address=place, reason=reason)) from None


def _client_at(host: str) -> str:
    """Name the client that has this address. One IPv6 client usually has a whole /64. Raises ValueError."""
    address = ip_address(host.partition("%")[0])
    if not isinstance(address, IPv6Address) or address.is_loopback:
        return str(address)
    return str(address.ipv4_mapped or ip_network((address, 64), strict=False))


def _client_of(websocket: ServerConnection) -> str:
    """Only a proxy on this machine is believed when it names the address for which it calls."""
    client = _client_at((websocket.remote_address or ("0.0.0.0",))[0])
    if is_loopback(client) and websocket.request:
        with suppress(IndexError, ValueError):
            forwarded = websocket.request.headers.get_all("X-Forwarded-For")[-1]
            return _client_at(forwarded.rpartition(",")[2].strip())
    return client


class _Caller:
    def __init__(self, websocket: ServerConnection) -> None:
        self.websocket, self.connection = websocket, Connection(_client_of(websocket))
        self._blocked_since: float | None = None
        self._closing: asyncio.Task[None] | None = None

    def flush(self, now: float) -> None:
        """Never waits. What does not fit stays with the room."""
        transport, outgoing = self.websocket.transport, self.connection.outgoing()
        while not transport.is_closing() and transport.get_write_buffer_size() < _LARGEST_BACKLOG:
            self._blocked_since = None
            if (text := next(outgoing, None)) is None:
                if self.connection.closed and not self._closing:
                    self._closing = asyncio.create_task(self.websocket.close())
                return
            broadcast([self.websocket], text)
        self._blocked_since = self._blocked_since or now
        if now - self._blocked_since > SECONDS_BLOCKED:
            transport.abort()


class Server:
    """A room exists while someone is in it."""

    farewell = "stopped"

    def __init__(self, on_fault: Callable[[Exception], object]) -> None:
        """A fault in one room closes that room, and is reported."""
        self.rooms: dict[str, Room] = {}
        self._callers: dict[Room, set[_Caller]] = {}
        self._openers: dict[str, str] = {}
        """By code, the client that opened each room."""
        self._on_fault = on_fault
        self._open: Counter[str] = Counter()

    async def run(self, listener: socket.socket, is_stopped: Callable[[], bool]) -> None:
        async with serve(
            self._attend,
            sock=listener,
            origins=[None],  # A web page always names its origin.
            create_connection=self._counted_connections(),
            compression=None,
            max_size=LARGEST_MESSAGE,
            open_timeout=SECONDS_TO_GREET,
            close_timeout=1,
            ping_interval=None,
            write_limit=4 * _LARGEST_BACKLOG,
            server_header=None,
            logger=SILENT,
        ):
            while not is_stopped():
                await asyncio.sleep(_UPDATE_SECONDS)
                await self._update_rooms()
            for room in list(self._callers):
                self._in_room(room, lambda room, _: room.close(self.farewell))

    def room_for(self, code: str, hello: Hello, client: str) -> tuple[Room, bool]:
        """And whether the caller has its code. Raises BadMessageError."""
        if code not in self.rooms:
            if hello.token or not CODE.fullmatch(code):
                raise BadMessageError("expired" if hello.token else "code")
            if not hello.creates:
                raise BadMessageError("absent")
            share = MOST_ROOMS_FROM_THIS_MACHINE if is_loopback(client) else MOST_ROOMS_FROM_AN_ADDRESS
            self._make_way(
                [each for each, opener in self._openers.items() if opener == client], share, "greedy"
            )
            self._make_way(list(self.rooms), MOST_ROOMS, "busy")
            self.rooms[code], self._openers[code] = Room(), client
        return self.rooms[code], True

    def _make_way(self, codes: list[str], limit: int, refusal: str) -> None:
        """If these rooms are at their limit, free one that nobody is connected to, sparing matches."""
        if len(codes) >= limit:
            deserted = [code for code in codes if self.rooms[code].is_deserted]
            if not deserted:
                raise BadMessageError(refusal)
            self._free(min(deserted, key=lambda code: self.rooms[code].referee is not None))

    def _free(self, code: str) -> None:
        del self._openers[code]
        self._in_room(self.rooms.pop(code), lambda room, _: room.close("closed"))

    async def _attend(self, websocket: ServerConnection) -> None:
        caller = _Caller(websocket)
        with suppress(ConnectionClosed, asyncio.TimeoutError):
            try:
                hello = decode(await asyncio.wait_for(websocket.recv(), SECONDS_TO_GREET), (Hello,))
                path = websocket.request.path if websocket.request else ""
                room, has_code = self.room_for(
                    path.rpartition("/")[2].lower(), hello, caller.connection.address
                )
            except BadMessageError as error:
                caller.connection.refuse(error.why)
                await websocket.send(next(caller.connection.outgoing()))
            else:
                await self._relay(caller, room, hello, has_code)

    async def _relay(self, caller: _Caller, room: Room, hello: Hello, has_code: bool) -> None:
        self._callers.setdefault(room, set()).add(caller)
        try:
            self._in_room(room, lambda room, now: room.join(caller.connection, hello, has_code, now))
            async for text in caller.websocket:
                self._in_room(room, lambda room, now, text=text: room.receive(caller.connection, text, now))  # type: ignore[misc]
                await asyncio.sleep(0)  # Or one caller's backlog would hold up all the others.
        finally:
            self._callers[room].remove(caller)
            self._in_room(room, lambda room, now: room.hang_up(caller.connection, now))
            if not self._callers[room]:
                del self._callers[room]

    def _in_room(self, room: Room, act: Callable[[Room, float], None]) -> None:
        now = time.monotonic()
        try:
            act(room, now)
        except Exception as error:
            self._on_fault(error)
            room.close("stopped")
        for caller in self._callers.get(room, ()):
            caller.flush(now)

    async def _update_rooms(self) -> None:
        for room in {*self.rooms.values(), *self._callers}:
            self._in_room(room, Room.update)
            await asyncio.sleep(0)
        for code in [code for code, room in self.rooms.items() if not room.members]:
            self._free(code)

    def _counted_connections(self) -> type[ServerConnection]:
        """Counted from the first byte, so that those who never finish a handshake count too."""
        opened = self._open

        class Counted(ServerConnection):
            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                # Or a message may wait 40 ms. asyncio omits this for a socket that it is given.
                with suppress(OSError):
                    transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._caller = _client_at((transport.get_extra_info("peername") or ("0.0.0.0",))[0])
                opened[self._caller] += 1
                is_a_proxy = is_loopback(self._caller)
                if opened.total() > MOST_CONNECTIONS or (
                    opened[self._caller] > MOST_FROM_AN_ADDRESS and not is_a_proxy
                ):
                    transport.abort()

            def connection_lost(self, error: Exception | None) -> None:
                super().connection_lost(error)
                opened[self._caller] -= 1
                if not opened[self._caller]:
                    del opened[self._caller]

        return Counted
