"""Which of the generator's puzzles are fit to deal. The others are sound, but feel unfair."""

from tetris.bot.api import STRIDE, clear_rows, from_cells
from tetris.training.puzzles.puzzle import Puzzle, PuzzleTheme
from tetris.training.puzzles.state import FIELD

_MOST_PIECES_FOR_A_SINGLE = 3
"""No one would spend more pieces on a T-spin single."""
_LOWEST_WITH_A_TWIST = 1200
"""A search finds a twist as easily as a tuck, but a beginner does not know that there is one."""


def is_fair(puzzle: Puzzle) -> bool:
    if puzzle.theme is PuzzleTheme.SPIN and puzzle.target == 1 and puzzle.pieces > _MOST_PIECES_FOR_A_SINGLE:
        return False
    return puzzle.rating >= _LOWEST_WITH_A_TWIST or not _has_a_twist(puzzle)


def is_wedged(board: int, cells: int) -> bool:
    """Say whether a piece can move neither sideways nor up, so that only a turn can have put it there."""
    blocked = board | ~FIELD
    return all(moved & blocked or moved.bit_count() < cells.bit_count() for moved in _nudged(cells))


def _nudged(cells: int) -> tuple[int, int, int]:
    return cells >> 1, cells << 1, cells << STRIDE


def _has_a_twist(puzzle: Puzzle) -> bool:
    """Say whether the solution spins in a piece other than the T."""
    board = puzzle.start.board
    for step in puzzle.solution:
        cells = from_cells(step.cells)
        if step.piece != "T" and is_wedged(board, cells):
            return True
        board = clear_rows(board | cells)
    return False
