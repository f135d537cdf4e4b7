"""Another process, for work that must never cost a frame."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from typing import Any

from tetris.frontend.systems import SYSTEM


def _settle_in(lifeline: Connection) -> None:
    """Runs in the worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game, which then closes the worker.
    # With few cores, frames come first. A pilot whose answer is late makes do without it.
    SYSTEM.yield_to_frames()
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    """Nothing is ever sent. The system closes the other end even if the game is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)


class Worker:
    """Starts with its first job, and again if it has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._closing = ExitStack()

    def submit(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        self._pool = self._pool or self._start()
        try:
            return self._pool.submit(function, *arguments)
        except BrokenExecutor:
            self.close()
            return self.submit(function, *arguments)

    def close(self) -> None:
        """At once, in the middle of a job if need be."""
        self._closing.close()
        self._pool = None

    def _start(self) -> ProcessPoolExecutor:
        # Spawn is what Windows and macOS use, and forking a process with OpenGL and threads is unsafe.
        context = multiprocessing.get_context("spawn")
        theirs, ours = context.Pipe(duplex=False)
        pool = ProcessPoolExecutor(1, context, _settle_in, (theirs,))
        for step in (theirs.close, pool.shutdown, ours.close):  # They run last to first.
            self._closing.callback(step)
        return pool
