"""Reading a replay from its file."""

from pathlib import Path

from tetris.engine.errors import GameError
from tetris.formats.replay import LARGEST_FILE, Replay, parse_replay
from tetris.formats.text import decode, read_limited
from tetris.play.header import setup_from


def load_replay(path: Path) -> Replay:
    """Raises GameError, naming the file."""
    text = decode(read_limited(path, LARGEST_FILE))
    try:
        replay = parse_replay(text)
        setup_from(replay.header)
    except GameError as error:
        raise GameError(f"{path.name}: {error}") from None
    return replay
