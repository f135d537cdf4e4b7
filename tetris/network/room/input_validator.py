"""Cheat detection for one player."""

from collections import deque
from typing import NamedTuple

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.commands import Incoming, Pause, Resume, SetHandling
from tetris.game.formats.replay import Press
from tetris.game.versus.battle_level import BattleLevel
from tetris.network.lines import ReplayLine, diverges, is_short_of, perform, read_lines, run_to
from tetris.network.messages import Lines
from tetris.network.rate_limiter import RateLimiter
from tetris.network.setups import SILENCE_TO_GIVE_UP
from tetris.network.time_slice import HasTime, no_limit

MOST_AHEAD, MOST_BEHIND, SECONDS_TO_COMPLY = 2.0, 3.0, 5.0
LINES_A_SECOND, LINES_AT_ONCE, MOST_COMMANDS = 150, 2500, 400
_LONGEST_GAP = 0.5
_MOST_SECONDS_LATE = SILENCE_TO_GIVE_UP + SECONDS_TO_COMPLY


class FoulError(Exception):
    """A player has broken the rules, and is out of the round for the reason given."""


class _PendingGarbage(NamedTuple):
    """The room has sent this attack, and the player has not yet applied it."""

    attack: Incoming
    sent: float
    connected_time: float


class InputValidator:
    """An input validator checks one player's lines by running them on the room's copy of their level.

    Its times are in seconds since tick 0.
    """

    def __init__(self, level: BattleLevel) -> None:
        self.level = level
        self.accepted: list[str] = []
        """These lines are valid, and have not been relayed yet."""
        self._count = self._commands = 0
        self._unfinished: Lines | None = None
        self._pending_garbage: deque[_PendingGarbage] = deque()
        self._rate_limiter = RateLimiter(LINES_A_SECOND, LINES_AT_ONCE)
        self._connected_time = self._last_batch = self._last_on_time = 0.0
        """Connected time passes only while batches arrive, since an outage is nobody's fault."""

    def expect_garbage(self, attack: Incoming, now: float) -> None:
        self._pending_garbage.append(_PendingGarbage(attack, now, self._connected_time))

    def is_overdue(self, now: float) -> bool:
        return now - self.level.tick / TICKS_PER_SECOND > _MOST_SECONDS_LATE

    def take(self, batch: Lines, now: float, has_time: HasTime = no_limit) -> bool:
        """Run a batch, or raise FoulError. The valid lines before a foul stay in `accepted`.

        Return False if the time ran out. The caller then offers the same batch again.
        """
        if batch is not self._unfinished and not self._rate_limiter.take(len(batch.lines), now):
            raise FoulError("flood")
        if batch.tick > max(0.0, now + MOST_AHEAD) * TICKS_PER_SECOND:
            raise FoulError("ahead")
        if batch.first > self._count:
            raise FoulError("diverged")
        try:
            self._unfinished = None if self._run(batch, has_time) else batch
        except ValueError:
            raise FoulError("diverged") from None
        if not self._unfinished and not self.level.over:
            self._check_pace(now)
        return not self._unfinished

    def _run(self, batch: Lines, has_time: HasTime) -> bool:
        level = self.level
        fresh = batch.lines[self._count - batch.first :]  # After an outage, some lines are sent again.
        for text, line in zip(fresh, read_lines(fresh), strict=True):
            if not level.tick <= line.tick <= batch.tick:
                raise FoulError("diverged")
            run_to(level, line.tick, has_time)
            if is_short_of(level, line.tick):
                return False
            if not level.over:
                self._take_line(text, line)
            if level.over:
                return True
            if not has_time():
                return False
        run_to(level, batch.tick, has_time)
        return not is_short_of(level, batch.tick)

    def _take_line(self, text: str, line: ReplayLine) -> None:
        level = self.level
        if diverges(level, line):
            raise FoulError("diverged")
        self._check_action(line)
        perform(level, line)
        self.accepted.append(text)
        self._count += 1

    def _check_action(self, line: ReplayLine) -> None:
        action = line.action
        if isinstance(action, Incoming):
            if not self._pending_garbage or self._pending_garbage.popleft().attack != action:
                raise FoulError("garbage")
        elif isinstance(action, SetHandling | Pause | Resume):
            self._commands += 1
            if self._commands > MOST_COMMANDS:
                raise FoulError("flood")
        elif not isinstance(action, Press | None):
            raise FoulError("diverged")

    def _check_pace(self, now: float) -> None:
        self._connected_time += min(_LONGEST_GAP, max(0.0, now - self._last_batch))
        self._last_batch, played = now, self.level.tick / TICKS_PER_SECOND
        if now - played <= MOST_BEHIND:
            self._last_on_time = self._connected_time
        if self._connected_time - self._last_on_time > SECONDS_TO_COMPLY:
            raise FoulError("behind")
        oldest = self._pending_garbage[0] if self._pending_garbage else None
        if oldest and (
            self._connected_time - oldest.connected_time > SECONDS_TO_COMPLY
            or played - oldest.sent > _MOST_SECONDS_LATE
        ):
            raise FoulError("garbage")
