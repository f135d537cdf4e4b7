"""Reading a replay from its file, and telling whether the file has changed."""

import os
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.text.files import decode, read_limited
from tetris.engine.text.words import filled
from tetris.game.formats.replay import LARGEST_FILE, Replay, parse_replay
from tetris.play.header import retried_after, setup_from

FileStamp = str
"""A stamp joins a file's size and modification time, so it changes when the file does."""


def load_replay(path: Path) -> Replay:
    """Read and validate a replay, or raise a GameError that names the file."""
    text = decode(read_limited(path, LARGEST_FILE))
    try:
        replay = parse_replay(text)
        setup_from(replay.header)
        retried_after(replay.header)
    except GameError as error:
        raise GameError(filled("{}: {}", path.name, error)) from None
    return replay


def is_replay_name(name: str) -> bool:
    return name.lower().endswith(".replay")


def stamp_of(file: Path | os.DirEntry[str]) -> FileStamp:
    status = file.stat()
    return f"{status.st_size}:{status.st_mtime_ns}"


def stamp_if_any(path: Path) -> FileStamp | None:
    try:
        return stamp_of(path)
    except OSError:
        return None
