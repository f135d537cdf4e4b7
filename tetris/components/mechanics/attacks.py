"""Garbage that clears send to an opponent, and the garbage that waits to rise."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from tetris.components.mechanics.mechanic import Mechanic
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cleared, Cue, Event
from tetris.engine.game import State
from tetris.engine.rng import Rng, Stream

if TYPE_CHECKING:
    from tetris.components.blueprint import Blueprint

_METER_LEFT, _METER_WIDTH = -0.55, 0.3


class Attack(NamedTuple):
    rows: int
    hole: int
    arrived: int


@dataclass
class Attacks(Mechanic):
    """Whoever holds the levels carries each one's `take_outgoing` to another's `receive`."""

    name = "attacks"
    wait_ticks: int = 30
    most_at_once: int = 8

    def objection(self, blueprint: "Blueprint") -> str | None:
        if not blueprint.rules.scoring.has_bonuses:
            return f"needs combos and back-to-back, which {blueprint.rules.scoring.name} scoring lacks"
        return "must let at least one row rise" if self.most_at_once < 1 else None

    def start(self) -> None:
        self.waiting: tuple[Attack, ...] = ()
        self.outgoing: tuple[int, ...] = ()
        self._rng = Rng(self.level.seed, Stream.GARBAGE)

    @property
    def incoming(self) -> int:
        return sum(attack.rows for attack in self.waiting)

    def receive(self, rows: int) -> None:
        self.waiting += (Attack(rows, self._rng.below(self.level.board.width), self.level.tick),)

    def take_outgoing(self) -> tuple[int, ...]:
        sent, self.outgoing = self.outgoing, ()
        return sent

    def on_clear(self, clear: Cleared) -> list[Event]:
        """An attack first cancels incoming rows, one for one."""
        rows = clear.attack
        while rows and self.waiting:
            rows -= self._take(rows)
        if rows:
            self.outgoing += (rows,)
        return []

    def on_turn_end(self) -> list[Event]:
        """After a lock that cleared nothing, the rows that have waited long enough rise."""
        lock = self.level.tally.last_lock
        holes: list[int] = []
        while lock and not lock.lines and self.waiting and len(holes) < self.most_at_once:
            oldest = self.waiting[0]
            if not self._is_ready(oldest):
                break
            holes += [oldest.hole] * self._take(self.most_at_once - len(holes))
        return [Cue.GARBAGE_ROSE, *self.level.raise_garbage(holes)] if holes else []

    def _is_ready(self, attack: Attack) -> bool:
        return self.level.tick - attack.arrived >= self.wait_ticks

    def _take(self, most: int) -> int:
        """Remove rows from the oldest attack, and say how many."""
        oldest, taken = self.waiting[0], min(most, self.waiting[0].rows)
        rest = (oldest._replace(rows=oldest.rows - taken),) if taken < oldest.rows else ()
        self.waiting = rest + self.waiting[1:]
        return taken

    def describe(self) -> State:
        return {"sent": self.level.tally.attack, "incoming": self.incoming}

    def draw(self, canvas: Canvas) -> None:
        """A meter up the well's left side: gold while rows wait, red once they are ready to rise."""
        height, top = self.level.rules.field.well_height, 0
        canvas.rectangle(_METER_LEFT, -height, _METER_WIDTH, height, "panel", 0.6)
        for attack in self.waiting:
            if rows := min(attack.rows, height - top):
                top += rows
                color = "danger" if self._is_ready(attack) else "gold"
                canvas.rectangle(_METER_LEFT, 0.05 - top, _METER_WIDTH, rows - 0.1, color)
