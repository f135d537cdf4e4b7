"""A second process for the bot's thinking, so that it never costs a frame."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Any


def _settle_in() -> None:
    """Runs in the worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game, which then closes the worker.
    # With few cores, frames come first. A pilot whose answer is late makes do without it.
    with suppress(OSError):
        if sys.platform == "linux":
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        elif sys.platform != "win32":
            os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A game that is killed cannot close its worker, but the worker sees it go."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Worker:
    """Starts with its first job, and again if it has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        # Spawn is what Windows and macOS use, and forking a process with OpenGL and threads is unsafe.
        self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        try:
            return self._pool.submit(function, *arguments)
        except BrokenExecutor:
            self.close()
            return self.submit(function, *arguments)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None
