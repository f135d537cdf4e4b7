"""A match of two to eight players. Its attacks arrive as commands, from a room or an `AttackRouter`."""

from collections.abc import Callable
from dataclasses import dataclass

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Command, Incoming, Retire
from tetris.engine.component import Component, clone
from tetris.engine.events import Event, GameOver
from tetris.engine.game import Result, State, Statistics, check_input
from tetris.game.rules.options import shorten
from tetris.game.totals import Totals
from tetris.game.versus.battle_level import GONE, BattleLevel
from tetris.game.versus.contests import Contest, Standings
from tetris.game.versus.match import SPACING, OnSide, RoundOver

BREAK_TICKS = 150


@dataclass(slots=True)
class Hit(Event):
    sender: int
    target: int
    rows: int


class RoundBegun(Event):
    """A break has ended, and every player has a new level."""


class Battle(Component):
    def __init__(
        self,
        open_round: Callable[[int], tuple[BattleLevel, ...]],
        contest: Contest,
        wins_needed: int,
        own_seat: int | None,
    ) -> None:
        """The result is that of `own_seat`. A spectator has none."""
        self.open_round, self.contest = open_round, contest
        self.wins_needed, self.own_seat = wins_needed, own_seat
        self.levels = open_round(0)
        self.players = len(self.levels)
        self.tick_rate, self.buttons = self.levels[0].tick_rate, self.levels[0].buttons
        self.standings = Standings.at_start(self.players)
        self.tick = self.round_tick = self.break_left = 0
        self.over = self.won = False
        self.given_up = False
        """Whether the player in `own_seat` has left, even after being knocked out."""
        self._earlier = (Totals(),) * self.players
        self._earlier_statistics = Statistics()
        self._earlier_rounds: tuple[tuple[BattleLevel, ...], ...] = ()

    def totals(self, player: int) -> Totals:
        return self._earlier[player].plus(self.levels[player])._replace(wins=self.standings.wins[player])

    def earlier_totals(self, player: int) -> Totals:
        """Those of the rounds that are over."""
        return self._earlier[player] if self.takes_input() else self.totals(player)

    def lock_ticks(self, player: int) -> list[int]:
        """When each of the player's pieces locked, in their time in play."""
        ticks, start = [], 0
        for levels in (*self._earlier_rounds, self.levels):
            ticks += [start + lock.tick for lock in levels[player].tally.locks()]
            start += levels[player].tick
        return ticks

    @property
    def targets(self) -> list[int]:
        return self.contest.targets(self.levels, self.round_tick / self.tick_rate)

    @property
    def is_clinched(self) -> bool:
        """Whether the own player has won the last race that they need, while others are still running."""
        if self.own_seat is None or not self.takes_input() or not self.levels[self.own_seat].won:
            return False
        standings = self.standings.after(self.levels, self.contest, self.round_tick, self.wins_needed)
        return standings.winner == self.own_seat

    def update(self) -> list[Event]:
        if self.over:
            return []
        self.tick += 1
        if self.break_left:
            return self._take_break()
        self.round_tick += 1
        events: list[Event] = [
            OnSide(player, happened)
            for player, level in enumerate(self.levels)
            if (happened := level.update())
        ]
        last = self.contest.last_tick(self.levels)
        return events if last is None else events + self._end_round(last)

    def draw(self, canvas: Canvas) -> None:
        for player, level in enumerate(self.levels):
            level.draw(canvas.child(player * SPACING, 0))

    def takes_input(self) -> bool:
        return not self.over and not self.break_left

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at, self.players)
        return [OnSide(player, self.levels[player].press(button, at=at))] if self.takes_input() else []

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at, self.players)
        return [OnSide(player, self.levels[player].release(button, at=at))] if self.takes_input() else []

    def apply(self, command: Command) -> list[Event]:
        player = command.player
        if player is None or not 0 <= player < self.players:
            raise ValueError(f"player must be 0 to {self.players - 1}, not {shorten(player)}")
        if isinstance(command, Incoming) and not 0 <= command.sender < self.players:
            raise ValueError(f"sender must be 0 to {self.players - 1}, not {command.sender}")
        if player == self.own_seat and isinstance(command, Retire) and command.why == GONE:
            self.given_up = True
        events: list[Event] = [OnSide(player, self.levels[player].apply(command))]
        return (
            [*events, Hit(command.sender, player, command.count)] if isinstance(command, Incoming) else events
        )

    def _end_round(self, last: int) -> list[Event]:
        before = self.standings
        self.standings = before.after(self.levels, self.contest, last, self.wins_needed)
        winner = next(
            (seat for seat in range(self.players) if self.standings.wins[seat] > before.wins[seat]), None
        )
        for seat, level in enumerate(self.levels):
            if not level.over or seat == winner:
                level.finish(won=seat == winner)
        if not self.standings.over:
            self.break_left = BREAK_TICKS
            return [RoundOver(winner)]
        self.over, self.won = True, self.own_seat is not None and self.standings.winner == self.own_seat
        return [RoundOver(winner), GameOver(self.won)]

    def _take_break(self) -> list[Event]:
        self.break_left -= 1
        if self.break_left:
            return []
        self._earlier = tuple(map(self.totals, range(self.players)))
        self._earlier_statistics = self.statistics()
        self._earlier_rounds += (self.levels,)
        self.levels, self.round_tick = self.open_round(self.standings.rounds), 0
        return [RoundBegun()]

    def state(self) -> State:
        standings = self.standings
        players = [
            level.state()
            | {"wins": wins, "knock_outs": knock_outs, "place": place if standings.rounds else None}
            for level, wins, knock_outs, place in zip(
                self.levels, standings.wins, standings.knock_outs, standings.places, strict=True
            )
        ]
        return {
            "mode": "battle",
            "tick": self.tick,
            "over": self.over,
            "won": self.won,
            "winner": standings.winner,
            "players": players,
        }

    def hidden_state(self) -> State:
        return {"players": [level.hidden_state() for level in self.levels]}

    def result(self) -> Result:
        own = Totals() if self.own_seat is None else self.totals(self.own_seat)
        return Result(
            self.won, self.tick, own.score, self.levels[self.own_seat or 0].tally.level, own.lines, own.pieces
        )

    def statistics(self) -> Statistics:
        if self.own_seat is None:
            return Statistics()
        return self._earlier_statistics.plus(self.levels[self.own_seat].statistics())

    def copy(self) -> "Battle":
        return clone(self, levels=tuple(level.copy() for level in self.levels))
