"""One player's level in a battle."""

from tetris.engine.commands import Command, Incoming, Retire
from tetris.engine.events import Cue, Event
from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks

LEFT_MATCH = "left"
"""This is the reason in a `Retire` command for a player who will not be in any later round either."""
_MOST_INCOMING = 10_000
"""At most this many rows may wait to rise. No real battle comes near the limit."""
_KNOCK_OUT_CREDIT_TICKS = 600


class BattleLevel(Level):
    """A battle level receives all that other players do to it as commands, so it can be replayed alone."""

    retired_for = ""
    _last_hit: tuple[int, int] | None = None
    """This holds the sender and the tick of the latest attack."""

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
        attacks.receive(attack.count)
        self._last_hit = attack.sender, self.tick
        return [Cue.ATTACK_CAME]

    def take_sent(self) -> tuple[int, ...]:
        attacks = self.find(Attacks)
        return attacks.take_outgoing() if attacks else ()

    @property
    def knocked_out_by(self) -> int | None:
        """Return the last player to attack, if the level topped out within ten seconds of that attack."""
        if self.over and not self.won and not self.retired_for and self._last_hit:
            sender, tick = self._last_hit
            return sender if self.tick - tick <= _KNOCK_OUT_CREDIT_TICKS else None
        return None
