"""Writing what is still owed at exit to another folder."""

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
    """Likeliest first. One may well be on the same full disk."""
    folders = [platformdirs.user_documents_path(), Path(os.path.expanduser("~"))]  # noqa: PTH111  # Never raises.
    with suppress(OSError):  # None of its candidates can be written.
        folders.append(Path(tempfile.gettempdir()))
    return [folder for folder in dict.fromkeys(folders) if os.path.isdir(folder)]  # noqa: PTH112


def rescue_anywhere(pending_writes: Sequence[PendingWrite]) -> Path | None:
    """For when there is no player to ask."""
    for folder in spare_folders():
        with suppress(OSError):
            return rescue(pending_writes, folder)
    return None


def rescue(pending_writes: Sequence[PendingWrite], folder: Path) -> Path:
    """Return where they went. Raises OSError. No file that is there is replaced."""
    target = folder / _SUBFOLDER
    target.mkdir(exist_ok=True)
    for pending_write in pending_writes:
        if pending_write.content:
            disk.write_atomically(disk.unused_path(target / pending_write.name), pending_write.content())
    return target
