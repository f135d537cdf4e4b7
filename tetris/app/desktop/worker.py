"""Another process, for work that must never cost a frame.

It is no ProcessPoolExecutor, which waits for ever if its process is ended halfway through a long answer.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from tetris.app.desktop.systems import SYSTEM

_Call = tuple[Callable[..., Any], tuple[Any, ...]]


class WorkerError(Exception):
    """The process ended before it answered, or this is its own account of an error."""


def _serve(pipe: Connection) -> None:
    """Runs in the other process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game, which then closes the worker.
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    # With few cores, frames come first. A pilot whose answer is late makes do without it.
    SYSTEM.yield_to_frames()
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((function(*arguments), ""))
            except Exception as error:
                pipe.send((error, traceback.format_exc()))


def _end_with_the_game() -> None:
    """Even if it is killed, and in the middle of a job."""
    if game := multiprocessing.parent_process():
        game.join()
        os._exit(0)


class _Process:
    def __init__(self) -> None:
        # Spawn is what Windows and macOS use, and forking a process with OpenGL and threads is unsafe.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:  # Once only the process has that end, its death ends any wait at ours.
            self._process.start()
        self.is_alive, self.kill = self._process.is_alive, self._process.kill

    def call(self, call: _Call) -> Any:
        try:
            self._pipe.send(call)
            answer, trace = self._pipe.recv()
        except (EOFError, OSError):
            self.kill()
            self._process.join()
            raise WorkerError("the worker's process ended") from None
        if trace:
            raise answer from WorkerError(trace)
        return answer


class Worker:
    """Does its jobs in order. The process starts with the first, and again if it has died."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], _Call] | None] = SimpleQueue()
        self._process: _Process | None = None
        self._closed, self._starting = False, threading.Lock()
        self._courier = threading.Thread(target=self._carry_jobs, name="courier", daemon=True)
        self._courier.start()

    def submit(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        future: Future[Any] = Future()
        self._jobs.put((future, (function, arguments)))
        return future

    def close(self) -> None:
        """At once, in the middle of a job if need be."""
        with self._starting:
            self._closed = True
            if self._process:
                self._process.kill()
        self._jobs.put(None)
        self._courier.join()

    def _carry_jobs(self) -> None:
        for future, call in iter(self._jobs.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._living_process().call(call))
                except Exception as error:
                    future.set_exception(error)

    def _living_process(self) -> _Process:
        with self._starting:
            if self._closed:
                raise WorkerError("the worker is closed")
            if not (self._process and self._process.is_alive()):
                self._process = _Process()
            return self._process
