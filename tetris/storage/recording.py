"""Writing a game down as it is played."""

import os
from collections.abc import Sequence
from io import FileIO
from pathlib import Path
from typing import Any

from tetris.formats.replay import Closing, Replay, closing_text, opening_lines
from tetris.storage.claim import Claim
from tetris.storage.clerk import Clerk, write_atomically


def _encoded(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


class _ReplayFile:
    """The disk's side of a recording. Only the clerk's thread touches it."""

    def __init__(self, path: Path, marker: Path, claim: Claim | None) -> None:
        self._path, self._marker, self._claim = path, marker, claim
        self._file: FileIO | None = None
        self._unsaved = bytearray()
        self._exists = False

    def append(self, lines: Sequence[str]) -> None:
        """What cannot be written now is kept, and tried again with the next lines."""
        self._unsaved += _encoded(lines)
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


class Recording:
    """No file appears until there is something to put in it."""

    def __init__(
        self,
        clerk: Clerk,
        path: Path,
        marker: Path,
        header: dict[str, Any],
        lines: Sequence[str] = (),
        claim: Claim | None = None,
    ) -> None:
        self.path = path
        self.header = header
        self.lines = list(lines)
        self.closing: Closing | None = None
        self._clerk = clerk
        self._file = _ReplayFile(path, marker, claim)
        self._started = False

    @property
    def replay(self) -> Replay:
        return Replay(self.header, self.lines, self.closing)

    def add(self, tick: int, entry: str) -> None:
        self.lines.append(f"{tick} {entry}")
        fresh = self.lines[-1:] if self._started else opening_lines(self.header) + self.lines
        self._started = True
        self._clerk.do(lambda: self._file.append(fresh))

    def finish(self, closing: Closing) -> None:
        """Calling it again, as for a new name, adds a record that overrides the first."""
        self.closing = closing
        self.add(closing.ticks, closing_text(closing))
        self._clerk.do(lambda: self._file.close(finished=True))

    def suspend(self) -> None:
        self._clerk.do(lambda: self._file.close(finished=False))
