"""A real server on loopback, and a proxy that delays and cuts."""

import asyncio
import random
import socket
import threading
import time
from contextlib import contextmanager, suppress

from tetris.network.sockets.server import Server, listen


def until(condition, doing=lambda: None):
    deadline = time.monotonic() + 60  # Only so that a fault ends the test.
    while not (result := condition()):
        assert time.monotonic() < deadline
        doing()
        time.sleep(0.005)
    return result


@contextmanager
def in_thread(run):
    """`run` takes a listening socket, and a function that says when to stop."""
    listener, stop = listen("127.0.0.1", 0), threading.Event()
    thread = threading.Thread(target=lambda: asyncio.run(run(listener, stop.is_set)), daemon=True)
    thread.start()
    try:
        yield listener.getsockname()[1]
    finally:
        stop.set()
        thread.join()


@contextmanager
def serving():
    faults = []
    server = Server(faults.append)
    with in_thread(server.run) as server.port:
        yield server
    assert not faults


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Proxy:
    def __init__(self, port, delay=0.25, jitter=0.08):
        self._port, self._delay, self._jitter = port, delay, jitter
        self.cut_until = 0

    async def run(self, listener, is_stopped):
        async with await asyncio.start_server(self._relay, sock=listener):
            while not is_stopped():
                await asyncio.sleep(0.05)
            for task in asyncio.all_tasks() - {asyncio.current_task()}:
                task.cancel()

    async def _relay(self, reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))
        writer.close()

    async def _carry(self, reader, writer):
        queue = asyncio.Queue()

        async def deliver():
            while (item := await queue.get())[1]:
                while (wait := max(item[0], self.cut_until) - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                writer.write(item[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(65536):
                queue.put_nowait((time.monotonic() + self._delay + random.uniform(0, self._jitter), data))
        queue.put_nowait((0, b""))
        await delivering
