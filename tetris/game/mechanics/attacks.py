"""Garbage that clears send to an opponent, and the garbage that waits to rise."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import Cleared, Cue, Event
from tetris.engine.game import State
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import number, tr
from tetris.game.blueprint import Blueprint
from tetris.game.layout import side_unit
from tetris.game.level import Level
from tetris.game.mechanics.focus import is_in_focus
from tetris.game.mechanics.mechanic import Mechanic
from tetris.game.readout import Reading, Readout

MOST_ATTACKS_WAITING, MOST_ROWS_WAITING = 10_000, 400_000
"""An attack that would pass either limit is lost, so that a tick costs the same however long a game is."""
_METER_LEFT, _METER_WIDTH = -0.62, 0.42


class Attack(NamedTuple):
    """An attack is a batch of garbage rows that is waiting to rise."""

    holes: tuple[int, ...]
    """Each row has its hole in one of these columns, in order."""
    arrived: int


@dataclass
class Attacks(Mechanic):
    """This mechanic sends garbage for clears, and queues incoming garbage until it rises or is cancelled.

    The owner of the levels must pass each one's `take_outgoing` to another's `receive`.
    """

    name = "attacks"
    messiness: int = 100
    """This is the percentage chance that a new attack picks a new random column for its hole."""
    messiness_within: int = 0
    """This is the same chance for each later row of one attack."""
    holes_repeat: bool = True
    """If this is true, the new column may be the same as the old one."""
    wait_ticks: int = 30
    most_at_once: int = 8

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        scoring = blueprint.rules.scoring
        if not scoring.has_bonuses:
            return tr("needs combos and back-to-back, which {name} scoring lacks", name=scoring.name)
        return tr("must let at least one row rise") if self.most_at_once < 1 else None

    def start(self) -> None:
        self.waiting: tuple[Attack, ...] = ()
        self.incoming = 0
        """This is the total number of rows in the waiting attacks."""
        self.outgoing: tuple[int, ...] = ()
        self._sent = 0
        """This counts the rows that were sent, leaving out those that cancelled incoming rows."""
        self._hole: int | None = None
        self._rng = Rng(self.level.seed, Stream.GARBAGE)

    def receive(self, rows: int) -> None:
        if len(self.waiting) >= MOST_ATTACKS_WAITING or self.incoming + rows > MOST_ROWS_WAITING:
            return
        self.queue_up(self.next_holes(rows))

    def queue_up(self, holes: tuple[int, ...]) -> None:
        self.incoming += len(holes)
        self.waiting += (Attack(holes, self.level.tick),)

    def next_holes(self, rows: int) -> tuple[int, ...]:
        return tuple(self._next_hole(self.messiness_within if row else self.messiness) for row in range(rows))

    def _next_hole(self, chance: int) -> int:
        # A chance of 0 or 100 uses no random number, because that would change the holes that follow.
        if self._hole is None or chance >= 100 or (chance > 0 and self._rng.below(100) < chance):
            width = self.level.board.width
            columns = [x for x in range(width) if self.holes_repeat or x != self._hole] or [0]
            self._hole = columns[self._rng.below(len(columns))]
        return self._hole

    def take_outgoing(self) -> tuple[int, ...]:
        sent, self.outgoing = self.outgoing, ()
        return sent

    def on_clear(self, clear: Cleared) -> list[Event]:
        """Cancel incoming rows with the clear's attacks, one for one, and send what is left."""
        table = self.level.rules.attack
        for rows in clear.attacks:
            doubled = table.cancels_double(self.level.tally.pieces, self.incoming, self._sent)
            left = rows - len(self._take(rows))
            clear.cancelled += rows - left
            if doubled:
                self._take(rows)
            if left:
                self.outgoing = (*self.outgoing[-MOST_ATTACKS_WAITING:], left)
                self._sent += left
        return []

    def on_turn_end(self) -> list[Event]:
        """After a lock that cleared nothing, the rows that have waited long enough rise."""
        lock = self.level.tally.last_lock
        if not self.waiting or not lock or lock.lines or is_in_focus(self.level):
            return []
        oldest = self.waiting[: self.most_at_once]
        ready = sum(len(attack.holes) for attack in oldest if self._is_ready(attack))
        holes = self._take(min(ready, self.most_at_once))
        return [Cue.GARBAGE_ROSE, *self.level.raise_garbage(holes)] if holes else []

    def raise_all(self) -> list[Event]:
        """Raise every waiting row now, however long it has waited."""
        return self.level.raise_garbage(self._take(self.incoming))

    def _is_ready(self, attack: Attack) -> bool:
        return self.level.tick - attack.arrived >= self.wait_ticks

    def _take(self, most: int) -> list[int]:
        """Remove waiting rows, oldest first, and return their holes."""
        taken: list[int] = []
        while self.waiting and len(taken) < most:
            oldest, count = self.waiting[0], most - len(taken)
            taken += oldest.holes[:count]
            rest = (oldest._replace(holes=oldest.holes[count:]),) if oldest.holes[count:] else ()
            self.waiting = rest + self.waiting[1:]
        self.incoming -= len(taken)
        return taken

    def describe(self) -> State:
        return {"sent": self.level.tally.attack, "incoming": self.incoming}

    def draw(self, canvas: Canvas) -> None:
        """Draw a meter on the well's left: gold while rows wait, and red once they are ready to rise."""
        height, top = self.level.rules.field.well_height, 0
        unit = side_unit(self.level.rules.field)
        left, width = _METER_LEFT * unit, _METER_WIDTH * unit
        canvas.rectangle(left, -height, width, height, "panel", 0.9)
        for attack in self.waiting[:height]:
            if rows := min(len(attack.holes), height - top):
                top += rows
                color = "danger" if self._is_ready(attack) else "gold"
                canvas.rectangle(left, 0.05 - top, width, rows - 0.1, color)


