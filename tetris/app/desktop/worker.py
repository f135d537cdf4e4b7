"""The one way to run work in another process, so that it never delays a frame.

No library's pool is used. ProcessPoolExecutor waits for ever if its process is killed halfway through a long
answer. pebble's pool stops answering after that too, and refuses all jobs once an idle process has died.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from enum import Enum, auto
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

_NICENESS = 10
_THIS_PROCESS, _BELOW_NORMAL_PRIORITY = ctypes.c_void_p(-1), 0x4000
_Call = tuple[Callable[..., Any], tuple[Any, ...]]


class Priority(Enum):
    """A priority says how a worker's process competes with the game for the processor."""

    NORMAL = auto()
    LOW = auto()
    IDLE = auto()
    """Linux gives such a process only the time that nothing else wants. Elsewhere this is the same as LOW."""


class WorkerError(Exception):
    """The worker's process ended before it answered. This also carries the traceback of a failed job."""


def _serve(pipe: Connection, priority: Priority) -> None:
    """Run jobs until the pipe closes. This is the worker process's main function."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game, which then closes the worker.
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    if priority is not Priority.NORMAL:
        _lower_priority(priority)
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((function(*arguments), ""))
            except Exception as error:
                pipe.send((error, traceback.format_exc()))


def _lower_priority(priority: Priority) -> None:
    """This is not in `systems`, because importing that package would delay the start of every worker."""
    with suppress(OSError):
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetPriorityClass(_THIS_PROCESS, _BELOW_NORMAL_PRIORITY)
        elif sys.platform == "linux" and priority is Priority.IDLE:
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        else:
            os.nice(_NICENESS)


def _end_with_the_game() -> None:
    """Exit when the game's process ends, even if it is killed in the middle of a job."""
    if game := multiprocessing.parent_process():
        game.join()
        os._exit(0)


class _WorkerProcess:
    """This is the game's handle on one worker process and the pipe to it."""

    def __init__(self, priority: Priority) -> None:
        # Spawn is what Windows and macOS use, and forking a process with OpenGL and threads is unsafe.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, priority), daemon=True)
        with theirs:  # Close our copy of its end, so that its death interrupts any wait at our end.
            self._process.start()
        self.is_alive, self.kill, self.join = self._process.is_alive, self._process.kill, self._process.join

    def call(self, call: _Call) -> Any:
        try:
            self._pipe.send(call)
            answer, trace = self._pipe.recv()
        except (EOFError, OSError):
            self.kill()
            self.join()
            raise WorkerError("the worker's process ended") from None
        if trace:
            raise answer from WorkerError(trace)
        return answer


class Worker:
    """A worker runs jobs in order in another process, which starts on demand and after any crash."""

    def __init__(self, priority: Priority = Priority.IDLE) -> None:
        """By default, frames come first. A bot whose answer is late plays without it."""
        self._priority = priority
        self._jobs: SimpleQueue[tuple[Future[Any], _Call] | None] = SimpleQueue()
        self._process: _WorkerProcess | None = None
        self._closed, self._starting = False, threading.Lock()
        self._thread = threading.Thread(target=self._run_jobs, name="worker", daemon=True)
        self._thread.start()

    def submit(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        future: Future[Any] = Future()
        self._jobs.put((future, (function, arguments)))
        return future

    def close(self) -> None:
        """Kill the process immediately. Every unfinished job fails with WorkerError."""
        with self._starting:
            self._closed = True
            if self._process:
                self._process.kill()
        self._jobs.put(None)
        self._thread.join()

    def _run_jobs(self) -> None:
        for future, call in iter(self._jobs.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._living_process().call(call))
                except Exception as error:
                    future.set_exception(error)
        if self._process:
            self._process.join()

    def _living_process(self) -> _WorkerProcess:
        with self._starting:
            if self._closed:
                raise WorkerError("the worker is closed")
            if not (self._process and self._process.is_alive()):
                self._process = _WorkerProcess(self._priority)
            return self._process
