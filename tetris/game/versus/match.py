"""Two levels side by side, sending each other garbage."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Command, Resume
from tetris.engine.component import Component, clone
from tetris.engine.events import Event, GameOver
from tetris.engine.game import Result, State, Statistics, check_input
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.rules.handling import Handling
from tetris.game.rules.options import shorten
from tetris.game.rules.rule import BadModeError
from tetris.game.totals import Totals

BREAK_TICKS = 240
_SEED_STEP = 2**32
"""From one round to the next: more than from one game's seed to another's."""
SPACING = 24
"""Cells from one well's left edge to the other's."""


@dataclass(slots=True)
class OnSide(Event):
    """What happened in one player's level."""

    player: int
    events: list[Event]


@dataclass(slots=True)
class Attacked(Event):
    sender: int
    rows: int


@dataclass(slots=True)
class RoundOver(Event):
    winner: int | None


@dataclass(slots=True, eq=False, repr=False)
class Delivery:
    """One attack that reached the other player. Each links to the one before, so copies share them."""

    sender: int
    rows: int
    ticks_in_play: int
    before: "Delivery | None"


Opener = Callable[[int, Handling], Level]
"""Makes one player's level for a round, from its seed and their handling."""


class Match(Component):
    players = 2

    def __init__(
        self, open_level: Opener, handlings: Sequence[Handling], seed: int, wins_needed: int
    ) -> None:
        self._open_level = open_level
        self._seat([open_level(seed, handling) for handling in handlings])
        self.wins_needed = wins_needed
        self.tick_rate = self.levels[0].tick_rate
        self.buttons = self.levels[0].buttons
        self.tick = self.break_left = 0
        self.over = self.won = False
        self.winner: int | None = None
        self._last_delivery: Delivery | None = None
        self._seed = seed
        self._held: tuple[tuple[int, Button], ...] = ()
        self._earlier = (Totals(), Totals())
        self._earlier_statistics = Statistics()

    def _seat(self, levels: Iterable[Level]) -> None:
        self.levels = tuple(levels)
        self._attacks = [attacks for level in self.levels if (attacks := level.find(Attacks))]
        if len(self._attacks) != self.players:
            raise BadModeError(self.levels[0].blueprint.name, tr("a match"), tr("needs the mechanic attacks"))

    def totals(self, player: int) -> Totals:
        return self._earlier[player].plus(self.levels[player])

    def update(self) -> list[Event]:
        if self.over:
            return []
        self.tick += 1
        if self.break_left:
            return self._take_break()
        first, second = self.levels
        events = _on_side(0, first.update()) + _on_side(1, second.update())
        events += self._deliver(0) + self._deliver(1)
        if first.over or second.over:
            events += self._end_round()
        return events

    def draw(self, canvas: Canvas) -> None:
        for player, level in enumerate(self.levels):
            level.draw(canvas.child(player * SPACING, 0))

    def takes_input(self) -> bool:
        return not self.over and not self.break_left

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at, self.players)
        self._note_held(player, [button])
        return [] if self.break_left else _on_side(player, self.levels[player].press(button, at=at))

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at, self.players)
        self._held = tuple(control for control in self._held if control != (player, button))
        return [] if self.break_left else _on_side(player, self.levels[player].release(button, at=at))

    def _note_held(self, player: int, buttons: Sequence[Button]) -> None:
        self._held += tuple((player, button) for button in buttons if (player, button) not in self._held)

    def apply(self, command: Command) -> list[Event]:
        if command.player not in (None, 0, 1):
            raise ValueError(tr("player must be 0 or 1, not {given}", given=shorten(command.player)))
        events: list[Event] = []
        for player in (0, 1) if command.player is None else (command.player,):
            if isinstance(command, Resume):
                self._note_held(player, command.held)
            if not (self.break_left and isinstance(command, Resume)):
                events += _on_side(player, self.levels[player].apply(command))
        return events

    def _deliver(self, sender: int) -> list[Event]:
        attacks = self._attacks[sender].take_outgoing()
        if not attacks:
            return []
        for rows in attacks:
            self._attacks[1 - sender].receive(rows)
        self._last_delivery = Delivery(sender, sum(attacks), self.totals(sender).ticks, self._last_delivery)
        return [Attacked(sender, rows) for rows in attacks]

    def deliveries(self) -> Iterator[Delivery]:
        """Newest first."""
        delivery = self._last_delivery
        while delivery:
            yield delivery
            delivery = delivery.before

    def _end_round(self) -> list[Event]:
        winner = next((player for player, level in enumerate(self.levels) if not level.over), None)
        if winner is not None:
            self.levels[winner].finish(won=True)
        match_won = winner is not None and self.totals(winner).wins == self.wins_needed
        if not match_won and self.wins_needed > 1:  # A draw ends only a match of one round.
            self.break_left = BREAK_TICKS
            return [RoundOver(winner)]
        self.over, self.won, self.winner = True, winner == 0, winner
        return [RoundOver(winner), GameOver(self.won)]

    def _take_break(self) -> list[Event]:
        """Show the verdict, then the next round's pieces. What is held at the end starts charged."""
        self.break_left -= 1
        if self.break_left == BREAK_TICKS // 2:
            self._earlier = self.totals(0), self.totals(1)
            self._earlier_statistics = self.statistics()
            self._seed += _SEED_STEP
            self._seat([self._next_round_for(level) for level in self.levels])
        return [] if self.break_left else self._start_round()

    def _next_round_for(self, level: Level) -> Level:
        return self._open_level(self._seed, level.handling)

    def _start_round(self) -> list[Event]:
        held = [[button for owner, button in self._held if owner == player] for player in (0, 1)]
        return self.apply(Resume(held[0], player=0)) + self.apply(Resume(held[1], player=1))

    def state(self) -> State:
        players = [level.state() | {"wins": self.totals(n).wins} for n, level in enumerate(self.levels)]
        return {
            "mode": self.levels[0].blueprint.name,
            "tick": self.tick,
            "over": self.over,
            "won": self.won,
            "winner": self.winner,
            "players": players,
        }

    def hidden_state(self) -> State:
        return {"players": [level.hidden_state() for level in self.levels]}

    def result(self) -> Result:
        totals = self.totals(0)
        return Result(
            self.won, self.tick, totals.score, self.levels[0].tally.level, totals.lines, totals.pieces
        )

    def statistics(self) -> Statistics:
        return self._earlier_statistics.plus(self.levels[0].statistics())

    def copy(self) -> "Match":
        twin = clone(self)
        twin._seat([level.copy() for level in self.levels])
        return twin


def _on_side(player: int, events: list[Event]) -> list[Event]:
    return [OnSide(player, events)] if events else events
