"""The WebSocket server. One thread runs all of its rooms."""

import asyncio
import errno
import logging
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any
from weakref import WeakKeyDictionary

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.network.addresses import CODE, EVERY_ADDRESS, is_loopback
from tetris.network.messages import Hello
from tetris.network.room.members import Connection
from tetris.network.room.room import Room
from tetris.network.time_slice import HasTime, TimeShare, time_slice
from tetris.network.wire import LARGEST_MESSAGE, BadMessageError, decode

MOST_ROOMS, MOST_CONNECTIONS, MOST_FROM_AN_ADDRESS = 250, 900, 40
MOST_ROOMS_FROM_AN_ADDRESS = 8
MOST_ROOMS_FROM_THIS_MACHINE = MOST_ROOMS // 2
"""A client on loopback that forwards no other address may be a proxy for many."""
SECONDS_TO_GREET, SECONDS_BLOCKED = 5.0, 10.0
_LARGEST_BACKLOG = 64 * 1024
_UPDATE_SECONDS = 0.2
SLICE_SECONDS, SHARE_OF_A_CORE, BURST_SECONDS = 0.003, 0.2, 0.15
"""A room works for one slice at a time, and rests once it has used more than its share."""

SILENT = logging.Logger("tetris.network", logging.CRITICAL + 1)
"""This logger stops the libraries from logging requests, whose paths hold room codes."""


def listen(address: str, port: int) -> socket.socket:
    """Open a listening socket, or raise GameError. Both "0.0.0.0" and "::" listen on IPv4 and IPv6."""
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
    """Name the client of this socket. X-Forwarded-For is trusted only from a proxy on this machine."""
    client = _client_at((websocket.remote_address or ("0.0.0.0",))[0])
    if is_loopback(client) and websocket.request:
        with suppress(IndexError, ValueError):
            forwarded = websocket.request.headers.get_all("X-Forwarded-For")[-1]
            return _client_at(forwarded.rpartition(",")[2].strip())
    return client


