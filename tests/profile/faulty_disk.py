"""Makes chosen writes, renames and syncs fail, SQLite's too. The files are real."""

import errno
import os
import sqlite3
import threading

from tetris.profile import disk

_WRITING_SQL = ("BEGIN", "COMMIT", "CREATE", "ALTER", "INSERT", "DELETE", "PRAGMA")


class FaultyDisk:
    def __init__(self, monkeypatch, folder):
        self.steps = []
        """Each as its thread, its call, and the how-manyth of that pair it is."""
        self.fails = lambda step: False
        self.failures = 0
        self._folder, self._ours, self._lock = str(folder), {}, threading.Lock()
        monkeypatch.setattr(disk, "os", self)
        connect, attempt = sqlite3.connect, self._attempt

        def guard(sql):
            if sql.strip().startswith(_WRITING_SQL):
                attempt(sql.split()[0], sqlite3.OperationalError("database or disk is full"))

        class Connection(sqlite3.Connection):
            def execute(self, sql, *values):
                guard(sql)
                return super().execute(sql, *values)

            def executemany(self, sql, values):
                guard(sql)
                return super().executemany(sql, values)

        monkeypatch.setattr(
            sqlite3, "connect", lambda *given, **named: connect(*given, **named, factory=Connection)
        )

    def fill(self):
        self.fails = lambda step: True

    def free(self):
        self.fails = lambda step: False

    def fail_once_at(self, chosen):
        self.fails = lambda step: step == chosen

    def fail_for_good_from(self, chosen):
        self.fails = lambda step: step == chosen or self.failures > 0

    def _attempt(self, call, error=None):
        thread = threading.current_thread().name
        with self._lock:
            step = thread, call, sum(earlier[:2] == (thread, call) for earlier in self.steps)
            self.steps.append(step)
            if self.fails(step):
                self.failures += 1
                raise error or OSError(errno.ENOSPC, "No space left on device")

    # In place of the `os` module

    def __getattr__(self, name):
        return getattr(os, name)

    def open(self, path, *rest):
        ours = str(path).startswith(self._folder)
        if ours:
            self._attempt("open")
        descriptor = os.open(path, *rest)
        self._ours[descriptor] = ours
        return descriptor

    def write(self, descriptor, data):
        try:
            if self._ours[descriptor]:
                self._attempt("write")
        except OSError:
            os.write(descriptor, data[: len(data) // 2])  # As much as fitted.
            raise
        return os.write(descriptor, data)

    def fsync(self, descriptor):
        if self._ours[descriptor]:
            self._attempt("fsync")

    def replace(self, draft, path):
        if str(path).startswith(self._folder):
            self._attempt("replace")
        os.replace(draft, path)  # noqa: PTH105
