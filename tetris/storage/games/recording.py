"""Writing a game down as it is played."""

import os
from collections.abc import Sequence
from io import FileIO
from pathlib import Path
from typing import Any

from tetris.formats.replay import (
    Closing,
    encoded,
    opening_lines,
)
from tetris.play.transcript import Transcript
from tetris.storage.disk_writer import DiskWriter, write_atomically
from tetris.storage.games.claim import Claim


class _ReplayFile:
    """The disk's side of a recording. Only the writer's thread touches it."""

    def __init__(self, path: Path, marker: Path, claim: Claim | None) -> None:
        self._path, self._marker, self._claim = path, marker, claim
        self._file: FileIO | None = None
        self._unsaved = bytearray()
        self._exists = False

    def append(self, lines: Sequence[str]) -> None:
        """What cannot be written now is kept, and tried again with the next lines."""
        self._unsaved += encoded(lines)
        if not self._exists:
            # Written whole, which also clears a resumed file of a torn line or another encoding.
            self._claim = self._claim or Claim(self._marker)
            write_atomically(self._path, bytes(self._unsaved))
            self._exists = True
            self._unsaved.clear()
        self._file = self._file or FileIO(self._path, "a")
        while self._unsaved:
            del self._unsaved[: self._file.write(self._unsaved)]

    def close(self, finished: bool) -> None:
        file, claim, self._file, self._claim = self._file, self._claim, None, None
        try:
            if file:
                with file:
                    os.fsync(file.fileno())
        finally:
            if claim and finished and not self._unsaved:
                claim.discard()
            elif claim:
                claim.release()


class Recording(Transcript):
    """A transcript that goes to a file as it grows. No file appears until there is something to put in it."""

    def __init__(
        self,
        writer: DiskWriter,
        path: Path,
        marker: Path,
        header: dict[str, Any],
        lines: Sequence[str] = (),
        claim: Claim | None = None,
    ) -> None:
        super().__init__(header, lines)
        self.path = path
        self._writer = writer
        self._file = _ReplayFile(path, marker, claim)
        self._started = False

    def add(self, tick: int, entry: str) -> None:
        super().add(tick, entry)
        fresh = self.lines[-1:] if self._started else opening_lines(self.header) + self.lines
        self._started = True
        self._writer.do(lambda: self._file.append(fresh))

    def suspend(self) -> None:
        self._writer.do(lambda: self._file.close(finished=False))

    def _close(self, closing: Closing) -> None:
        super()._close(closing)
        self._writer.do(lambda: self._file.close(finished=True))