@dataclass
class Backfire(Attacks):
    """This mechanic sends the player's attacks back to the player."""

    name = "backfire"

    def on_turn_end(self) -> list[Event]:
        for rows in self.take_outgoing():
            self.receive(rows)
        return super().on_turn_end()


@dataclass
class Siege(Attacks):
    """This mechanic sends growing attacks on a timer. The player's own attacks can only cancel them."""

    name = "siege"
    wait_ticks: int = 4 * TICKS_PER_SECOND
    gap: int = 10 * TICKS_PER_SECOND
    first_rows: int = 2
    grows_after: int = 3
    """The attacks grow by one row after this many of each size."""

    def with_waits(self, percent: int) -> "Siege":
        return replace(
            self, gap=max(1, self.gap * percent // 100), wait_ticks=self.wait_ticks * percent // 100
        )

    def update(self) -> list[Event]:
        self.take_outgoing()
        wave, since = divmod(self.level.tick, self.gap)
        if since:
            return []
        self.receive(min(self.first_rows + (wave - 1) // self.grows_after, self.level.board.height))
        return [Cue.ATTACK_CAME]


@dataclass
class Feed(Attacks):
    """This mechanic sends garbage at a steady rate. The player's own attacks can only cancel it."""

    name = "feed"
    rate: int = 20
    """This many rows arrive in a minute."""
    rows: int = 2
    """Each attack has this many rows."""

    def update(self) -> list[Event]:
        self.take_outgoing()
        tick = self.level.tick
        if self._attacks_by(tick) == self._attacks_by(tick - 1):
            return []
        self.receive(self.rows)
        return [Cue.ATTACK_CAME]

    def _attacks_by(self, tick: int) -> int:
        return tick * self.rate // (self.rows * 60 * TICKS_PER_SECOND)


class NextAttack(Readout):
    """This readout shows the time until the next attack of a siege."""

    is_in_results = False

    def read(self, level: Level) -> Reading:
        siege = level.find(Siege)
        ticks = siege.gap - level.tick % siege.gap if siege else 0
        wait = tr("{seconds} s", seconds=number(ticks / level.tick_rate, 1)) if siege else "-"
        return Reading(tr("Next attack in"), wait)
