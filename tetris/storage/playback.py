"""Running a replay again."""

from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tetris.engine.buttons import Button
from tetris.engine.errors import GameError
from tetris.engine.events import Event
from tetris.engine.game import Game
from tetris.formats.replay import (
    LARGEST_FILE,
    PRESSES,
    RULES_VERSION,
    Replay,
    check_value,
    parse_replay,
    read_record,
)
from tetris.formats.text import decode, read_limited
from tetris.modes.opening import Opening
from tetris.modes.setup import Setup

KEYFRAME_TICKS = 300
_MOST_KEYFRAMES = 2000

Held = frozenset[tuple[int, Button]]


def header_for(setup: Setup, rankable: bool) -> dict[str, Any]:
    opening = {key: value for key, value in vars(setup.opening).items() if value}
    rankable = rankable and not opening and setup.mode.ranked_by is not None
    return {
        "rules": RULES_VERSION,
        "mode": setup.mode.name,
        "seed": setup.seed,
        "options": dict(setup.options),
        "rankable": rankable,
    } | opening


def setup_from(header: dict[str, Any]) -> Setup:
    if header.get("seed") is None or not isinstance(header.get("options"), dict):
        raise GameError("the header lacks its seed or options")
    opening = Opening(header.get("board"), header.get("queue", ""), header.get("piece"))
    try:
        return Setup.checked(header.get("mode", ""), header["seed"], header["options"], opening)
    except ValueError as error:
        raise GameError(f"the header is wrong: {error}") from None


def load_replay(path: Path) -> Replay:
    """Raises GameError, naming the file."""
    text = decode(read_limited(path, LARGEST_FILE))
    try:
        replay = parse_replay(text)
        setup_from(replay.header)
    except GameError as error:
        raise GameError(f"{path.name}: {error}") from None
    return replay


class _Keyframe(NamedTuple):
    tick: int
    game: Game
    position: int
    held: Held


class Playback:
    """A game, and a place in its replay. Raises GameError where the two no longer agree."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.length = replay.last_tick
        self.setup = setup_from(replay.header)
        try:
            self.game = self.setup.start()
        except ValueError as error:
            raise GameError(f"the header is wrong: {error}") from None
        self.position = 0
        """How many lines have been applied."""
        self.held: Held = frozenset()
        self._keyframes = [_Keyframe(0, self.game.copy(), 0, self.held)]

    def run_to(self, tick: int) -> list[Event]:
        """Go forward to a tick, its input included, and return what happened on the way."""
        lines, events = self.replay.lines, []
        tick = min(tick, self.length)
        while self.position < len(lines):
            stamp, _, entry = lines[self.position].partition(" ")
            due = int(stamp)
            if not self.game.tick <= due <= self.length:
                raise GameError(f"damaged: tick {due} is out of order")
            if due > tick:
                break
            if due > self.game.tick:
                events += self._advance(due)
            events += self._apply(entry)
            self.position += 1
        return events + self._advance(tick)

    def prepare(self) -> Iterator[float]:
        """Run to the end, keeping copies for `seek`. Yields the progress, so a caller can draw meanwhile."""
        interval = max(KEYFRAME_TICKS, self.length // _MOST_KEYFRAMES)
        for tick in range(interval, self.length, interval):
            self.run_to(tick)
            self._keyframes.append(_Keyframe(tick, self.game.copy(), self.position, self.held))
            yield tick / self.length
        self.run_to(self.length)

    def seek(self, tick: int) -> None:
        """Go to any tick. `game` is then a new object."""
        tick = max(0, tick)
        nearest = self._keyframes[bisect_right(self._keyframes, tick, key=lambda keyframe: keyframe.tick) - 1]
        self.game, self.position, self.held = nearest.game.copy(), nearest.position, nearest.held
        self.run_to(tick)

    def _advance(self, tick: int) -> list[Event]:
        game, events = self.game, []
        for _ in range(tick - game.tick):
            events += game.update()
        if game.tick < tick:
            raise GameError(f"diverges at tick {game.tick}: the game ends before its input does")
        return events

    def _apply(self, entry: str) -> list[Event]:
        try:
            if press := PRESSES.get(entry):
                control = {(press.player, press.button)}
                self.held = self.held | control if press.down else self.held - control
                return (self.game.press if press.down else self.game.release)(press.button, press.player)
            kind, _, detail = entry.partition(" ")
            if kind == "do":
                return self.game.apply({"do": None} | read_record(detail))
        except ValueError as error:
            raise GameError(f"damaged at tick {self.game.tick}: {error}") from None
        if kind == "check" and detail != check_value(self.game.state(), self.replay.header["rules"]):
            raise GameError(f"diverges at tick {self.game.tick}: the game is not as it was recorded")
        return []
