"""One of the guest's own levels in one round."""

from collections.abc import Iterator

from tetris.game.modes.setup import Setup
from tetris.game.versus.battle_level import BattleLevel
from tetris.network.messages import Lines
from tetris.play.controllers import Controller
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript

BATCH_TICKS, _BATCH_LINES = 12, 60
_LONGEST_CATCH_UP = 2.0


class OwnGame:
    """This runs one local player's level on the local clock, so that input never waits for the network."""

    def __init__(
        self, setup: Setup, level: BattleLevel, controller: Controller, round_number: int, seat: int
    ) -> None:
        self.level, self._round, self._seat = level, round_number, seat
        self._transcript = Transcript(header_for(setup, rankable=False))
        self.session = Session(setup, level, [controller], self._transcript)
        self.confirmed = 0
        """The room has received this many of the lines."""
        self._sent = self._sent_tick = 0
        self._seconds, self._end_is_sent = 0.0, False

    def run_until(self, seconds: float) -> None:
        """Run to this many seconds after tick 0. Catching up after a long stall takes several calls."""
        if seconds < 0:
            return
        if not self.session.running:
            self.session.start()
        step = min(seconds - self._seconds, _LONGEST_CATCH_UP)
        self._seconds += step
        self.session.advance(step)

    def send_again(self) -> None:
        self._sent, self._sent_tick, self._end_is_sent = self.confirmed, -BATCH_TICKS, False

    def batches(self) -> Iterator[Lines]:
        """Yield the batches that are due. An attack or a top-out is sent at once."""
        level = self.level
        is_urgent = level.over or level.take_sent()
        if is_urgent or level.tick >= self._sent_tick + BATCH_TICKS:
            yield from self.remainder()

    def remainder(self) -> Iterator[Lines]:
        """Yield batches of all the lines that have not been sent."""
        level, lines = self.level, self._transcript.lines
        if self._end_is_sent:
            return
        while True:
            first, self._sent = self._sent, min(len(lines), self._sent + _BATCH_LINES)
            is_last = self._sent == len(lines)
            tick = level.tick if is_last else int(lines[self._sent].partition(" ")[0])
            yield Lines(self._round, first, lines[first : self._sent], tick, self._seat)
            if is_last:
                break
        self._sent_tick, self._end_is_sent = level.tick, level.over
