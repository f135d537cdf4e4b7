"""Small text files that are saved in the background."""

from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.text.files import decode, read_limited
from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter, PendingWrite

_LARGEST_FILE = 1024 * 1024


def text_if_any(path: Path) -> str:
    try:
        return decode(read_limited(path, _LARGEST_FILE))
    except GameError:
        return ""


class AutosavedText:
    """An autosaved text is a small file that is saved in the background whenever it changes."""

    def __init__(self, path: Path, writer: DiskWriter) -> None:
        self._path, self._writer = path, writer
        self._text: str | None = None
        self._pending_write = PendingWrite(path.name, self._write, self._content, path)

    def read(self) -> str:
        return text_if_any(self._path) if self._text is None else self._text

    def keep(self, text: str) -> None:
        self._text = text
        self._writer.keep_trying(self._pending_write)

    def _content(self) -> bytes:
        return self.read().encode()

    def _write(self) -> None:
        disk.write_atomically(self._path, self._content())
