"""Writing what is still owed at exit to another folder."""

import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from tetris.storage import disk
from tetris.storage.disk_writer import Debt

_SUBFOLDER = "Tetris unsaved"


def spare_folders() -> list[Path]:
    """Likeliest first. One may well be on the same full disk."""
    folders = [platformdirs.user_documents_path(), Path(os.path.expanduser("~"))]  # noqa: PTH111  # Never raises.
    with suppress(OSError):  # None of its candidates can be written.
        folders.append(Path(tempfile.gettempdir()))
    return [folder for folder in dict.fromkeys(folders) if os.path.isdir(folder)]  # noqa: PTH112


def rescue_anywhere(debts: Sequence[Debt]) -> Path | None:
    """For when there is no player to ask."""
    for folder in spare_folders():
        with suppress(OSError):
            return rescue(debts, folder)
    return None


def rescue(debts: Sequence[Debt], folder: Path) -> Path:
    """Return where they went. Raises OSError. No file that is there is replaced."""
    target = folder / _SUBFOLDER
    target.mkdir(exist_ok=True)
    for debt in debts:
        if debt.content:
            disk.write_atomically(disk.unused_path(target / debt.name), debt.content())
    return target
