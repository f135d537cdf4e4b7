"""Grey rows that come from below."""

from typing import NamedTuple

from tetris.components.board import Board
from tetris.engine.component import clone
from tetris.engine.events import Cue, Event
from tetris.engine.rng import Rng, Stream
from tetris.rules.ruleset import Ruleset
from tetris.rules.shapes import EMPTY, GREY

WAIT_TICKS = 30
_MOST_AT_ONCE = 8
_MOST_SHOWN = 10


class Attack(NamedTuple):
    rows: int
    hole: int
    arrived: int


class Garbage:
    def __init__(self, board: Board, rules: Ruleset, seed: int) -> None:
        self.board = board
        self.rng = Rng(seed, Stream.GARBAGE)
        self.cleared = 0
        self.overflowed = False
        self.waiting: tuple[Attack, ...] = ()
        self.outgoing: tuple[int, ...] = ()
        self._to_come = rules.garbage_rows
        self._shown = 0
        self._last_hole: int | None = None
        board.raise_rows([self._rubble_row() for _ in range(rules.rubble_rows)])
        self.rise(0, cleared=False)

    def note_cleared(self, rows: list[int]) -> None:
        dug = sum(y < self._shown for y in rows)
        self._shown -= dug
        self.cleared += dug

    @property
    def incoming(self) -> int:
        return sum(attack.rows for attack in self.waiting)

    def receive(self, rows: int, tick: int) -> None:
        self.waiting += (Attack(rows, self.rng.below(self.board.width), tick),)

    def send(self, rows: int) -> None:
        """Cancel incoming rows one for one. The rest waits in `outgoing` for the end of the tick."""
        while rows and self.waiting:
            rows -= self._take(rows)
        if rows:
            self.outgoing += (rows,)

    def rise(self, tick: int, cleared: bool) -> list[Event]:
        """After a lock, add the rows that are due. `overflowed` then tells whether the stack still fits."""
        holes = []
        while self._to_come and self._shown < _MOST_SHOWN:
            self._to_come -= 1
            self._shown += 1
            holes.append(self._new_hole())
        refilled = len(holes)
        while (
            not cleared
            and self.waiting
            and len(holes) < _MOST_AT_ONCE
            and tick - self.waiting[0].arrived >= WAIT_TICKS
        ):
            hole = self.waiting[0].hole
            holes += [hole] * self._take(_MOST_AT_ONCE - len(holes))
        if holes:
            self.overflowed = not self.board.raise_rows([self._row(hole) for hole in reversed(holes)])
        return [Cue.GARBAGE_ROSE] if len(holes) > refilled else []

    def _take(self, most: int) -> int:
        """Remove rows from the oldest attack, and say how many."""
        oldest, taken = self.waiting[0], min(most, self.waiting[0].rows)
        rest = (oldest._replace(rows=oldest.rows - taken),) if taken < oldest.rows else ()
        self.waiting = rest + self.waiting[1:]
        return taken

    def _new_hole(self) -> int:
        columns = [x for x in range(self.board.width) if x != self._last_hole]
        self._last_hole = columns[self.rng.below(len(columns))]
        return self._last_hole

    def _row(self, hole: int) -> str:
        return GREY * hole + EMPTY + GREY * (self.board.width - hole - 1)

    def _rubble_row(self) -> str:
        gaps = 2 + self.rng.below(self.board.width // 2 - 1)
        return "".join(self.rng.shuffled(EMPTY * gaps + GREY * (self.board.width - gaps)))

    def copy(self, board: Board) -> "Garbage":
        return clone(self, board=board, rng=clone(self.rng))
