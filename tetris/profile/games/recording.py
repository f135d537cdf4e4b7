"""Writing a replay to disk while its game is played."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tetris.engine.text.words import tr
from tetris.game.formats.replay import encoded, opening_lines
from tetris.play.transcript import Transcript
from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter, PendingWrite
from tetris.profile.games.claim import Claim, TakenError
from tetris.profile.games.replay_files import stamp_if_any


class _ReplayFile:
    """A replay file keeps the disk up to date with a recording. Only the writer's thread uses it."""

    def __init__(self, path: Path, marker: Path, claim: Claim | None) -> None:
        self._path, self._marker, self._claim = path, marker, claim
        self.content = bytearray()
        self.should_close = self.finished = False
        self.on_saved: Callable[[], object] = lambda: None
        self._on_disk: int | None = None
        """This many bytes of the content are in the file. It is None if the file cannot be trusted."""

    def bring_up_to_date(self) -> None:
        if self.content:
            self._take_claim()
            self._write()
        if self.should_close:
            self._close()

    def _take_claim(self) -> None:
        try:
            self._claim = self._claim or Claim(self._marker)
        except TakenError:
            raise OSError(tr("the game is open in another window")) from None

    def _write(self) -> None:
        if self._on_disk is None or self._size() != self._on_disk:
            # Write it all: the file is new, resumed and perhaps cut short, or was deleted or changed.
            disk.write_atomically(self._path, bytes(self.content))
            self._on_disk = len(self.content)
        else:
            try:
                disk.append(self._path, bytes(self.content[self._on_disk :]))
            finally:
                self._on_disk = self._size()  # On a full disk, a part may have fitted.

    def _size(self) -> int | None:
        return self._path.stat().st_size if self._path.exists() else None

    def _close(self) -> None:
        if self.content:
            # After a failed sync, what the disk holds is unknown.
            on_disk, self._on_disk = self._on_disk, None
            disk.append(self._path, b"", sync=True)
            self._on_disk = on_disk
        if self._claim and (self.finished or not self._path.exists()):
            self._claim.discard()
        elif self._claim:
            self._claim.create_marker()
            self._claim.release()
        self._claim = None
        self.on_saved()


class Recording(Transcript):
    """A recording is a transcript that is saved as it grows. Its file appears with its first line."""

    def __init__(
        self,
        writer: DiskWriter,
        path: Path,
        marker: Path,
        header: dict[str, Any],
        lines: Sequence[str] = (),
        claim: Claim | None = None,
    ) -> None:
        """If no claim is given, one is taken when the file is first written."""
        super().__init__(header, lines)
        self.path = path
        self._writer = writer
        self._file = file = _ReplayFile(path, marker, claim)
        self.pending_write = PendingWrite(path.name, file.bring_up_to_date, lambda: bytes(file.content), path)
        self._started = False
        self._stamp_at_start = stamp_if_any(path) if claim else None
        self._is_resumed = bool(claim and lines)

    def add(self, tick: int, entry: str) -> None:
        super().add(tick, entry)
        self._queue_lines(self.lines[-1:])

    def suspend(self, on_saved: Callable[[], object]) -> None:
        self._close_file(finished=False, on_saved=on_saved)

    def seal(self, on_saved: Callable[[], object]) -> None:
        """Save the game as finished. Call this after each closing record."""
        self._close_file(finished=True, on_saved=on_saved)

    def _queue_lines(self, lines: list[str]) -> None:
        fresh = lines if self._started else opening_lines(self.header) + self.lines
        self._started = True
        self._writer.do(lambda: self._file.content.extend(encoded(fresh)))
        self._writer.keep_trying(self.pending_write)

    def _close_file(self, finished: bool, on_saved: Callable[[], object]) -> None:
        if self._is_resumed and not self._started:
            self._restore_if_changed()

        def close() -> None:
            self._file.should_close, self._file.finished, self._file.on_saved = True, finished, on_saved

        self._writer.do(close)
        self._writer.keep_trying(self.pending_write)

    def _restore_if_changed(self) -> None:
        """A resumed game that got no further is written again only if its file has changed meanwhile."""
        whole = encoded(opening_lines(self.header) + self.lines)

        def restore() -> None:
            if stamp_if_any(self.path) != self._stamp_at_start:
                self._file.content.extend(whole)

        self._writer.do(restore)
