"""A thread that works on the disk, so that a slow one never stalls a frame.

No executor is used, because none retries a failed write on a timer.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.profile.crash_log import report_crash
from tetris.profile.notice_queue import NoticeQueue

RETRY_SECONDS = 2.0
_SAVING = "saving"

Job = Callable[[], object]


class PendingWrite(NamedTuple):
    """A pending write is retried until it succeeds, so it must be safe to repeat."""

    name: str  # This is the file's name, without its folder.
    attempt: Job
    content: Callable[[], bytes] | None = None
    """This gives the bytes, for saving them elsewhere. It is None if the file can be rebuilt from others."""
    path: Path | None = None
    """This lets the write be withdrawn when its file is deleted."""


def reason_for(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


class DiskWriter:
    """A disk writer runs jobs in order on its own thread. A failed job leaves a notice, and play goes on."""

    def __init__(self, notice_queue: NoticeQueue, name: str = "writer") -> None:
        self.notice_queue = notice_queue
        self.last_failure = ""
        self._failed_writes: dict[Hashable, PendingWrite] = {}
        self._next_retry = 0.0
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def do(self, job: Job) -> None:
        """Queue a job that is tried only once."""
        self._jobs.put(job)

    def keep_trying(self, pending_write: PendingWrite) -> None:
        """Queue a write. If it fails, it is retried every few seconds and on closing."""
        self.do(lambda: self._try(pending_write))

    @property
    def pending_writes(self) -> list[PendingWrite]:
        return list(self._failed_writes.copy().values())

    def unsaved_writes(self) -> list[PendingWrite]:
        """Try everything once more, and return what would be lost by quitting."""
        self.retry()
        self.wait()
        return [pending_write for pending_write in self.pending_writes if pending_write.content]

    def stop_trying(self, pending_write: PendingWrite) -> None:
        self.do(lambda: self._failed_writes.pop(pending_write.attempt, None))

    def withdraw(self, paths: Collection[Path]) -> list[PendingWrite]:
        """Stop retrying the writes to these files and folders, and return them."""
        self.wait()
        withdrawn = [
            each for each in self.pending_writes if each.path and any(map(each.path.is_relative_to, paths))
        ]
        for pending_write in withdrawn:
            self.stop_trying(pending_write)
        self.wait()
        return withdrawn

    def retry(self) -> None:
        self.do(self._retry)

    def wait(self) -> None:
        """Block until the jobs queued so far are done."""
        done = threading.Event()
        self.do(done.set)
        while self._thread.is_alive() and not done.wait(0.1):
            pass

    def close(self) -> None:
        """Retry once more and stop. Whatever is left in `pending_writes` could not be written."""
        self.retry()
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while True:
            timeout = max(0.0, self._next_retry - time.monotonic()) if self._failed_writes else None
            with suppress(Empty):
                if (job := self._jobs.get(timeout=timeout)) is None:
                    return
                self._guarded(job)
            if self._failed_writes and time.monotonic() >= self._next_retry:
                self._guarded(self._retry)

    def _guarded(self, job: Job) -> None:
        try:
            job()
        except (OSError, sqlite3.Error) as error:
            self._report(error)
        except GameError as error:
            self.notice_queue.tell(str(error))
        except Exception as error:
            self.notice_queue.tell(tr("Saving met an {error}", error=report_crash(error)), topic="crash")

    def _retry(self) -> None:
        self._next_retry = time.monotonic() + RETRY_SECONDS
        for pending_write in self.pending_writes:
            self._try(pending_write)

    def _try(self, pending_write: PendingWrite) -> None:
        try:
            pending_write.attempt()
        except (OSError, sqlite3.Error) as error:
            if not self._failed_writes:
                self._next_retry = time.monotonic() + RETRY_SECONDS
            self._failed_writes[pending_write.attempt] = pending_write
            self._report(error)
            return
        if self._failed_writes.pop(pending_write.attempt, None) and not self._failed_writes:
            self.notice_queue.reopen(_SAVING)
            self.notice_queue.waiting.append(tr("Saving works again."))

    def _report(self, error: Exception) -> None:
        self.last_failure = reason_for(error)
        message = tr(
            "Your games and settings cannot be saved ({last_failure}).", last_failure=self.last_failure
        )
        self.notice_queue.tell(
            tr("{message} You can play; saving is tried again.", message=message), topic=_SAVING
        )
