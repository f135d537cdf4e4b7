"""The files that commands are asked to write."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.profile import disk
from tetris.profile.games.replay_files import load_replay


class OutputKind(NamedTuple):
    name: str
    holds: Callable[[Path], bool]


def _starts_with(signature: bytes) -> Callable[[Path], bool]:
    def holds(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(len(signature)) == signature

    return holds


def _is_replay(path: Path) -> bool:
    try:
        load_replay(path)
    except GameError:
        return False
    return True


PNG = OutputKind("a PNG picture", _starts_with(b"\x89PNG"))
GIF = OutputKind("a GIF", _starts_with(b"GIF8"))
REPLAY = OutputKind("a replay", _is_replay)


@dataclass(frozen=True)
class Output:
    """Make it before the work, so that a wrong path is refused at once."""

    path: Path
    kind: OutputKind

    def __post_init__(self) -> None:
        path = self.path
        if not path.parent.is_dir():
            raise GameError(f"{path.parent}: no such folder")
        if path.is_dir():
            raise GameError(f"{path} is a folder")
        if path.is_file() and path.stat().st_size and not self.kind.holds(path):
            raise GameError(f"{path} exists and is not {self.kind.name}, so it is left alone")

    def write(self, data: bytes) -> None:
        """A file is replaced whole or not at all. A device or a pipe is just written to."""
        path = self.path
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK) and _can_replace(path)):
            path.write_bytes(data)
            return
        try:
            disk.write_atomically(path, data)
        except OSError as error:  # It names the draft.
            raise GameError(f"{path}: {error.strerror}") from None


def _can_replace(path: Path) -> bool:
    return os.access(path.resolve().parent, os.W_OK)
