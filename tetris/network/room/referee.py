"""One match, from the room's side: it alone decides attacks, targets and places."""

from collections.abc import Callable

from tetris.engine.commands import Incoming, Retire
from tetris.game.formats.replay import command_text
from tetris.game.versus.battle_level import GONE
from tetris.network.messages import Begin, End, Garbage, Lines, Played, Round, Targets, Verdict
from tetris.network.room.input_validator import FoulError, InputValidator
from tetris.network.setups import COUNTDOWN_SECONDS, set_up
from tetris.network.wire import Message

BREAK_SECONDS = 3.0


class Referee:
    def __init__(
        self, begin: Begin, first_round: int, announce: Callable[[Message], None], now: float
    ) -> None:
        """Rounds are numbered through all of a room's matches, so that late lines fit no other."""
        self.begin, self._announce = begin, announce
        _, self._battle = set_up(begin)
        self.standings = self._battle.standings
        self.round = first_round - 1
        self._gone: set[int] = set()
        self._seats: list[InputValidator] = []
        """Empty between rounds."""
        self._targets: list[int] = []
        self._starts_at = self._next_round_at = now
        announce(begin)
        self.update(now)

    def seat_of(self, member: int) -> int | None:
        return next((seat for seat, card in enumerate(self.begin.players) if card.member == member), None)

    def update(self, now: float) -> None:
        if not self._seats and not self.standings.over and now >= self._next_round_at:
            self._begin_round(now)
        for seat, scrutineer in enumerate(self._seats):
            if scrutineer.is_overdue(now - self._starts_at):
                self._retire(seat, "behind")
        self._judge(now)

    def take(self, seat: int, batch: Lines, now: float) -> None:
        if not self._seats or batch.round != self.round or self._seats[seat].level.over:
            return
        scrutineer = self._seats[seat]
        tick_before, foul = scrutineer.level.tick, ""
        try:
            scrutineer.take(batch, now - self._starts_at)
        except FoulError as error:
            foul = str(error)
        if scrutineer.accepted or scrutineer.level.tick > tick_before:
            self._relay(seat)
        if foul:
            self._retire(seat, foul)
        self._judge(now)
        self._deliver(seat, now)

    def lose(self, seat: int, now: float) -> None:
        """For the rest of the match."""
        self._gone.add(seat)
        if self._seats:
            self._retire(seat, GONE)
            self._judge(now)

    def _begin_round(self, now: float) -> None:
        self.round, self._starts_at, self._targets = self.round + 1, now + COUNTDOWN_SECONDS, []
        self._seats = list(map(InputValidator, self._battle.open_round(self.standings.rounds)))
        self._announce(Round(self.round, self._starts_at))
        for seat in sorted(self._gone):
            self._retire(seat, GONE)

    def _relay(self, seat: int) -> None:
        scrutineer = self._seats[seat]
        lines, scrutineer.accepted = scrutineer.accepted, []
        self._announce(Played(seat, lines, scrutineer.level.tick, scrutineer.level.over))

    def _retire(self, seat: int, why: str) -> None:
        level = self._seats[seat].level
        if not level.over:
            level.apply(Retire(why))
            self._seats[seat].accepted.append(f"{level.tick} {command_text(Retire(why))}")
            self._relay(seat)

    def _deliver(self, sender: int, now: float) -> None:
        for rows in self._seats[sender].level.take_sent() if self._seats else ():
            if (target := self._targets[sender]) != sender:
                self._seats[target].keep_trying(Incoming(rows, sender), now - self._starts_at)
                self._announce(Garbage(target, sender, rows))

    def _judge(self, now: float) -> None:
        if not self._seats:
            return
        battle, levels = self._battle, [each.level for each in self._seats]
        last = battle.contest.last_tick(levels)
        if last is None:
            self._aim(now)
            return
        self.standings = self.standings.after(levels, battle.contest, last, battle.wins_needed)
        self._seats, self._next_round_at = [], now + BREAK_SECONDS
        self._announce(Verdict(list(self.standings.last_places)))
        if self.standings.over:
            self._announce(End(self.standings.places))

    def _aim(self, now: float) -> None:
        targets = self._battle.contest.targets([each.level for each in self._seats], now - self._starts_at)
        if targets != self._targets:
            self._targets = targets
            self._announce(Targets(targets))
