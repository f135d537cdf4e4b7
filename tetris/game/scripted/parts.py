"""The queue, the tally and the garbage meter of a scripted level. Each is told what happened."""

from collections.abc import Sequence
from dataclasses import dataclass

from tetris.engine.events import Cleared, Event
from tetris.game.formats.replay import LAST_TICK
from tetris.game.mechanics.attacks import Attack, Attacks
from tetris.game.mechanics.mechanic import Mechanic
from tetris.game.piece_generator import PieceGenerator
from tetris.game.rules.progress import Measure
from tetris.game.rules.shapes import Shape
from tetris.game.scripted.steps import NOT_DUE
from tetris.game.tally import Tally

MOST_QUEUED = 500
MOST_ROWS = 10_000
"""No clear sends more rows than this, and no more than this wait to rise."""


class ScriptedQueue(PieceGenerator):
    """This queue holds the pieces that were really dealt, and never makes up any of its own."""

    def update(self) -> list[Event]:
        return []

    def extend(self, shapes: Sequence[Shape]) -> None:
        if len(self.queue) + len(shapes) > MOST_QUEUED:
            raise ValueError(f"more than the limit of {MOST_QUEUED} pieces would be in the queue")
        self.replace_queue((*self.queue, *shapes))

    @property
    def known(self) -> tuple[Shape, ...]:
        return self.previews


class ScriptedTally(Tally):
    """This tally takes the attack and the back-to-back chain of each clear from the other game's rules."""

    def count_told_clear(self, clear: Cleared, chain_after: int) -> None:
        """Count a clear whose points and attacks are filled in already."""
        if clear.lines:
            clear.combo, clear.chain, clear.difficult = self.combo, self.back_to_back, chain_after > 0
            clear.back_to_back = clear.difficult and clear.chain > 0
        self._count_clear(clear)
        if clear.lines:
            self.back_to_back = chain_after


@dataclass
class ScriptedAttacks(Attacks):
    """This meter shows the attacks that were waiting, each with the tick from which it could rise."""

    wait_ticks: int = 20

    def show(self, packets: Sequence[tuple[int, int]]) -> None:
        """Replace the meter with these rows and due ticks, the oldest first."""
        incoming = sum(rows for rows, _ in packets)
        if incoming > MOST_ROWS or any(rows < 1 or due < NOT_DUE for rows, due in packets):
            raise ValueError("no such garbage can be waiting")
        self.incoming = incoming
        self.waiting = tuple(
            Attack((0,) * rows, (LAST_TICK if due == NOT_DUE else due) - self.wait_ticks)
            for rows, due in packets
        )

    def on_turn_end(self) -> list[Event]:
        """Raise nothing, even in a rehearsal. The other game chose each hole only when its row rose."""
        return []


@dataclass
class ScriptedGarbage(Mechanic):
    """This mechanic only lets a solo game count garbage as a goal. The script raises the rows."""

    name = "scripted garbage"
    measures = (Measure.GARBAGE,)
