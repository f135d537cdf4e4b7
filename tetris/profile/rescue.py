"""Saving to another folder the files that still cannot be written at exit."""

import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from tetris.profile import disk
from tetris.profile.disk_writer import PendingWrite

_SUBFOLDER = "Tetris unsaved"


def spare_folders() -> list[Path]:
    """List folders to try, the best first. Any of them may be on the same full disk."""
    folders = [platformdirs.user_documents_path(), Path(os.path.expanduser("~"))]  # noqa: PTH111  # Never raises.
    with suppress(OSError):  # There may be no writable temporary folder.
        folders.append(Path(tempfile.gettempdir()))
    return [folder for folder in dict.fromkeys(folders) if os.path.isdir(folder)]  # noqa: PTH112


def rescue_anywhere(pending_writes: Sequence[PendingWrite]) -> Path | None:
    """Save to the first spare folder that works. Use this when the player cannot be asked."""
    for folder in spare_folders():
        with suppress(OSError):
            return rescue(pending_writes, folder)
    return None


def rescue(pending_writes: Sequence[PendingWrite], folder: Path) -> Path:
    """Save into a subfolder without replacing any file, and return the subfolder. Raises OSError."""
    target = folder / _SUBFOLDER
    target.mkdir(exist_ok=True)
    for pending_write in pending_writes:
        if pending_write.content:
            disk.write_atomically(disk.unused_path(target / pending_write.name), pending_write.content())
    return target
