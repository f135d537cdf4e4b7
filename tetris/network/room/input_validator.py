"""Runs one player's lines again, and takes their word for nothing."""

from collections import deque
from typing import NamedTuple

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.commands import Incoming, Pause, Resume, SetHandling
from tetris.game.formats.replay import Press
from tetris.game.versus.battle_level import BattleLevel
from tetris.network.lines import Line, diverges, perform, read_lines, run_to
from tetris.network.messages import Lines
from tetris.network.rate_limiter import RateLimiter
from tetris.network.setups import SILENCE_TO_GIVE_UP

MOST_AHEAD, MOST_BEHIND, SECONDS_TO_COMPLY = 2.0, 3.0, 5.0
LINES_A_SECOND, LINES_AT_ONCE, MOST_COMMANDS = 150, 2500, 400
_LONGEST_GAP = 0.5
_LATEST = SILENCE_TO_GIVE_UP + SECONDS_TO_COMPLY


class FoulError(Exception):
    """The player is out of the round, for this reason."""


class _Owed(NamedTuple):
    attack: Incoming
    sent: float
    attention: float


class InputValidator:
    """Times are in seconds since tick 0."""

    def __init__(self, level: BattleLevel) -> None:
        self.level = level
        self.accepted: list[str] = []
        """Those that have not been relayed yet."""
        self._count = self._commands = 0
        self._owed: deque[_Owed] = deque()
        self._allowance = RateLimiter(LINES_A_SECOND, LINES_AT_ONCE)
        self._attention = self._last_batch = self._last_on_time = 0.0
        """The time for which batches have been coming. A cut does not count, since it is nobody's fault."""

    def keep_trying(self, attack: Incoming, now: float) -> None:
        self._owed.append(_Owed(attack, now, self._attention))

    def is_overdue(self, now: float) -> bool:
        return now - self.level.tick / TICKS_PER_SECOND > _LATEST

    def take(self, batch: Lines, now: float) -> None:
        """Raises FoulError. What was sound before the foul stays in `accepted`."""
        if not self._allowance.take(len(batch.lines), now):
            raise FoulError("flood")
        if batch.tick > (now + MOST_AHEAD) * TICKS_PER_SECOND:
            raise FoulError("ahead")
        if batch.first > self._count:
            raise FoulError("diverged")
        fresh = batch.lines[self._count - batch.first :]  # After a cut, some come again.
        try:
            for text, line in zip(fresh, read_lines(fresh), strict=True):
                self._take_line(text, line, batch.tick)
        except ValueError:
            raise FoulError("diverged") from None
        run_to(self.level, batch.tick)
        if not self.level.over:
            self._check_pace(now)

    def _take_line(self, text: str, line: Line, last_tick: int) -> None:
        level = self.level
        if level.over:
            return
        if not level.tick <= line.tick <= last_tick:
            raise FoulError("diverged")
        run_to(level, line.tick)
        if level.over:
            return
        if diverges(level, line):
            raise FoulError("diverged")
        self._check_action(line)
        perform(level, line)
        self.accepted.append(text)
        self._count += 1

    def _check_action(self, line: Line) -> None:
        action = line.action
        if isinstance(action, Incoming):
            if not self._owed or self._owed.popleft().attack != action:
                raise FoulError("garbage")
        elif isinstance(action, SetHandling | Pause | Resume):
            self._commands += 1
            if self._commands > MOST_COMMANDS:
                raise FoulError("flood")
        elif not isinstance(action, Press | None):
            raise FoulError("diverged")

    def _check_pace(self, now: float) -> None:
        self._attention += min(_LONGEST_GAP, max(0.0, now - self._last_batch))
        self._last_batch, played = now, self.level.tick / TICKS_PER_SECOND
        if now - played <= MOST_BEHIND:
            self._last_on_time = self._attention
        if self._attention - self._last_on_time > SECONDS_TO_COMPLY:
            raise FoulError("behind")
        oldest = self._owed[0] if self._owed else None
        if oldest and (
            self._attention - oldest.attention > SECONDS_TO_COMPLY or played - oldest.sent > _LATEST
        ):
            raise FoulError("garbage")
