"""Read typed JSON, and write the files that can be made again if they are lost."""

from pathlib import Path
from typing import TypeVar

import msgspec

from tetris.engine.errors import GameError
from tetris.engine.text.files import read_limited
from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter, PendingWrite

T = TypeVar("T")
_LARGEST_FILE = 64 * 1024**2


def decoded(data: str | bytes | msgspec.Raw, decoder: "msgspec.json.Decoder[T]") -> T | None:
    """Return None if the data is damaged, or is not of the decoder's type."""
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def read_json(path: Path, decoder: "msgspec.json.Decoder[T]") -> T | None:
    """Return None if the file is missing, unreadable or damaged."""
    try:
        return decoded(read_limited(path, _LARGEST_FILE), decoder)
    except GameError:
        return None


class CacheFile:
    """A cache file is replaced whole in the background. A write that is retried has the latest content."""

    def __init__(self, path: Path, writer: DiskWriter) -> None:
        self._path, self._writer, self._data = path, writer, b""

    def keep(self, data: bytes) -> None:
        self._data = data
        self._writer.keep_trying(PendingWrite(self._path.name, self._write, None, self._path))

    def _write(self) -> None:
        disk.write_atomically(self._path, self._data)
