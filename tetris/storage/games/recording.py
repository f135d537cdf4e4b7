"""Writing a game down as it is played."""

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timezone
from io import FileIO
from pathlib import Path
from typing import Any

from tetris.engine.game import Game
from tetris.formats.replay import (
    Closing,
    Replay,
    check_value,
    clean_name,
    closing_text,
    encoded,
    opening_lines,
)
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


class Transcript:
    """A game's replay, in memory."""

    def __init__(self, header: dict[str, Any], lines: Sequence[str] = ()) -> None:
        self.header = header
        self.lines = list(lines)
        self.closing: Closing | None = None

    @property
    def replay(self) -> Replay:
        return Replay(self.header, self.lines, self.closing)

    def add(self, tick: int, entry: str) -> None:
        self.lines.append(f"{tick} {entry}")

    def add_check(self, game: Game) -> None:
        self.add(game.tick, f"check {check_value(game.state(), self.header['rules'])}")

    def finish(self, game: Game, name: str, ranked: bool) -> None:
        self.add_check(game)
        date = datetime.now(timezone.utc).isoformat(timespec="milliseconds")
        self._close(Closing(name, date, ranked, game.won, game.tick, **game.result()._asdict()))

    def rename(self, name: str) -> None:
        """Add a closing record that overrides the first."""
        assert self.closing
        self._close(replace(self.closing, name=clean_name(name)))

    def _close(self, closing: Closing) -> None:
        self.closing = closing
        self.add(closing.ticks, closing_text(closing))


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
