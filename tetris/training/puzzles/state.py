"""A puzzle's position, as the search and the referee both follow it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tetris.bot.api import (
    COLUMNS,
    STRIDE,
    Hand,
    Move,
    Situation,
    bitboard_of,
    clear_rows,
    from_cells,
    full_rows,
    resting_places,
    to_cells,
)
from tetris.engine.clears import Spin
from tetris.game.rules.attack import ClearInfo
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.shapes import EMPTY, GREY

RULES = Ruleset()
"""Every puzzle has the usual turns, spins and attack table, whatever game it came from."""
WIDTH, WELL_HEIGHT = RULES.field.width, RULES.field.well_height
FIELD = sum(COLUMNS[:WIDTH])
_SPAWN_AREA = from_cells((x, WELL_HEIGHT + y) for x in range(3, 7) for y in range(2))
_WELL = (1 << WELL_HEIGHT * STRIDE) - 1


class PuzzleState(NamedTuple):
    """A puzzle state holds the board, the pieces that are left, and what has been achieved so far."""

    board: int
    hand: str
    """Any held piece comes first. Either of the first two can go next."""
    left: int
    """This many more pieces may be placed."""
    garbage: int = 0
    """This many of the lowest rows are garbage."""
    dug: int = 0
    attack: int = 0
    combo: int = 0
    chain: int = 0
    best_spin: int = 0
    """A full T-spin has cleared this many lines."""

    @classmethod
    def of(cls, rows: Sequence[str], hand: str, pieces: int) -> "PuzzleState":
        """`rows` are as `new_game` takes them."""
        return cls(bitboard_of(rows), hand, pieces, sum(GREY in row for row in rows))

    def moves(self) -> Iterator[Move]:
        for name, _ in Hand(self.hand).choices():
            for cells, spin in places(self.board, name).items():
                yield Move(name != self.hand[0], name, cells, spin)

    def after(self, name: str, cells: int, spin: Spin) -> "PuzzleState":
        board, hand, left, garbage, dug, attack, combo, chain, best_spin = self
        board, hand = board | cells, hand.replace(name, "", 1)
        if not (full := full_rows(board)):
            return PuzzleState(board, hand, left - 1, garbage, dug, attack, 0, chain, best_spin)
        board, lines = clear_rows(board), full.bit_count()
        grey = (full % (1 << garbage * STRIDE)).bit_count()
        clear = ClearInfo(lines, spin, combo, chain, not board, grey > 0, name)
        attack += sum(RULES.attack.attacks(clear))
        chain = chain + 1 if RULES.attack.is_difficult(clear) else 0
        best_spin = max(best_spin, lines) if spin is Spin.FULL else best_spin
        return PuzzleState(
            board, hand, left - 1, garbage - grey, dug + grey, attack, combo + 1, chain, best_spin
        )

    def played(self, move: Move) -> "PuzzleState":
        return self.after(move.name, move.cells, move.spin)

    @property
    def situation(self) -> Situation:
        """Describe the state to the bot, which is not told the goal."""
        return Situation(self.board, self.hand, "", True, self.chain, self.combo, garbage=self.garbage)


@lru_cache(maxsize=2000)
def places(board: int, name: str) -> dict[int, Spin]:
    """Map the cells of each resting place to its best spin, leaving out places that top the player out."""
    found = resting_places(board, name)
    if board < 1 << (WELL_HEIGHT - 4) * STRIDE:
        return found
    return {
        cells: spin
        for cells, spin in found.items()
        if cells & _WELL and not clear_rows(board | cells) & _SPAWN_AREA
    }


def painted(rows: Sequence[str], name: str, cells: int) -> tuple[str, ...]:
    """Return the rows, top first, with a piece drawn in as `name`. Full rows stay."""
    spots = to_cells(cells)
    grid = [list(row) for row in reversed(rows)]
    grid += [[EMPTY] * WIDTH for _ in range(max(y for _, y in spots) + 1 - len(grid))]
    for x, y in spots:
        grid[y][x] = name
    return tuple("".join(row) for row in reversed(grid))


def rows_after(rows: Sequence[str], name: str, cells: int) -> tuple[str, ...]:
    return tuple(row for row in painted(rows, name, cells) if EMPTY in row)
