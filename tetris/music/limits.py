"""What a track may be, and how one is refused."""

from pathlib import Path

from tetris.engine.errors import GameError
from tetris.formats.text import escaped

LONGEST_MINUTES = 15
SHORTEST_SECONDS = 0.1


class UnplayableError(GameError):
    """The message is only the cause; `refusal` adds the file's name."""


def refusal(track: Path, cause: str) -> GameError:
    return GameError(escaped(f"Cannot play {track.name}: {cause}."))


def check_length(seconds: float) -> None:
    if seconds > LONGEST_MINUTES * 60:
        raise UnplayableError(f"it is longer than {LONGEST_MINUTES} minutes")
    if seconds < SHORTEST_SECONDS:
        raise UnplayableError("it is empty or too short")
