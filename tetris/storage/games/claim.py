"""The mark of an unfinished game. It is locked while a copy of the game is playing it."""

import sys
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class TakenError(Exception):
    """Another copy of the game holds the claim."""


class Claim:
    """The system drops the lock when its process dies, however it dies."""

    def __init__(self, marker: Path) -> None:
        self._marker = marker
        if not marker.exists():
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch()
        self._file = marker.open("rb")
        try:
            _lock(self._file.fileno())
        except (BlockingIOError, PermissionError):
            self._file.close()
            raise TakenError from None
        except OSError:
            pass  # The file system has no locks. That is no reason to lose the game.

    def release(self) -> None:
        """Leave the game suspended."""
        self._file.close()

    def discard(self) -> None:
        """The game is finished."""
        self._file.close()
        self._marker.unlink(missing_ok=True)
