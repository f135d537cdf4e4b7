"""One player's level in a battle."""

from typing import NamedTuple

from tetris.engine.commands import Command, Incoming, Retire
from tetris.engine.events import Cleared, Cue, Event
from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.mechanics.boss import Boss

LEFT_MATCH = "left"
"""This is the reason in a `Retire` command for a player who will not be in any later round either."""
_MOST_INCOMING = 10_000
"""At most this many rows may wait to rise. No real battle comes near the limit."""
_KNOCK_OUT_CREDIT_TICKS = 600


class Handicaps(NamedTuple):
    """These are the handicaps that take effect in one player's round."""

    rows: int = 0
    """The player started on this many rows of garbage."""
    lines: int = 0
    """The player's race is longer by this many lines."""
    attack: int = 100
    """This percentage of each attack is sent."""
    speed: int = 100


class BattleLevel(Level):
    """A battle level receives all that other players do to it as commands, so it can be replayed alone."""

    retired_for = ""
    _last_hit: tuple[int, int] | None = None
    """This holds the sender and the tick of the latest attack."""
    handicaps = Handicaps()
    round_index = 0
    """This many rounds of the battle came before this level's."""
    _unsent_hundredths = _damage_shared = _teammates_damage = 0
    _progress: tuple[tuple[int, int], ...] = ()
    """Each pair holds a tick, and how far the goals were from being reached after its last clear."""

    def apply(self, command: Command) -> list[Event]:
        if isinstance(command, Incoming):
            return self._receive_attack(command)
        if isinstance(command, Retire):
            if self.over:
                return []
            self.retired_for = command.why
            return self.finish(won=False)
        return super().apply(command)

    def _receive_attack(self, attack: Incoming) -> list[Event]:
        attacks = self.find(Attacks)
        if not attacks or attack.count < 1 or not 0 <= attack.sender < MOST_PLAYERS:
            raise ValueError("no such attack can come in this game")
        if attacks.incoming + attack.count > _MOST_INCOMING:
            raise ValueError(f"more than the limit of {_MOST_INCOMING:,} rows would wait to rise")
        if self.over:
            return []
        if isinstance(attacks, Boss):  # A teammate has hurt the boss that all are fighting.
            self._teammates_damage += attack.count
            return attacks.hurt(attack.count)
        attacks.receive(attack.count)
        self._last_hit = attack.sender, self.tick
        return [Cue.ATTACK_CAME]

    @property
    def own_damage(self) -> int:
        return self.tally.damage - self._teammates_damage

    def take_sent(self) -> tuple[int, ...]:
        """Return the rows of each attack since the last call or, against a boss, the damage dealt."""
        attacks = self.find(Attacks)
        if isinstance(attacks, Boss):
            damage, self._damage_shared = self.own_damage - self._damage_shared, self.own_damage
            return (damage,) if damage else ()
        if type(attacks) is not Attacks:  # Its subclasses keep their attacks to themselves.
            return ()
        return tuple(filter(None, map(self._with_handicap, attacks.take_outgoing())))

    def _with_handicap(self, rows: int) -> int:
        rows, self._unsent_hundredths = divmod(rows * self.handicaps.attack + self._unsent_hundredths, 100)
        return rows

    def score_clear(self, lines: int, clear: Cleared) -> list[Event]:
        events = super().score_clear(lines, clear)
        if goals := self.blueprint.goals:
            shortfall = sum(goal.target - self.count_up_to_goal(goal.measure) for goal in goals)
            self._progress += ((self.tick, shortfall),)
        return events

    def shortfall_at(self, tick: int) -> int:
        """Return how far the player was from the goals at an earlier tick."""
        at_start = sum(goal.target for goal in self.blueprint.goals)
        return next((shortfall for when, shortfall in reversed(self._progress) if when <= tick), at_start)

    @property
    def knocked_out_by(self) -> int | None:
        """Return the last player to attack, if the level topped out within ten seconds of that attack."""
        if self.over and not self.won and not self.retired_for and self._last_hit:
            sender, tick = self._last_hit
            return sender if self.tick - tick <= _KNOCK_OUT_CREDIT_TICKS else None
        return None
