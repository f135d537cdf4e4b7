"""The thread that does the writing, so that a slow disk never stalls a frame."""

import os
import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue

from tetris.engine.errors import GameError
from tetris.storage.crash_log import report_crash


class DiskWriter:
    """Runs jobs in order. A job that fails leaves a notice, and play goes on."""

    def __init__(self) -> None:
        self.notices: deque[str] = deque()
        self._told: set[str] = set()
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def do(self, job: Callable[[], object]) -> None:
        self._jobs.put(job)

    def tell(self, message: str, topic: str = "") -> None:
        """Leave a notice, unless there has been one on this topic."""
        if (topic or message) not in self._told:
            self._told.add(topic or message)
            self.notices.append(message)

    def cannot_save(self, error: Exception) -> None:
        reason = getattr(error, "strerror", None) or error
        self.tell(f"Your games and settings cannot be saved ({reason}). You can still play.", topic="saving")

    def wait(self) -> None:
        """Return when the jobs so far are done."""
        done = threading.Event()
        self.do(done.set)
        while self._thread.is_alive() and not done.wait(0.1):
            pass

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except (OSError, sqlite3.Error) as error:
                self.cannot_save(error)
            except GameError as error:
                self.tell(str(error))
            except Exception as error:
                self.tell(f"Saving met an {report_crash(error)}", topic="crash")


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash the file is whole: either as it was, or as it should be."""
    path = path.resolve()  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
