"""A match of two to eight players, in rounds."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Command
from tetris.engine.component import Component, clone
from tetris.engine.events import Event, GameOver
from tetris.engine.game import Result, State, Statistics, check_input
from tetris.game.level import Level
from tetris.game.rules.options import shorten
from tetris.game.totals import Totals

SPACING = 24
"""This is the distance, in cells, from one well's left edge to the next one's."""

L = TypeVar("L", bound=Level)
M = TypeVar("M", bound="Match[Any]")


@dataclass(slots=True)
class PlayerEvents(Event):
    """These events happened in one player's level."""

    player: int
    events: list[Event]


@dataclass(slots=True)
class Attacked(Event):
    """One player has sent rows of garbage to another."""

    sender: int
    target: int
    rows: int


@dataclass(slots=True)
class RoundOver(Event):
    """A round has ended. A draw has no winner."""

    winner: int | None


class RoundBegun(Event):
    """Every player has a new level, for the next round."""


class Match(Component, Generic[L]):
    """A match owns a level for each player, runs them in step, and adds up their rounds.

    A subclass says how attacks travel and who wins a round: `Duel` for Versus, and `Battle` for
    two to eight players, in a room or against bots.
    """

    def __init__(self, name: str, levels: tuple[L, ...], wins_needed: int, own_seat: int | None) -> None:
        """The match's result is that of the player in `own_seat`. A spectator has none."""
        self.name, self.levels, self.wins_needed, self.own_seat = name, levels, wins_needed, own_seat
        self.players, self.tick_rate, self.buttons = len(levels), levels[0].tick_rate, levels[0].buttons
        self.tick = self.round_tick = self.break_left = 0
        self.over = self.won = False
        self.winner: int | None = None
        self._earlier_totals = (Totals(),) * self.players
        self._earlier_statistics = Statistics()
        self._earlier_rounds: tuple[tuple[L, ...], ...] = ()

    def update(self) -> list[Event]:
        if self.over:
            return []
        self.tick += 1
        if self.break_left:
            self.break_left -= 1
            return self._run_break()
        self.round_tick += 1
        events: list[Event] = []
        for player, level in enumerate(self.levels):
            if happened := level.update():
                events.append(PlayerEvents(player, happened))
        return events + self._judge_round()

    def draw(self, canvas: Canvas, draw_player: Callable[[Canvas, int], None] | None = None) -> None:
        """Draw the levels side by side. A view passes `draw_player` to place and frame each one itself."""
        for player, level in enumerate(self.levels):
            if draw_player:
                draw_player(canvas, player)
            else:
                level.draw(canvas.child(player * SPACING, 0))

    # Input

    def takes_input(self) -> bool:
        return not self.over and not self.break_left

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at, self.players)
        return _player_events(player, self.levels[player].press(button, at=at)) if self.takes_input() else []

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at, self.players)
        return (
            _player_events(player, self.levels[player].release(button, at=at)) if self.takes_input() else []
        )

    def apply(self, command: Command) -> list[Event]:
        if command.player is None or not 0 <= command.player < self.players:
            raise ValueError(f"player must be 0 to {self.players - 1}, not {shorten(command.player)}")
        return _player_events(command.player, self.levels[command.player].apply(command))

    # Rounds

    def are_allies(self, seat: int | None, other: int | None) -> bool:
        """Say whether two seats win together. In a team, `winner` is the first of its seats."""
        return seat is not None and seat == other

    def opponent_of(self, seat: int) -> L | None:
        """Return the level that this player's attacks go to, if there is one."""
        return self.levels[1 - seat] if self.players == 2 else None

    @abstractmethod
    def _judge_round(self) -> list[Event]:
        """Call `_end_round` if the tick that the levels have just run decides the round."""

    @abstractmethod
    def _run_break(self) -> list[Event]:
        """Run a tick of the break between rounds, and call `_begin_round` on one of them."""

    def _end_round(self, winner: int | None, break_ticks: int) -> list[Event]:
        """End the round. If no break follows, the match is over too, and `self.winner` has won it."""
        for seat, level in enumerate(self.levels):
            if not level.over or self.are_allies(seat, winner):
                level.finish(won=self.are_allies(seat, winner))
        self.break_left = break_ticks
        if break_ticks:
            return [RoundOver(winner)]
        self.over, self.won = True, self.are_allies(self.winner, self.own_seat)
        return [RoundOver(winner), GameOver(self.won)]

    def _begin_round(self, levels: tuple[L, ...]) -> list[Event]:
        self._earlier_totals = tuple(map(self.totals, range(self.players)))
        self._earlier_statistics = self.statistics()
        self._earlier_rounds += (self.levels,)
        self.levels, self.buttons, self.round_tick = levels, levels[0].buttons, 0
        return [RoundBegun()]

    # Results

    def totals(self, player: int) -> Totals:
        return self._earlier_totals[player].plus(self.levels[player])

    def lock_ticks(self, player: int) -> list[int]:
        """List when each of the player's pieces locked, in their time in play."""
        ticks, start = [], 0
        for levels in (*self._earlier_rounds, self.levels):
            ticks += [start + lock.tick for lock in levels[player].tally.locks()]
            start += levels[player].tick
        return ticks

    def state(self) -> State:
        players = [level.state() | self._describe(seat) for seat, level in enumerate(self.levels)]
        outcome = {"over": self.over, "won": self.won, "winner": self.winner}
        return {"mode": self.name, "tick": self.tick, **outcome, "players": players}

    def _describe(self, player: int) -> State:
        return {"wins": self.totals(player).wins}

    def hidden_state(self) -> State:
        return {"players": [level.hidden_state() for level in self.levels]}

    def result(self) -> Result:
        own = Totals() if self.own_seat is None else self.totals(self.own_seat)
        level = self.levels[self.own_seat or 0].tally.level
        return Result(self.won, self.tick, own.score, level, own.lines, own.pieces)

    def statistics(self) -> Statistics:
        if self.own_seat is None:
            return Statistics()
        return self._earlier_statistics.plus(self.levels[self.own_seat].statistics())

    def copy(self: M) -> M:
        return clone(self, levels=tuple(level.copy() for level in self.levels))


def _player_events(player: int, events: list[Event]) -> list[Event]:
    return [PlayerEvents(player, events)] if events else []
