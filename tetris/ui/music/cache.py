"""Rendered tracks, kept on disk under a hash of what they were made from."""

import contextlib
import hashlib
import os
import time
import wave
from collections.abc import Callable
from pathlib import Path
from typing import IO

SYNTH_VERSION = 3  # Raise this with any change to how a track sounds.
MAX_BYTES = 500_000_000
ABANDONED_SECONDS = 600  # A draft untouched for this long belongs to a worker that was killed.
PREFIX = "track-"  # Nothing else in the folder is ever deleted.


def entry_for(track: Path, folder: Path) -> Path:
    digest = hashlib.sha256(f"{SYNTH_VERSION}\n".encode())
    with track.open("rb") as file:
        while block := file.read(2**20):
            digest.update(block)
    return folder / f"{PREFIX}{digest.hexdigest()[:32]}.wav"


def lookup(entry: Path) -> bool:
    """Return whether the entry exists and is complete. If so, mark it as recently used."""
    try:
        with wave.open(str(entry)) as file:
            file.setpos(file.getnframes() - 1)
            if len(file.readframes(1)) < file.getnchannels() * file.getsampwidth():
                return False
    except (OSError, EOFError, RuntimeError, wave.Error):
        return False
    with contextlib.suppress(OSError):
        os.utime(entry)
    return True


def new_draft(folder: Path) -> Path:
    """Return an unused name under which an entry can be written until it is complete."""
    return folder / f"{PREFIX}{os.urandom(8).hex()}.part"


def store(entry: Path, draft: Path, write: Callable[[IO[bytes]], None]) -> bool:
    """Write the entry completely or not at all, and return whether it was written."""
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            write(file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(entry)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        return False
    _evict(keep=entry)
    return True


def _evict(keep: Path) -> None:
    files = {}
    for path in keep.parent.glob(f"{PREFIX}*"):
        with contextlib.suppress(OSError):  # Another copy of the game may be evicting too.
            files[path] = path.stat()
    total = sum(status.st_size for status in files.values())
    for path, status in sorted(files.items(), key=lambda item: item[1].st_mtime):
        abandoned = path.suffix == ".part" and time.time() - status.st_mtime > ABANDONED_SECONDS
        if path != keep and (abandoned or total > MAX_BYTES):
            with contextlib.suppress(OSError):
                path.unlink()
                total -= status.st_size
