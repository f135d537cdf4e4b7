"""The files that commands are asked to write."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.game.formats.replay import encoded, opening_lines
from tetris.play.transcript import Transcript
from tetris.profile import disk
from tetris.profile.games.replay_files import load_replay


class OutputKind(NamedTuple):
    """An output kind names a file format and recognizes files that are in it."""

    name: str
    matches: Callable[[Path], bool]


def _starts_with(signature: bytes) -> Callable[[Path], bool]:
    def matches(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(len(signature)) == signature

    return matches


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
    """An output is a file that a command will write. Create it first, so that a wrong path fails early."""

    path: Path
    kind: OutputKind

    def __post_init__(self) -> None:
        path = self.path
        if not path.parent.is_dir():
            raise GameError(f"{path.parent}: no such folder")
        if path.is_dir():
            raise GameError(f"{path} is a folder")
        if path.is_file() and path.stat().st_size and not self.kind.matches(path):
            raise GameError(f"{path} exists and is not {self.kind.name}, so it is left alone")

    def write(self, data: bytes) -> None:
        """Replace a file atomically. Write directly to a device, a pipe or a file that cannot be replaced."""
        path = self.path
        can_replace = path.is_file() and all(
            os.access(each, os.W_OK) for each in (path, path.resolve().parent)
        )
        if path.exists() and not can_replace:
            path.write_bytes(data)
            return
        try:
            disk.write_atomically(path, data)
        except OSError as error:  # The error names the temporary file, which would confuse the player.
            raise GameError(f"{path}: {error.strerror}") from None

    def write_replay(self, transcript: Transcript) -> None:
        self.write(encoded(opening_lines(transcript.header) + transcript.lines))
