"""Grey rows that come from below."""

from tetris.components.board import Board
from tetris.engine.component import clone
from tetris.engine.rng import Rng, Stream
from tetris.rules.ruleset import Ruleset
from tetris.rules.shapes import EMPTY, GREY

_MOST_SHOWN = 10


class Garbage:
    def __init__(self, board: Board, rules: Ruleset, seed: int) -> None:
        self.board = board
        self.rng = Rng(seed, Stream.GARBAGE)
        self.cleared = 0
        self._to_come = rules.garbage_rows
        self._shown = 0
        self._last_hole: int | None = None
        board.raise_rows([self._rubble_row() for _ in range(rules.rubble_rows)])
        self.rise()

    def note_cleared(self, rows: list[int]) -> None:
        dug = sum(y < self._shown for y in rows)
        self._shown -= dug
        self.cleared += dug

    def rise(self) -> bool:
        """Add the rows that are due, and say whether the stack still fits in the field."""
        count = min(self._to_come, _MOST_SHOWN - self._shown)
        if not count:
            return True
        self._to_come -= count
        self._shown += count
        return self.board.raise_rows([self._row(self._new_hole()) for _ in range(count)][::-1])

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
