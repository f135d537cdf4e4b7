"""A file of JSON lines. Lines are only appended, so two windows never overwrite each other."""

from contextlib import suppress
from pathlib import Path

from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter, PendingWrite


class LineFile:
    """A line file appends records on the writer's thread, and retries until they are on disk."""

    def __init__(self, path: Path, writer: DiskWriter) -> None:
        self._path, self._writer = path, writer
        self._unwritten = bytearray()
        self._pending_write = PendingWrite(path.name, self._write, lambda: bytes(self._unwritten), path)

    def read(self) -> list[str]:
        """Return the lines, oldest first. A missing or unreadable file has none."""
        with suppress(OSError), self._path.open(encoding="utf-8-sig", errors="replace") as file:
            return list(file)
        return []

    def append(self, record: bytes) -> None:
        # The newline comes first, so a partly written record does not damage the next.
        self._writer.do(lambda: self._unwritten.extend(b"\n" + record))
        self._writer.keep_trying(self._pending_write)

    def _write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        disk.append(self._path, bytes(self._unwritten))
        self._unwritten.clear()
