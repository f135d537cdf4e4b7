"""A link over WebSocket. Each connection has a thread, so no frame waits for the network."""

import asyncio
import errno
import socket
import ssl
import threading
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

import truststore
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from tetris.network.addresses import Invitation, may_call
from tetris.network.guest.link import Lost, Opened
from tetris.network.sockets.server import SILENT
from tetris.network.wire import LARGEST_MESSAGE

_SECONDS_TO_OPEN = 6.0
_SECONDS_TO_NEXT_ADDRESS = 0.25
_MOST_WAITING = 2000


class _NoRedirects(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc  # An invitation leads to the one server that it names.


def _why(error: Exception) -> str:
    if isinstance(error, InvalidStatus):
        return "shut" if error.response.status_code >= 500 else "foreign"  # The former is a proxy's.
    kinds: tuple[tuple[type[Exception] | tuple[type[Exception], ...], str], ...] = (
        (ssl.SSLCertVerificationError, "certificate"),
        ((TimeoutError, asyncio.TimeoutError), "silent"),
        ((socket.gaierror, UnicodeError), "unknown"),
        (ConnectionResetError, "busy"),
        ((WebSocketException, ssl.SSLError), "foreign"),
    )
    no_route = getattr(error, "errno", None) in (errno.ENETUNREACH, errno.EHOSTUNREACH)
    return next(
        (why for kind, why in kinds if isinstance(error, kind)), "unreachable" if no_route else "shut"
    )


class _Call:
    """One connection."""

    def __init__(self, ways: Sequence[Invitation]) -> None:
        self.heard: deque[str | Opened | Lost] = deque()
        self.way: Invitation | None = None
        self._loop = asyncio.new_event_loop()
        self._outbox: deque[str | None] = deque()
        self._wake = asyncio.Event()
        self.thread = threading.Thread(target=self._run, args=(ways,), name="link", daemon=True)
        self.thread.start()

    def send(self, text: str | None) -> None:
        """None hangs up."""
        self._outbox.append(text)
        with suppress(RuntimeError):  # It has ended.
            self._loop.call_soon_threadsafe(self._wake.set)

    def _run(self, ways: Sequence[Invitation]) -> None:
        try:
            self.heard.append(Lost(self._loop.run_until_complete(self._try_each(ways))))
        finally:
            self._loop.close()

    async def _try_each(self, ways: Sequence[Invitation]) -> str:
        why = "shut"
        for way in ways:
            if not may_call(way):
                return "confined"
            try:
                websocket = await _NoRedirects(
                    str(way),
                    proxy=None,
                    compression=None,
                    max_size=2 * LARGEST_MESSAGE,
                    open_timeout=_SECONDS_TO_OPEN / len(ways),
                    close_timeout=0.5,
                    ping_interval=None,
                    user_agent_header=None,
                    logger=SILENT,
                    ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if way.is_secure else None,
                    happy_eyeballs_delay=_SECONDS_TO_NEXT_ADDRESS,
                )
            except (OSError, ValueError, WebSocketException, asyncio.TimeoutError) as error:
                why = _why(error)
            else:
                self.way = way
                await self._talk(websocket)
                return "dropped"
        return why

    async def _talk(self, websocket: ClientConnection) -> None:
        self.heard.append(Opened())
        tasks = [asyncio.ensure_future(half(websocket)) for half in (self._read, self._write)]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, websocket.close(), return_exceptions=True)

    async def _read(self, websocket: ClientConnection) -> None:
        async for text in websocket:
            self.heard.append(text if isinstance(text, str) else "")
            while len(self.heard) > _MOST_WAITING:
                await asyncio.sleep(0.01)

    async def _write(self, websocket: ClientConnection) -> None:
        while True:
            self._wake.clear()
            while self._outbox:
                if (text := self._outbox.popleft()) is None:
                    return
                with suppress(WebSocketException):  # The room's last words may still be unread.
                    await websocket.send(text)
            await self._wake.wait()


class SocketLink:
    now = staticmethod(time.monotonic)

    def __init__(self, ways: Sequence[Invitation]) -> None:
        """They are tried in turn, and the first that answers is kept to."""
        self._ways = ways
        self._call: _Call | None = None

    def dial(self) -> None:
        if self._call:
            self._call.send(None)
            self._ways = [self._call.way] if self._call.way else self._ways
        self._call = _Call(self._ways)

    def send(self, text: str) -> None:
        if self._call:
            self._call.send(text)

    def poll(self) -> list[str | Opened | Lost]:
        heard = self._call.heard if self._call else deque()
        return [heard.popleft() for _ in range(min(len(heard), 300))]

    def close(self) -> None:
        if self._call:
            self._call.send(None)
            self._call.thread.join(0.1)  # The program may be about to end.
