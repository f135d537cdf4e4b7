"""The WebSocket client. Each connection has its own thread, so no frame waits for the network."""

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

from tetris.network.addresses import Invitation, may_connect
from tetris.network.guest.link import Lost, Opened
from tetris.network.sockets.server import SILENT
from tetris.network.wire import LARGEST_MESSAGE

_SECONDS_TO_OPEN = 6.0
_SECONDS_TO_NEXT_ADDRESS = 0.25
_MOST_WAITING = 2000


class _NoRedirects(connect):
    """This connector follows no redirects, so that an invitation leads only to the server that it names."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


def _failure_reason(error: Exception) -> str:
    if isinstance(error, InvalidStatus):
        return "shut" if error.response.status_code >= 500 else "foreign"  # A proxy sends the 5xx.
    if isinstance(error, ssl.SSLCertVerificationError):
        return "certificate"
    if isinstance(error, TimeoutError | asyncio.TimeoutError):
        return "silent"
    if isinstance(error, socket.gaierror | UnicodeError):
        return "unknown"
    if isinstance(error, ConnectionResetError):
        return "busy"
    if isinstance(error, WebSocketException | ssl.SSLError):
        return "foreign"
    no_route = getattr(error, "errno", None) in (errno.ENETUNREACH, errno.EHOSTUNREACH)
    return "unreachable" if no_route else "shut"


class _ConnectionThread:
    """A connection thread opens one WebSocket, and moves text between it and two queues."""

    def __init__(self, invitations: Sequence[Invitation]) -> None:
        self.received: deque[str | Opened | Lost] = deque()
        self.invitation: Invitation | None = None
        self._loop = asyncio.new_event_loop()
        self._outbox: deque[str | None] = deque()
        self._wake = asyncio.Event()
        self.thread = threading.Thread(target=self._run, args=(invitations,), name="link", daemon=True)
        self.thread.start()

    def send(self, text: str | None) -> None:
        """Queue the text for sending. None closes the connection."""
        self._outbox.append(text)
        with suppress(RuntimeError):  # The event loop has already ended.
            self._loop.call_soon_threadsafe(self._wake.set)

    def _run(self, invitations: Sequence[Invitation]) -> None:
        try:
            self.received.append(Lost(self._loop.run_until_complete(self._try_each(invitations))))
        finally:
            self._loop.close()

    async def _try_each(self, invitations: Sequence[Invitation]) -> str:
        why = "shut"
        for invitation in invitations:
            if not may_connect(invitation):
                return "confined"
            try:
                websocket = await _NoRedirects(
                    str(invitation),
                    proxy=None,
                    compression=None,
                    max_size=2 * LARGEST_MESSAGE,
                    open_timeout=_SECONDS_TO_OPEN / len(invitations),
                    close_timeout=0.5,
                    ping_interval=None,
                    user_agent_header=None,
                    logger=SILENT,
                    ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if invitation.is_secure else None,
                    happy_eyeballs_delay=_SECONDS_TO_NEXT_ADDRESS,
                )
            except (OSError, ValueError, WebSocketException, asyncio.TimeoutError) as error:
                why = _failure_reason(error)
            else:
                self.invitation = invitation
                await self._exchange_messages(websocket)
                return "dropped"
        return why

    async def _exchange_messages(self, websocket: ClientConnection) -> None:
        self.received.append(Opened())
        tasks = [asyncio.ensure_future(half(websocket)) for half in (self._read, self._write)]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, websocket.close(), return_exceptions=True)

    async def _read(self, websocket: ClientConnection) -> None:
        async for text in websocket:
            self.received.append(text if isinstance(text, str) else "")
            while len(self.received) > _MOST_WAITING:
                await asyncio.sleep(0.01)

    async def _write(self, websocket: ClientConnection) -> None:
        while True:
            self._wake.clear()
            while self._outbox:
                if (text := self._outbox.popleft()) is None:
                    return
                with suppress(WebSocketException):  # The room's last messages may still be unread.
                    await websocket.send(text)
            await self._wake.wait()


class SocketLink:
    """A socket link connects a guest to a room over a WebSocket."""

    now = staticmethod(time.monotonic)

    def __init__(self, invitations: Sequence[Invitation]) -> None:
        """The invitations are tried in turn. Reconnections use only the one that answered."""
        self._invitations = invitations
        self._connection: _ConnectionThread | None = None

    def dial(self) -> None:
        if self._connection:
            self._connection.send(None)
            if self._connection.invitation:
                self._invitations = [self._connection.invitation]
        self._connection = _ConnectionThread(self._invitations)

    def send(self, text: str) -> None:
        if self._connection:
            self._connection.send(text)

    def poll(self) -> list[str | Opened | Lost]:
        received = self._connection.received if self._connection else deque()
        return [received.popleft() for _ in range(min(len(received), 300))]

    def close(self) -> None:
        if self._connection:
            self._connection.send(None)
            self._connection.thread.join(0.1)  # The program may be about to end.
