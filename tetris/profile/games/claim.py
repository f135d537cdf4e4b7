"""The marker file of an unfinished game, which is locked while a process is playing the game."""

from contextlib import suppress
from importlib import import_module
from pathlib import Path


class TakenError(Exception):
    """Another process holds the lock."""


def prepare() -> None:
    """Import filelock. That takes longer than a frame, so call this on a background thread."""
    import_module("filelock")


class Claim:
    """A claim locks a game's marker file. The system releases the lock if the process dies."""

    def __init__(self, marker: Path, timeout: float = 0.5) -> None:
        """Wait up to `timeout` seconds, since a process that lists the games locks each for an instant."""
        from filelock import FileLock, Timeout

        self.marker = marker
        self.create_marker()
        self._lock = FileLock(marker, thread_local=False, preserve_lock_file=True, fallback_to_soft=False)
        try:
            self._lock.acquire(timeout=timeout)
        except Timeout:
            raise TakenError from None
        except (OSError, NotImplementedError):
            pass  # The file system has no locks. That is no reason to lose the game.

    def create_marker(self) -> None:
        if not self.marker.exists():
            self.marker.parent.mkdir(parents=True, exist_ok=True)
            self.marker.touch()

    def release(self) -> None:
        """Unlock the marker and keep it, which leaves the game suspended."""
        self._lock.release()

    def discard(self) -> None:
        """Unlock the marker and delete it, because the game is finished or deleted."""
        self._lock.release()
        with suppress(OSError):  # If the marker stays, the next scan removes it.
            self.marker.unlink()
