"""The match of Versus: two players, whose attacks reach each other at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from tetris.engine.buttons import Button
from tetris.engine.commands import Command, Resume
from tetris.engine.events import Event
from tetris.engine.game import check_input
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.rules.handling import Handling
from tetris.game.versus.match import Attacked, Match

BREAK_TICKS = 240
_SEED_STEP = 2**32
"""Each round adds this to the seed. It is large so that a round never has the seed of another game."""


@dataclass(slots=True, eq=False, repr=False)
class SentAttack:
    """This attack reached the other player. Each links to the one before, so copies of a match share them."""

    sender: int
    rows: int
    ticks_in_play: int
    before: "SentAttack | None"


class Duel(Match[Level]):
    """A duel delivers each attack at once, and gives the round to the player who is left."""

    def __init__(
        self,
        open_level: Callable[[int, Handling], Level],
        handlings: Sequence[Handling],
        seed: int,
        wins: int,
    ) -> None:
        """`open_level` makes one player's level for a round, from its seed and their handling."""
        levels = tuple(open_level(seed, handling) for handling in handlings)
        super().__init__(levels[0].blueprint.name, levels, wins, own_seat=0)
        self._open_level, self._seed = open_level, seed
        self._last_attack: SentAttack | None = None
        self._attack_delivered = 0
        """Both players' attack in this round, as of the last delivery. Most ticks have nothing new."""
        self._held: tuple[tuple[int, Button], ...] = ()
        """These buttons are down, each with its player. They carry over into the next round."""

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at, self.players)
        self._note_held(player, [button])
        return super().press(button, player, at=at)

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        self._held = tuple(control for control in self._held if control != (player, button))
        return super().release(button, player, at=at)

    def _note_held(self, player: int, buttons: Sequence[Button]) -> None:
        self._held += tuple((player, button) for button in buttons if (player, button) not in self._held)

    def apply(self, command: Command) -> list[Event]:
        """Apply a command. One that names no player goes to both."""
        if command.player is None:
            return self.apply(replace(command, player=0)) + self.apply(replace(command, player=1))
        if isinstance(command, Resume) and command.player in (0, 1):
            self._note_held(command.player, command.held)
            if self.break_left:
                return []
        return super().apply(command)

    def _judge_round(self) -> list[Event]:
        first, second = self.levels
        events: list[Event] = []
        if (attack := first.tally.attack + second.tally.attack) != self._attack_delivered:
            self._attack_delivered = attack
            events = self._deliver(0) + self._deliver(1)
        if not first.over and not second.over:
            return events
        winner = next((player for player, level in enumerate(self.levels) if not level.over), None)
        if winner is not None and self.totals(winner).wins + 1 == self.wins_needed:
            self.winner = winner
        is_over = self.winner is not None or self.wins_needed == 1  # A draw ends only a match of one round.
        return events + self._end_round(winner, 0 if is_over else BREAK_TICKS)

    def _deliver(self, sender: int) -> list[Event]:
        source = self.levels[sender].find(Attacks)
        if not source or not source.outgoing or not (target := self.levels[1 - sender].find(Attacks)):
            return []
        attacks = source.take_outgoing()
        for rows in attacks:
            target.receive(rows)
        self._last_attack = SentAttack(sender, sum(attacks), self.totals(sender).ticks, self._last_attack)
        return [Attacked(sender, 1 - sender, rows) for rows in attacks]

    def sent_attacks(self) -> Iterator[SentAttack]:
        """Yield the attacks of all the rounds, the newest first."""
        attack = self._last_attack
        while attack:
            yield attack
            attack = attack.before

    def _run_break(self) -> list[Event]:
        """Show the round's result for half of the break, and the next round's pieces for the rest."""
        if self.break_left == BREAK_TICKS // 2:
            self._seed, self._attack_delivered = self._seed + _SEED_STEP, 0
            return self._begin_round(tuple(map(self._next_round_for, self.levels)))
        return [] if self.break_left else self._resume_play()

    def _next_round_for(self, level: Level) -> Level:
        return self._open_level(self._seed, level.handling)

    def _resume_play(self) -> list[Event]:
        held = [[button for owner, button in self._held if owner == player] for player in (0, 1)]
        return self.apply(Resume(held[0], player=0)) + self.apply(Resume(held[1], player=1))
