"""A match in a room or against bots. Attacks arrive as commands, so each level can be replayed alone."""

from collections.abc import Callable

from tetris.engine.commands import Command, Incoming, Retire
from tetris.engine.events import Event
from tetris.engine.game import State
from tetris.game.totals import Totals
from tetris.game.versus.battle_level import LEFT_MATCH, BattleLevel
from tetris.game.versus.contests import Contest, Standings
from tetris.game.versus.match import Attacked, Match

BREAK_TICKS = 150


class Battle(Match[BattleLevel]):
    """A battle takes its attacks from a room or an `AttackRouter`, and has a `Contest` decide each round."""

    def __init__(
        self,
        open_round: Callable[[int], tuple[BattleLevel, ...]],
        contest: Contest,
        wins_needed: int,
        own_seat: int | None,
    ) -> None:
        super().__init__("battle", open_round(0), wins_needed, own_seat)
        self.open_round, self.contest = open_round, contest
        self.standings = Standings.at_start(self.players)
        self.given_up = False
        """This is true if the player in `own_seat` has left, even after being knocked out."""

    def totals(self, player: int) -> Totals:
        return super().totals(player)._replace(wins=self.standings.wins[player])

    def earlier_totals(self, player: int) -> Totals:
        """Give the totals of the rounds that are over."""
        return self._earlier_totals[player] if self.takes_input() else self.totals(player)

    @property
    def targets(self) -> list[int]:
        return self.contest.targets(self.levels, self.round_tick / self.tick_rate)

    @property
    def is_clinched(self) -> bool:
        """Say whether our player has won the race that decides the match, while others are still racing."""
        if self.own_seat is None or not self.takes_input() or not self.levels[self.own_seat].won:
            return False
        standings = self.standings.after(self.levels, self.contest, self.round_tick, self.wins_needed)
        return standings.winner == self.own_seat

    def apply(self, command: Command) -> list[Event]:
        if isinstance(command, Incoming) and not 0 <= command.sender < self.players:
            raise ValueError(f"sender must be 0 to {self.players - 1}, not {command.sender}")
        events = super().apply(command)
        if command.player == self.own_seat and isinstance(command, Retire) and command.why == LEFT_MATCH:
            self.given_up = True
        if isinstance(command, Incoming) and command.player is not None:
            events.append(Attacked(command.sender, command.player, command.count))
        return events

    def _judge_round(self) -> list[Event]:
        if (last_tick := self.contest.last_tick(self.levels)) is None:
            return []
        before = self.standings
        self.standings = after = before.after(self.levels, self.contest, last_tick, self.wins_needed)
        self.winner = after.winner
        winner = next((seat for seat in range(self.players) if after.wins[seat] > before.wins[seat]), None)
        return self._end_round(winner, 0 if after.over else BREAK_TICKS)

    def _run_break(self) -> list[Event]:
        return [] if self.break_left else self._begin_round(self.open_round(self.standings.rounds))

    def _describe(self, player: int) -> State:
        standings = self.standings
        place = standings.places[player] if standings.rounds else None
        return super()._describe(player) | {"knock_outs": standings.knock_outs[player], "place": place}
