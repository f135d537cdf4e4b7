"""A thread that works on the disk, so that a slow one never stalls a frame."""

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from queue import Empty, SimpleQueue
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.engine.words import tr
from tetris.storage.crash_log import report_crash
from tetris.storage.mailbox import Mailbox

RETRY_SECONDS = 2.0
_SAVING = "saving"

Job = Callable[[], object]


class Debt(NamedTuple):
    """A write that is tried until it succeeds. Trying it twice does no harm."""

    name: str
    """Of the file."""
    pay: Job
    content: Callable[[], bytes] | None = None
    """For writing elsewhere. None if the file can be made again from others."""


def reason_for(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


class DiskWriter:
    """Runs jobs in order. One that fails leaves a notice, and play goes on."""

    def __init__(self, mailbox: Mailbox, name: str = "writer") -> None:
        self.mailbox = mailbox
        self.last_failure = ""
        self._owed: dict[Hashable, Debt] = {}
        self._next_retry = 0.0
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def do(self, job: Job) -> None:
        """Try it once."""
        self._jobs.put(job)

    def owe(self, debt: Debt) -> None:
        """Try it now and, while it fails, every few seconds and at the end."""
        self.do(lambda: self._try(debt))

    @property
    def debts(self) -> list[Debt]:
        return list(self._owed.copy().values())

    def unpaid(self) -> list[Debt]:
        """Try everything once more, and return what would be lost by quitting."""
        self.retry()
        self.wait()
        return [debt for debt in self.debts if debt.content]

    def forgive(self, debt: Debt) -> None:
        self.do(lambda: self._owed.pop(debt.pay, None))

    def retry(self) -> None:
        self.do(self._retry)

    def wait(self) -> None:
        """Return when the jobs so far are done."""
        done = threading.Event()
        self.do(done.set)
        while self._thread.is_alive() and not done.wait(0.1):
            pass

    def close(self) -> None:
        """What is then still in `debts` could not be written."""
        self.retry()
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while True:
            try:
                job = self._jobs.get(
                    timeout=max(0.0, self._next_retry - time.monotonic()) if self._owed else None
                )
            except Empty:
                job = self._retry
            if job is None:
                return
            self._guarded(job)
            if self._owed and time.monotonic() >= self._next_retry:  # A busy queue must not put it off.
                self._guarded(self._retry)

    def _guarded(self, job: Job) -> None:
        try:
            job()
        except (OSError, sqlite3.Error) as error:
            self._report(error)
        except GameError as error:
            self.mailbox.tell(str(error))
        except Exception as error:
            self.mailbox.tell(tr("Saving met an {error}", error=report_crash(error)), topic="crash")

    def _retry(self) -> None:
        self._next_retry = time.monotonic() + RETRY_SECONDS
        for debt in self.debts:
            self._try(debt)

    def _try(self, debt: Debt) -> None:
        try:
            debt.pay()
        except (OSError, sqlite3.Error) as error:
            if not self._owed:
                self._next_retry = time.monotonic() + RETRY_SECONDS
            self._owed[debt.pay] = debt
            self._report(error)
            return
        if self._owed.pop(debt.pay, None) and not self._owed:
            self.mailbox.reopen(_SAVING)
            self.mailbox.waiting.append(tr("Saving works again."))

    def _report(self, error: Exception) -> None:
        self.last_failure = reason_for(error)
        message = tr(
            "Your games and settings cannot be saved ({last_failure}).", last_failure=self.last_failure
        )
        self.mailbox.tell(
            tr("{message} You can play; saving is tried again.", message=message), topic=_SAVING
        )
