"""The mark of an unfinished game. It is locked while a copy of the game is playing it."""

from contextlib import suppress
from importlib import import_module
from pathlib import Path


class TakenError(Exception):
    """Another copy of the game holds the claim."""


def prepare() -> None:
    """Load the library now. That takes longer than a frame, so it is neither done at start-up nor in play."""
    import_module("filelock")


class Claim:
    """The system drops the lock when its process dies, however it dies."""

    def __init__(self, marker: Path, patience: float = 0.5) -> None:
        """`patience` is in seconds: another copy that only looks at the marker holds it for an instant."""
        from filelock import FileLock, Timeout

        self._marker = marker
        self.leave_mark()
        self._lock = FileLock(marker, thread_local=False, preserve_lock_file=True, fallback_to_soft=False)
        try:
            self._lock.acquire(timeout=patience)
        except Timeout:
            raise TakenError from None
        except (OSError, NotImplementedError):
            pass  # The file system has no locks. That is no reason to lose the game.

    def leave_mark(self) -> None:
        if not self._marker.exists():
            self._marker.parent.mkdir(parents=True, exist_ok=True)
            self._marker.touch()

    def release(self) -> None:
        """Leave the game suspended."""
        self._lock.release()

    def discard(self) -> None:
        """The game is finished, or gone."""
        self._lock.release()
        with suppress(OSError):  # A marker that stays is only looked at once more.
            self._marker.unlink()
