"""How a review's file is named, and how it is removed with its game. None of this loads the engine."""

from hashlib import sha256

from tetris.game.formats.replay import Replay, compact


def review_name(replay: Replay) -> str:
    """Name a review after what was played, so that it is found again whatever the replay's file is called."""
    options = {name: value for name, value in replay.header["options"].items() if name != "seat"}
    game = compact([replay.header["mode"], replay.header["seed"], options])
    played = (line for line in replay.lines if line.split(" ", 2)[1] != "end")
    return sha256("\n".join([game, *played]).encode()).hexdigest()[:32] + ".json"
