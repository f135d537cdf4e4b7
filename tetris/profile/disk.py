"""Every write, rename and sync of the player's files, except those that SQLite makes itself."""

import os
import re
import threading
import time
from contextlib import suppress
from pathlib import Path

_WRITE = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
_DRAFT = re.compile(
    r"\.(?:tetris-[0-9]+|settings\.toml|.*\.replay)\.([0-9]+)\.draft(?:-journal)?", re.IGNORECASE
)
_SECONDS_UNTIL_STALE = 60


def _write(path: Path, data: bytes, flags: int, sync: bool) -> None:
    descriptor = os.open(path, _WRITE | flags, 0o666)
    try:
        rest = memoryview(data)
        while rest:
            rest = rest[os.write(descriptor, rest) :]
        if sync:
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


def append(path: Path, data: bytes, sync: bool = False) -> None:
    """Append the data. After a failure, the file may hold the first part of it."""
    _write(path, data, os.O_APPEND, sync)


def draft_beside(path: Path) -> Path:
    """Name a temporary file in the same folder. The file's own name may be too long to add to."""
    return path.with_name(f".tetris-{threading.get_native_id()}.{os.getpid()}.draft")


def rename(draft: Path, path: Path) -> None:
    os.replace(draft, path)  # noqa: PTH105


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file, so that after a crash it has either all the old or all the new content."""
    path = path.resolve()  # Write through a symbolic link, instead of replacing it.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_beside(path)
    try:
        _write(draft, data, os.O_TRUNC, sync=True)
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def remove_stale_drafts(folder: Path) -> None:
    """Delete the temporary files that other processes left. A recent one may still be in use."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208  # Ten thousand Paths would take a tenth of a second.
            if (draft := _DRAFT.fullmatch(name)) and int(draft[1]) != os.getpid():
                with suppress(OSError):
                    if time.time() - (path := folder / name).stat().st_mtime > _SECONDS_UNTIL_STALE:
                        path.unlink()


def unused_path(path: Path) -> Path:
    """Return this path or, if it is taken, one with a number before its extension."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return candidate
