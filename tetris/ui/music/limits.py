"""The limits on a track's length, and the errors for a track that cannot be played."""

from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.engine.text.words import tr

LONGEST_MINUTES = 15
SHORTEST_SECONDS = 0.1


class UnplayableError(GameError):
    """A track cannot be played. The message gives only the cause, and `refusal` adds the file's name."""


def refusal(track: Path, cause: str) -> GameError:
    return GameError(escaped(tr("Cannot play {name}: {cause}.", name=track.name, cause=cause)))


def check_length(seconds: float) -> None:
    if seconds > LONGEST_MINUTES * 60:
        raise UnplayableError(
            tr("it is longer than {longest_minutes} minutes", longest_minutes=LONGEST_MINUTES)
        )
    if seconds < SHORTEST_SECONDS:
        raise UnplayableError(tr("it is empty or too short"))
