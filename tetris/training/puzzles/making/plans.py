"""Work out which rows could meet a goal, so that a search can drop the moves that fill too little of them."""

from functools import cache, lru_cache
from itertools import combinations

from tetris.bot.api import SHAPES, STRIDE, fill_down, from_cells, height
from tetris.training.puzzles.goals import PuzzleGoal, RowSet
from tetris.training.puzzles.state import FIELD, WIDTH, PuzzleState

PIECE_CELLS = 4
_ROW = (1 << WIDTH) - 1


def plans_for(goal: PuzzleGoal, state: PuzzleState, target: int, pieces: int) -> list[int]:
    """Return masks of empty cells. Any line that reaches the target with so many pieces fills one of them.

    The empty cells of a row must be open to the sky, at the latest once the plan's other rows have gone.
    """
    board, cells = state.board, PIECE_CELLS * pieces
    stack = height(board)
    top = stack + cells // WIDTH
    empty = FIELD & ~board & ((1 << (top + 1) * STRIDE) - 1)
    rows = [(y, _ROW << y * STRIDE) for y in range(top)]
    rows = [(y, row) for y, row in rows if (row & empty).bit_count() <= cells]
    plans, seen = [], set()
    pending = [(0, _opened(empty & ~fill_down(board), empty, 0), 0, 0)]
    while pending:
        gone, open_cells, lines, garbage = pending.pop()
        for y, row in rows:
            more = gone | row
            if row & empty & ~open_cells or more == gone or more in seen:
                continue
            if (cost := (more & empty).bit_count()) > cells:
                continue
            seen.add(more)
            is_whole_board = not board & ~more and not cost % PIECE_CELLS
            cleared = RowSet(lines + 1, garbage + 1 if y < state.garbage else garbage, is_whole_board)
            if goal.most_with(state, cleared) >= target:
                plans.append(more & empty)
            else:
                pending.append((more, _opened(open_cells, empty, more), cleared.lines, cleared.garbage))
    return [plan for plan in plans if fewest_pieces(plan) <= pieces]


def _opened(open_cells: int, empty: int, gone: int) -> int:
    """Spread the open cells through the empty ones, and straight through the rows that have gone."""
    sideways, upright, before = empty & ~gone, empty | gone, 0
    while open_cells != before:
        before = open_cells
        open_cells |= (open_cells >> STRIDE | open_cells << STRIDE) & upright
        open_cells |= (open_cells >> 1 | open_cells << 1) & sideways
    return open_cells


@lru_cache(maxsize=20_000)
def fewest_pieces(cells: int) -> int:
    """Return a number of pieces that is needed to cover these cells. None is more than four columns wide."""
    columns, spans = fill_down(cells) & _ROW, 0
    while columns:
        first = columns & -columns
        columns &= ~((first << PIECE_CELLS) - first)
        spans += 1
    return max(spans, -(-cells.bit_count() // PIECE_CELLS))


def is_part_of_a_piece(cells: int, names: str) -> bool:
    return not cells or any(_at_origin(cells) in _parts_of(name) for name in names)


def _at_origin(cells: int) -> int:
    return cells >> (cells & -cells).bit_length() - 1


@cache
def _parts_of(name: str) -> frozenset[int]:
    forms = (form.at(-form.left, -form.bottom) for form in SHAPES[name].forms)
    parts = (part for cells in forms for size in range(PIECE_CELLS) for part in combinations(cells, size + 1))
    return frozenset(_at_origin(from_cells(part)) for part in parts)
