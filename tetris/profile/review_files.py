"""How a review's file is named and removed. Unlike the store, this does not load the engine."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.text.files import decode, read_limited
from tetris.game.formats.replay import LARGEST_FILE, Replay, compact, parse_replay
from tetris.play.header import setup_from

_GAME_KEYS = (
    "rules",
    "mode",
    "definition",
    "seed",
    "board",
    "queue",
    "piece",
    "held",
    "incoming",
    "combo",
    "back_to_back",
)


def review_name(replay: Replay) -> str:
    """Name a review after what was played, so that it is found again whatever the replay's file is called."""
    header = replay.header
    options = {name: value for name, value in header["options"].items() if name != "seat"}
    game = compact([options, *map(header.get, _GAME_KEYS)])
    # The result and the check values differ with the side from which a match is seen.
    played = (line for line in replay.lines if line.split(" ", 2)[1] not in ("end", "check"))
    return sha256("\n".join([game, *played]).encode()).hexdigest()[:32] + ".json"


def remove_review(folder: Path, get_replay: Callable[[], Replay]) -> None:
    """A review that is left behind does no harm, so a failure is not reported."""
    with suppress(GameError, OSError):
        replay = get_replay()
        setup_from(replay.header)  # Only a sound header gives a name.
        (folder / review_name(replay)).unlink(missing_ok=True)


def review_remover(folder: Path, replay_path: Path) -> Callable[[], None]:
    """Read a replay that is about to be deleted. Return the slow rest of the work, to do once it is gone."""
    with suppress(GameError, OSError):
        if folder.is_dir():
            data = read_limited(replay_path, LARGEST_FILE)
            return partial(remove_review, folder, lambda: parse_replay(decode(data)))
    return lambda: None
