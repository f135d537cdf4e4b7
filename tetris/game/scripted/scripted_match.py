"""A match of two players that was played elsewhere."""

from collections.abc import Sequence

from tetris.engine.commands import Command
from tetris.engine.events import Cleared, Event
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.scripted.rounds import BREAK_TICKS, ListedRound
from tetris.game.scripted.scripted_level import ScriptedLevel
from tetris.game.totals import Totals
from tetris.game.versus.match import Attacked, Match, PlayerEvents

_SEATS = (0, 1)


class ScriptedMatch(Match[ScriptedLevel]):
    """A scripted match runs two scripted levels through rounds whose lengths and winners it is given."""

    def __init__(self, blueprint: Blueprint, rounds: Sequence[ListedRound], own_seat: int) -> None:
        self._blueprint, self._rounds = blueprint, rounds
        self._played = [each for each in rounds if each.ticks]
        self._index = 0
        self._winners = [each.winner for each in rounds]
        super().__init__(blueprint.name, self._open_levels(), max(map(self._winners.count, _SEATS)), own_seat)

    @property
    def round(self) -> ListedRound:
        return self._played[self._index]

    def _open_levels(self) -> tuple[ScriptedLevel, ...]:
        number, winner = self.round.number, self.round.winner
        return tuple(ScriptedLevel(self._blueprint, number, seat == winner) for seat in _SEATS)

    def update(self) -> list[Event]:
        return self.run_to(self.tick + 1)

    def run_to(self, tick: int) -> list[Event]:
        """Run to a tick, at a cost that depends only on what happens on the way."""
        events: list[Event] = []
        while self.tick < tick and not self.over:
            ticks = min(tick - self.tick, self.break_left or self.round.ticks - self.round_tick)
            self.tick += ticks
            if self.break_left:
                self.break_left -= ticks
                events += self._run_break()
                continue
            self.round_tick += ticks
            for player, level in enumerate(self.levels):
                if happened := level.run_to(self.round_tick):
                    events += _with_attacks(PlayerEvents(player, happened))
            events += self._judge_round()
        return events

    def next_turn_tick(self) -> int:
        """Return the tick of the next lock or spawn in either well, or of the end of the round or break."""
        if self.break_left:
            return self.tick + self.break_left
        return self.round.start + min(self.round.ticks, *(level.next_turn_tick() for level in self.levels))

    def apply(self, command: Command) -> list[Event]:
        own = (each for each in super().apply(command) if isinstance(each, PlayerEvents))
        return [event for each in own for event in _with_attacks(each)]

    def _judge_round(self) -> list[Event]:
        if self.round_tick < self.round.ticks:
            return []
        if self._index + 1 < len(self._played):
            return self._end_round(self.round.winner, BREAK_TICKS)
        wins = list(map(self._winners.count, _SEATS))
        self.winner = None if wins[0] == wins[1] else wins.index(max(wins))
        return self._end_round(self.round.winner, 0)

    def _run_break(self) -> list[Event]:
        if self.break_left:
            return []
        self._index += 1
        return self._begin_round(self._open_levels())

    def totals(self, player: int) -> Totals:
        """Count the wins of the rounds that are left out too, so that the score is the real one."""
        decided = len(self._rounds) if self.over else self.round.number - (0 if self.break_left else 1)
        return super().totals(player)._replace(wins=self._winners[:decided].count(player))

    def rehearsal(self) -> "Rehearsal":
        return Rehearsal(self)


class Rehearsal(Match[Level]):
    """A rehearsal holds a scripted match's position on ordinary levels, on which other moves can be tried."""

    def __init__(self, match: ScriptedMatch) -> None:
        levels = tuple(level.rehearsal() for level in match.levels)
        super().__init__(match.name, levels, match.wins_needed, match.own_seat)
        self.tick, self.round_tick, self.round = match.tick, match.round_tick, match.round
        self._earlier_totals = match._earlier_totals
        self._wins = [match.totals(seat).wins for seat in _SEATS]

    def totals(self, player: int) -> Totals:
        return super().totals(player)._replace(wins=self._wins[player])

    def _judge_round(self) -> list[Event]:
        return []

    def _run_break(self) -> list[Event]:
        return []


def _with_attacks(own: PlayerEvents) -> list[Event]:
    sent = [each.attack - each.cancelled for each in own.events if type(each) is Cleared]
    return [own, *(Attacked(own.player, 1 - own.player, rows) for rows in sent if rows)]


ScriptedGame = ScriptedLevel | ScriptedMatch
