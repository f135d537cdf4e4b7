"""A match of up to eight players. Attacks arrive as commands, so each level can be replayed alone."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.engine.commands import Command, Incoming, Retire
from tetris.engine.events import Event
from tetris.engine.game import State
from tetris.game.totals import Totals
from tetris.game.versus.battle_level import LEFT_MATCH, BattleLevel
from tetris.game.versus.contests import Contest, FirstToFinish
from tetris.game.versus.match import Attacked, Match
from tetris.game.versus.standings import Series, Standings


class BattleRound(NamedTuple):
    """A round holds each player's fresh level, and the contest that will decide between them."""

    levels: tuple[BattleLevel, ...]
    contest: Contest


class Battle(Match[BattleLevel]):
    """A battle takes its attacks from a room or an `AttackRouter`, and has a `Contest` decide each round."""

    def __init__(
        self, open_round: Callable[[Standings], BattleRound], series: Series, own_seat: int | None
    ) -> None:
        """`open_round` makes the round that follows these standings."""
        self.open_round, self.series, self.standings = open_round, series, Standings.at_start(series)
        levels, self.contest = open_round(self.standings)
        super().__init__("battle", levels, series.wins_needed, own_seat)
        self.given_up = False
        """This is true if the player in `own_seat` has left, even after being knocked out."""

    def are_allies(self, seat: int | None, other: int | None) -> bool:
        return seat is not None and other is not None and self.series.teams[seat] == self.series.teams[other]

    def totals(self, player: int) -> Totals:
        return super().totals(player)._replace(wins=self.standings.wins[player])

    def earlier_totals(self, player: int) -> Totals:
        """Give the totals of the rounds that are over."""
        return self._earlier_totals[player] if self.takes_input() else self.totals(player)

    @property
    def targets(self) -> list[int]:
        return self.contest.targets(self.levels, self.round_tick / self.tick_rate)

    def opponent_of(self, seat: int) -> BattleLevel | None:
        target = self.targets[seat]
        return None if target == seat else self.levels[target]

    @property
    def is_clinched(self) -> bool:
        """Say whether our player has won the race that decides the match, while others are still racing."""
        if self.own_seat is None or not self.takes_input() or not self.levels[self.own_seat].won:
            return False
        if self.series.party_rounds or not isinstance(self.contest, FirstToFinish):
            return False  # The others can still change the result.
        return self.own_seat in self.standings.after(self.levels, self.contest, self.round_tick).winners

    def apply(self, command: Command) -> list[Event]:
        if isinstance(command, Incoming) and not 0 <= command.sender < self.players:
            raise ValueError(f"sender must be 0 to {self.players - 1}, not {command.sender}")
        events = super().apply(command)
        if command.player == self.own_seat and isinstance(command, Retire) and command.why == LEFT_MATCH:
            self.given_up = True
        if isinstance(command, Incoming) and command.player is not None and self.series.sides > 1:
            events.append(Attacked(command.sender, command.player, command.count))
        return events

    def _judge_round(self) -> list[Event]:
        if (last_tick := self.contest.last_tick(self.levels)) is None:
            return []
        self.standings = standings = self.standings.after(self.levels, self.contest, last_tick)
        self.winner = next(iter(standings.winners), None)
        round_winner = next(iter(self.series.winners(standings.last_places)), None)
        return self._end_round(round_winner, 0 if standings.over else self.series.break_ticks)

    def _run_break(self) -> list[Event]:
        if self.break_left:
            return []
        levels, self.contest = self.open_round(self.standings)
        return self._begin_round(levels)

    def _describe(self, player: int) -> State:
        standings = self.standings
        place = standings.places[player] if standings.rounds else None
        return super()._describe(player) | {"knock_outs": standings.knock_outs[player], "place": place}
