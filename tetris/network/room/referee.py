"""One match, from the room's side."""

from collections.abc import Callable

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.commands import Incoming, Retire
from tetris.game.formats.replay import command_text
from tetris.game.versus.battle_level import LEFT_MATCH
from tetris.network.messages import (
    Begin,
    End,
    Garbage,
    Lines,
    NetworkMessage,
    Played,
    Round,
    Targets,
    Verdict,
)
from tetris.network.room.input_validator import FoulError, InputValidator
from tetris.network.setups import COUNTDOWN_SECONDS, set_up
from tetris.network.time_slice import HasTime

BREAK_SECONDS = 3.0


class Referee:
    """A referee runs one match, and alone decides its attacks, targets and places."""

    def __init__(
        self, begin: Begin, first_round: int, announce: Callable[[NetworkMessage], None], now: float
    ) -> None:
        """Round numbers continue through a room's matches, so late lines never fit another round."""
        self.begin, self._announce = begin, announce
        _, self._battle = set_up(begin)
        self.standings, self._contest = self._battle.standings, self._battle.contest
        self._break_seconds = max(BREAK_SECONDS, self._battle.series.break_ticks / TICKS_PER_SECOND)
        self.round = first_round - 1
        self._gone: set[int] = set()
        self._validators: list[InputValidator] = []
        """There is one for each seat during a round, and none between rounds."""
        self._targets: list[int] = []
        self._starts_at = self._next_round_at = now
        announce(begin)
        self.update(now)

    def seats_of(self, member: int) -> list[int]:
        """Return the seats that are played at this member's computer."""
        return [seat for seat, card in enumerate(self.begin.players) if card.owner == member]

    def update(self, now: float) -> None:
        if not self._validators and not self.standings.over and now >= self._next_round_at:
            self._begin_round(now)
        for seat, validator in enumerate(self._validators):
            if validator.is_overdue(now - self._starts_at):
                self._retire(seat, "behind")
        self._judge_round(now)

    def take(self, batch: Lines, now: float, has_time: HasTime) -> bool:
        """Return False if the time ran out, and the batch must be offered again."""
        seat = batch.seat
        if not self._validators or batch.round != self.round or self._validators[seat].level.over:
            return True
        validator = self._validators[seat]
        tick_before, foul, is_finished = validator.level.tick, "", True
        try:
            is_finished = validator.take(batch, now - self._starts_at, has_time)
        except FoulError as error:
            foul = str(error)
        if validator.accepted or validator.level.tick > tick_before:
            self._relay(seat)
        if foul:
            self._retire(seat, foul)
        self._judge_round(now)
        self._deliver_attacks(seat, now)
        return is_finished

    def lose(self, member: int, now: float) -> None:
        """Retire the players of a member who has left, for the rest of the match."""
        self._gone.update(seats := self.seats_of(member))
        if self._validators:
            for seat in seats:
                self._retire(seat, LEFT_MATCH)
            self._judge_round(now)

    def _begin_round(self, now: float) -> None:
        self.round, self._starts_at, self._targets = self.round + 1, now + COUNTDOWN_SECONDS, []
        levels, self._contest = self._battle.open_round(self.standings)
        self._validators = list(map(InputValidator, levels))
        self._announce(Round(self.round, self._starts_at))
        for seat in sorted(self._gone):
            self._retire(seat, LEFT_MATCH)

    def _relay(self, seat: int) -> None:
        validator = self._validators[seat]
        lines, validator.accepted = validator.accepted, []
        self._announce(Played(seat, lines, validator.level.tick, validator.level.over))

    def _retire(self, seat: int, why: str) -> None:
        level = self._validators[seat].level
        if not level.over:
            level.apply(Retire(why))
            self._validators[seat].accepted.append(f"{level.tick} {command_text(Retire(why))}")
            self._relay(seat)

    def _deliver_attacks(self, sender: int, now: float) -> None:
        for rows in self._validators[sender].level.take_sent() if self._validators else ():
            for target in self._contest.recipients(sender, self._targets):
                self._validators[target].expect_garbage(Incoming(rows, sender), now - self._starts_at)
                self._announce(Garbage(target, sender, rows))

    def _judge_round(self, now: float) -> None:
        if not self._validators:
            return
        contest, levels = self._contest, [each.level for each in self._validators]
        last = contest.last_tick(levels)
        if last is None:
            if (targets := contest.targets(levels, now - self._starts_at)) != self._targets:
                self._targets = targets
                self._announce(Targets(targets))
            return
        self.standings = self.standings.after(levels, contest, last)
        self._validators, self._next_round_at = [], now + self._break_seconds
        self._announce(Verdict(list(self.standings.last_places)))
        if self.standings.over:
            self._announce(End(self.standings.places))
