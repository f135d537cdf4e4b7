"""Play a replay back."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tetris.engine.buttons import Button
from tetris.engine.commands import Resume
from tetris.engine.errors import GameError
from tetris.engine.events import Event
from tetris.engine.text.words import tr
from tetris.game.formats.commands import read_command
from tetris.game.formats.replay import Replay, ReplayResult, SoundReplay, check_value, read_press, read_record
from tetris.game.modes.game import Game
from tetris.game.scripted.scripted_match import ScriptedGame
from tetris.game.versus.match import RoundBegun
from tetris.play.header import setup_from

KEYFRAME_TICKS = 300
_MOST_KEYFRAMES = 2000
_LINES_A_STEP = 200

Held = set[tuple[int, Button]]


class _Keyframe(NamedTuple):
    """A keyframe is a copy of the game from which `seek` can continue."""

    tick: int
    game: Game
    position: int
    held: Held


class Playback:
    """A playback feeds a replay's input to a new game, and raises GameError if the two diverge."""

    def __init__(self, replay: Replay, thorough: bool = True) -> None:
        """Unless `thorough`, compare only some check values. A later one still finds any divergence."""
        self._check_gap = 0 if thorough else KEYFRAME_TICKS
        self.last_verified_tick = 0
        """This is the tick of the latest check value that matched."""
        self.replay = replay
        self.length = replay.last_tick
        self.keyframe_ticks = max(KEYFRAME_TICKS, self.length // _MOST_KEYFRAMES)
        self.setup = setup_from(replay.header)
        try:
            self.game = self.setup.start()
        except ValueError as error:
            raise GameError(tr("the header is wrong: {error}", error=error)) from None
        self.position = 0
        """This many lines of the replay have been applied."""
        self.held: Held = set()
        self._keyframes = [_Keyframe(0, self.game.copy(), 0, set())]
        self._piece_starts: list[tuple[int, int]] = []
        self._is_lazy = False
        self.round_starts: set[int] = set()
        """A later round of our own match begins on each of these ticks. `look_ahead` may find more."""

    def run_to(self, tick: int, position: int | None = None) -> list[Event]:
        """Run to a tick and return the events. Apply that tick's input too, but stop at `position`."""
        lines, events = self.replay.lines, []
        tick = min(tick, self.length)
        while self.position < (len(lines) if position is None else position):
            stamp, _, entry = lines[self.position].partition(" ")
            due = int(stamp)
            if not self.game.tick <= due <= self.length:
                raise GameError(tr("damaged: tick {due} is out of order", due=due))
            if due > tick:
                break
            if due > self.game.tick:
                events += self._advance(due)
            events += self._apply(entry)
            self.position += 1
        return events + self._advance(tick)

    def prepare(self) -> Iterator[float]:
        """Run to the end, keeping keyframes for `seek`. Yield the progress, so the caller can draw."""
        for tick in range(self.keyframe_ticks, self.length, self.keyframe_ticks):
            yield from self.steps_to(tick)
            self._keyframes.append(_Keyframe(tick, self.game.copy(), self.position, set(self.held)))
        yield from self.steps_to(self.length)

    def steps_to(self, tick: int) -> Iterator[float]:
        """Run to a tick in short steps, between which the caller can give up. Yield the progress."""
        lines, tick = self.replay.lines, min(tick, self.length)
        while True:
            stop, due = self.position + _LINES_A_STEP, min(tick, self.game.tick + KEYFRAME_TICKS)
            if stop < len(lines) and (tick_at_stop := int(lines[stop].partition(" ")[0])) <= due:
                self.run_to(tick_at_stop, stop)
                if self.position < stop:
                    raise GameError(tr("damaged: tick {due} is out of order", due=tick_at_stop))
            else:
                self.run_to(due)
                if due == tick:
                    break
            yield self.position / max(1, len(lines))
        yield self.position / max(1, len(lines))

    def prepare_to_watch(self) -> Iterator[float]:
        """Prepare, unless the replay is known to be sound. `look_ahead` then keeps the keyframes."""
        self._is_lazy = isinstance(self.replay, SoundReplay)
        if not self._is_lazy:
            yield from self.prepare()

    def look_ahead(self) -> bool:
        """Keep one more of the keyframes that `prepare_to_watch` left out, and say whether there was one."""
        return self._is_lazy and next(self._scout, False)

    def walk(self) -> Iterator[list[Event]]:
        """Run to the end, yielding at the start and after every tick and every line.

        A scripted game skips the ticks on which no piece locks or appears.
        """
        yield []
        game = self.game
        for position, line in enumerate(self.replay.lines):
            due = int(line.partition(" ")[0])
            while game.tick < due:
                stop = min(due, game.next_turn_tick()) if isinstance(game, ScriptedGame) else 0
                yield self._advance(max(stop, game.tick + 1))
            yield self.run_to(game.tick, position + 1)

    @cached_property
    def _scout(self) -> Iterator[bool]:
        return self._run_scout()

    def _run_scout(self) -> Iterator[bool]:
        """Run a second playback, noting where each piece appears. Yield after each keyframe that it adds."""
        again = Playback(self.replay, thorough=False)
        again.round_starts = self.round_starts
        seen: object = None
        for _ in again.walk():
            game = again.game
            level = game.levels[self.setup.own_seat]
            if level.piece.active and seen != (turn := (level.seed, level.tally.last_lock)):
                self._piece_starts.append((game.tick, again.position))
                seen = turn
            if self._is_lazy and game.tick >= self._keyframes[-1].tick + self.keyframe_ticks:
                self._keyframes.append(_Keyframe(game.tick, game.copy(), again.position, set(again.held)))
                yield True

    @property
    def piece_starts(self) -> list[tuple[int, int]]:
        """List the tick and position at which each piece of the replay's own player appeared."""
        for _ in self._scout:
            pass
        return self._piece_starts or [(0, 0)]

    def seek(self, tick: int, position: int | None = None) -> None:
        """Go to any tick. `game` is then a new object."""
        tick = max(0, tick)
        while self._keyframes[-1].tick + self.keyframe_ticks < tick and self.look_ahead():
            pass
        earlier = bisect_left(self._keyframes, tick, key=lambda keyframe: keyframe.tick) - 1
        nearest = self._keyframes[max(0, earlier)]
        self.game, self.position, self.held = nearest.game.copy(), nearest.position, set(nearest.held)
        self.run_to(tick, position)

    def lines_so_far(self) -> list[str]:
        """Return the applied lines without any closing record, so that a new game can continue them."""
        return [line for line in self.replay.lines[: self.position] if line.split(" ", 2)[1] != "end"]

    def _advance(self, tick: int) -> list[Event]:
        game, events = self.game, []
        if isinstance(game, ScriptedGame):
            events = self._run_script(game, tick)
        else:
            for _ in range(tick - game.tick):
                if happened := game.update():
                    events += happened
                    if any(isinstance(each, RoundBegun) for each in happened):
                        self.round_starts.add(game.tick)
        if game.tick < tick:
            raise GameError(
                tr("diverges at tick {tick}: the game ends before its input does", tick=game.tick)
            )
        return events

    def _run_script(self, game: ScriptedGame, tick: int) -> list[Event]:
        """A script's steps are checked only as they come due, which may be long after their line."""
        try:
            return game.run_to(tick) if tick > game.tick else []
        except ValueError as error:
            raise GameError(tr("damaged at tick {tick}: {error}", tick=game.tick, error=error)) from None

    def _apply(self, entry: str) -> list[Event]:
        kind, _, detail = entry.partition(" ")
        press, at = read_press(entry)
        try:
            if press and press.down:
                self.held.add((press.player, press.button))
                return self.game.press(press.button, press.player, at=at)
            if press:
                self.held.discard((press.player, press.button))
                return self.game.release(press.button, press.player, at=at)
            if kind == "do":
                command = read_command(read_record(detail))
                if isinstance(command, Resume):
                    self.held.update((command.player or 0, button) for button in command.held)
                return self.game.apply(command)
        except ValueError as error:
            raise GameError(tr("damaged at tick {tick}: {error}", tick=self.game.tick, error=error)) from None
        if kind == "check":
            self._compare_check_value(detail)
        elif kind == "end":
            self._compare_closing(ReplayResult.checked(read_record(detail)))
        return []

    def _compare_check_value(self, recorded: str) -> None:
        tick = self.game.tick
        next_due = min(self.last_verified_tick + self._check_gap, self.length - self._check_gap)
        if self.last_verified_tick < tick < next_due:
            return
        if recorded != check_value(self.game.state(), self.game.hidden_state(), self.replay.header["rules"]):
            raise GameError(tr("diverges at tick {tick}: the game is not as it was recorded", tick=tick))
        self.last_verified_tick = tick

    def _compare_closing(self, closing: ReplayResult) -> None:
        result = self.game.result().with_counts_capped()
        if any(getattr(closing, name) != value for name, value in result._asdict().items()):
            raise GameError(tr("the closing record does not match the game"))