class _Peer:
    """A peer pairs one WebSocket with the room's `Connection` for it."""

    def __init__(self, websocket: ServerConnection) -> None:
        self.websocket, self.connection = websocket, Connection(_client_of(websocket))
        self._blocked_since: float | None = None
        self._closing: asyncio.Task[None] | None = None

    def flush(self, now: float) -> None:
        """Send what fits in the socket's buffer, without blocking. The rest waits in the connection."""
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
    """A server routes each connection to its room. A room exists while someone is in it."""

    disconnect_reason = "stopped"

    def __init__(self, on_fault: Callable[[Exception], object]) -> None:
        """An exception in one room closes only that room, and is passed to `on_fault`."""
        self.rooms: dict[str, Room] = {}
        self._peers: dict[Room, set[_Peer]] = {}
        self._openers: dict[str, str] = {}
        """This maps each room's code to the client that opened it."""
        self._shares: WeakKeyDictionary[Room, TimeShare] = WeakKeyDictionary()
        self._on_fault = on_fault
        self._connection_counts: Counter[str] = Counter()

    async def run(self, listener: socket.socket, is_stopped: Callable[[], bool]) -> None:
        async with serve(
            self._handle_connection,
            sock=listener,
            origins=[None],  # Refuse web pages, which always send an Origin header.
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
            for room in list(self._peers):
                self._in_room(room, lambda room, _: room.close(self.disconnect_reason))

    def room_for(self, code: str, hello: Hello, client: str) -> tuple[Room, bool]:
        """Find or open the room, and say whether the client has its code. Raises BadMessageError."""
        if code not in self.rooms:
            if hello.token or not CODE.fullmatch(code):
                raise BadMessageError("expired" if hello.token else "code")
            if not hello.creates:
                raise BadMessageError("absent")
            share = MOST_ROOMS_FROM_THIS_MACHINE if is_loopback(client) else MOST_ROOMS_FROM_AN_ADDRESS
            opened = [each for each, opener in self._openers.items() if opener == client]
            self._evict_if_full(opened, share, "greedy")
            self._evict_if_full(list(self.rooms), MOST_ROOMS, "busy")
            self.rooms[code], self._openers[code] = Room(), client
        return self.rooms[code], True

    def _evict_if_full(self, codes: list[str], limit: int, refusal: str) -> None:
        """If these rooms are at their limit, free a deserted one, preferably one with no match."""
        if len(codes) >= limit:
            deserted = [code for code in codes if self.rooms[code].is_deserted]
            if not deserted:
                raise BadMessageError(refusal)
            self._close_room(min(deserted, key=lambda code: self.rooms[code].referee is not None))

    def _close_room(self, code: str) -> None:
        del self._openers[code]
        self._in_room(self.rooms.pop(code), lambda room, _: room.close("closed"))

    async def _handle_connection(self, websocket: ServerConnection) -> None:
        peer = _Peer(websocket)
        with suppress(ConnectionClosed, asyncio.TimeoutError):
            try:
                hello = decode(await asyncio.wait_for(websocket.recv(), SECONDS_TO_GREET), (Hello,))
                path = websocket.request.path if websocket.request else ""
                room, has_code = self.room_for(
                    path.rpartition("/")[2].lower(), hello, peer.connection.address
                )
            except BadMessageError as error:
                peer.connection.refuse(error.why)
                await websocket.send(next(peer.connection.outgoing()))
            else:
                await self._relay(peer, room, hello, has_code)

    async def _relay(self, peer: _Peer, room: Room, hello: Hello, has_code: bool) -> None:
        self._peers.setdefault(room, set()).add(peer)
        try:
            self._in_room(room, lambda room, now: room.join(peer.connection, hello, has_code, now))
            async for text in peer.websocket:
                await self._deliver(room, peer.connection, text)
        finally:
            self._peers[room].remove(peer)
            self._in_room(room, lambda room, now: room.hang_up(peer.connection, now))
            if not self._peers[room]:
                del self._peers[room]

    async def _deliver(self, room: Room, connection: Connection, text: str | bytes) -> None:
        """Have the room act on a message, in slices, so that a costly mode holds up no other room."""
        await self._work(room, partial(room.receive, connection, text))
        while room.has_work(connection):
            await self._work(room, partial(room.resume, connection))

    async def _work(self, room: Room, act: Callable[[float, HasTime], None]) -> None:
        while rest := self._share_of(room).rest_needed(time.monotonic()):
            await asyncio.sleep(rest)
        self._in_room(room, lambda _, now: act(now, time_slice(time.perf_counter, SLICE_SECONDS)))
        await asyncio.sleep(0)  # Yield, or one peer's backlog would hold up all the others.

    def _share_of(self, room: Room) -> TimeShare:
        if room not in self._shares:
            self._shares[room] = TimeShare(SHARE_OF_A_CORE, BURST_SECONDS)
        return self._shares[room]

    def _in_room(self, room: Room, act: Callable[[Room, float], None]) -> None:
        now, used = time.monotonic(), time.thread_time()
        try:
            act(room, now)
        except Exception as error:
            self._on_fault(error)
            room.close("stopped")
        self._share_of(room).spend(time.thread_time() - used, now)
        for peer in self._peers.get(room, ()):
            peer.flush(now)

    async def _update_rooms(self) -> None:
        for room in {*self.rooms.values(), *self._peers}:
            self._in_room(room, Room.update)
            await asyncio.sleep(0)
        for code in [code for code, room in self.rooms.items() if not room.members]:
            self._close_room(code)

    def _counted_connections(self) -> type[ServerConnection]:
        opened = self._connection_counts

        class Counted(ServerConnection):
            """This connection counts against the limits at once, even if it never finishes its handshake."""

            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                # Without this a message may wait 40 ms. asyncio omits it for a socket that it is given.
                with suppress(OSError):
                    transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._client = _client_at((transport.get_extra_info("peername") or ("0.0.0.0",))[0])
                opened[self._client] += 1
                is_over_limit = opened[self._client] > MOST_FROM_AN_ADDRESS and not is_loopback(self._client)
                if opened.total() > MOST_CONNECTIONS or is_over_limit:
                    transport.abort()

            def connection_lost(self, error: Exception | None) -> None:
                super().connection_lost(error)
                opened[self._client] -= 1
                if not opened[self._client]:
                    del opened[self._client]

        return Counted
