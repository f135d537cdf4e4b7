"""The file training.jsonl. Lines are only appended, so two windows never overwrite each other."""

import json
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter, PendingWrite
from tetris.training.exercises.progress import TrainingResult


class TrainingLog:
    """A training log stores the result of every exercise."""

    def __init__(self, path: Path, writer: DiskWriter) -> None:
        self._path, self._writer = path, writer
        self._unwritten = bytearray()
        self._pending_write = PendingWrite(path.name, self._write, lambda: bytes(self._unwritten), path)

    @cached_property
    def outcomes(self) -> list[TrainingResult]:
        """Return the results, oldest first, skipping any line that cannot be read."""
        found = []
        with suppress(OSError), self._path.open(encoding="utf-8-sig", errors="replace") as log:
            for line in log:
                with suppress(ValueError, KeyError, TypeError, RecursionError):
                    record = json.loads(line)
                    found.append(TrainingResult(str(record["key"]), record["success"] is True))
        return found

    def add(self, outcome: TrainingResult) -> None:
        self.outcomes.append(outcome)
        # The newline comes first, so a partly written record does not damage the next.
        line = f"\n{json.dumps(outcome._asdict())}".encode()
        self._writer.do(lambda: self._unwritten.extend(line))
        self._writer.keep_trying(self._pending_write)

    def _write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        disk.append(self._path, bytes(self._unwritten))
        self._unwritten.clear()
