"""The input that the room relays from each player, which drives both their level and the replay."""

from collections import deque
from dataclasses import dataclass, field, replace

from tetris.engine.commands import Retire
from tetris.engine.events import Event
from tetris.game.formats.replay import LAST_TICK, Press
from tetris.game.modes.setup import Setup
from tetris.game.versus.battle import Battle
from tetris.game.versus.battle_level import LEFT_MATCH, BattleLevel
from tetris.network.lines import ReplayLine, is_short_of, perform, run_to
from tetris.network.time_slice import HasTime, no_limit
from tetris.play.session import Session
from tetris.play.transcript import Transcript

_USUAL_LAG = 18
"""This many ticks cover the gap between two batches, and some jitter."""
_MOST_TICKS_AT_ONCE = 60


@dataclass
class InputStream:
    """An input stream holds the lines that have arrived from one player in one round."""

    lines: list[ReplayLine] = field(default_factory=list)
    tick: int = 0
    done: bool = False


class RemoteLevel:
    """A remote level runs another player's level slightly behind, smoothly however their lines arrive."""

    def __init__(self, level: BattleLevel, stream: InputStream) -> None:
        self.level, self._stream = level, stream
        self._position, self._tick = 0, 0.0

    def advance(self, ticks: float, has_time: HasTime = no_limit) -> list[Event]:
        """Run about this many ticks, or more if it has fallen behind. Raises ValueError."""
        stream, level = self._stream, self.level
        speed_up = max(0.0, stream.tick - self._tick - (0 if stream.done else _USUAL_LAG)) / 6
        self._tick = min(stream.tick, self._tick + min(_MOST_TICKS_AT_ONCE, ticks * (1 + speed_up)))
        events: list[Event] = []
        while (
            self._position < len(stream.lines) and (line := stream.lines[self._position]).tick <= self._tick
        ):
            events += run_to(level, line.tick, has_time)
            if is_short_of(level, line.tick):
                return events
            events += perform(level, line)
            self._position += 1
            if not has_time():
                return events
        return events + run_to(level, int(self._tick), has_time)


class MatchRecorder:
    """A match recorder runs all the players' lines in lockstep, and writes the replay as it goes."""

    def __init__(self, setup: Setup, battle: Battle, transcript: Transcript) -> None:
        self.battle, self.transcript = battle, transcript
        self._session = Session(setup, battle, [], self.transcript)
        self._rounds: deque[list[InputStream]] = deque()
        self._positions = [0] * battle.players

    def add_round(self, streams: list[InputStream]) -> None:
        self._rounds.append(streams)

    def catch_up(self, has_time: HasTime = no_limit) -> bool:
        """Go as far as every player's lines have come, and say whether that is done. Raises ValueError."""
        return self.advance(LAST_TICK, has_time)

    def give_up(self) -> None:
        """Record that the player whose replay this is has left. Raises ValueError."""
        if self.battle.tick and self.battle.own_seat is not None and not self._session.ended:
            self._session.perform_at([Retire(LEFT_MATCH, player=self.battle.own_seat)], 0)

    def advance(self, most_ticks: int, has_time: HasTime) -> bool:
        """Run up to `most_ticks` ticks. Return True if no more can be run yet. Raises ValueError."""
        for _ in range(most_ticks):
            if not self._rounds or self._session.ended:
                return True
            if self.battle.break_left:
                self._session.step()
            elif self._has_lines_for_tick():
                self._play_tick(has_time)
            else:
                return True
            if not has_time():
                break
        return False

    def _has_lines_for_tick(self) -> bool:
        """A level that is over from the start, because its first piece has no room, gets no lines at all."""
        pairs = zip(self._rounds[0], self.battle.levels, strict=True)
        return all(each.done or each.tick > self.battle.round_tick or level.over for each, level in pairs)

    def _play_tick(self, has_time: HasTime) -> None:
        for seat, stream in enumerate(self._rounds[0]):
            while self._positions[seat] < len(stream.lines):
                tick, action, at, _ = stream.lines[self._positions[seat]]
                if tick > self.battle.round_tick:
                    break
                self._positions[seat] += 1
                if isinstance(action, Press):
                    self._session.perform_at([action._replace(player=seat)], at)
                elif action:
                    self._session.perform_at([replace(action, player=seat)], at)
                if not has_time():
                    return
        self._session.step()
        if not self.battle.takes_input():
            self._rounds.popleft()
            self._positions = [0] * self.battle.players
