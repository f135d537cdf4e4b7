"""Explain which piece lost a puzzle, and what it cost. This searches, so it runs off the frame."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tetris.bot.api import Move, full_rows, to_cells, without_rows
from tetris.engine.events import Cell
from tetris.engine.text.words import joined, tr
from tetris.training.puzzles.fairness import is_wedged
from tetris.training.puzzles.making.setting import PROOF_BUDGET
from tetris.training.puzzles.making.solver import GoalSolver, SearchTooLargeError
from tetris.training.puzzles.puzzle import Puzzle, PuzzleTheme
from tetris.training.puzzles.state import PuzzleState

_BUDGET = 10 * PROOF_BUDGET


class MissExplanation(NamedTuple):
    """A miss says where an attempt went wrong."""

    text: str
    number: int
    """This piece, counted from 1, lost the puzzle. It is 0 if no piece can be blamed."""
    cells: Sequence[Cell]
    """What is left of that piece lies here on the last board."""


def explain_miss(puzzle: Puzzle, played: Sequence[Move]) -> MissExplanation:
    solver, state = GoalSolver(puzzle.theme.goal, _BUDGET), puzzle.start
    with suppress(SearchTooLargeError):
        for index, move in enumerate(played):
            after = state.played(move)
            if not solver.can_reach(after, puzzle.target):
                blame = tr("Piece {number}, the {piece}, lost it.", number=index + 1, piece=move.name)
                sentences = [blame, _cost(puzzle, after), _remedy(solver, state, puzzle.target, move)]
                return MissExplanation(
                    joined(" ", filter(None, sentences)),
                    index + 1,
                    _last_cells(state, played[index:]),
                )
            state = after
    return MissExplanation(tr("Not this time."), 0, ())


def _cost(puzzle: Puzzle, state: PuzzleState) -> str:
    """Compare the best that was left with the target, unless that takes too long to find."""
    solver = GoalSolver(puzzle.theme.goal, _BUDGET)
    with suppress(SearchTooLargeError):
        if puzzle.theme is PuzzleTheme.COMBO:
            return solver.goal.shortfall(_longest_combo(solver, state), puzzle.target)
        lower = (count for count in range(puzzle.target - 1, 0, -1) if solver.can_reach(state, count))
        return solver.goal.shortfall(next(lower, 0), puzzle.target)
    return ""


def _longest_combo(solver: GoalSolver, state: PuzzleState) -> int:
    """Return 0 if the combo is broken. A new one would not count."""
    longest = state.combo
    for pieces in range(1, state.left + 1) if state.combo else ():
        if solver.can_reach(state._replace(left=pieces), state.combo + pieces):
            longest = state.combo + pieces
    return longest


def _remedy(solver: GoalSolver, state: PuzzleState, target: int, move: Move) -> str:
    with suppress(SearchTooLargeError):
        winning = list(solver.winning_moves(state, target))
        if any(each.cells == move.cells for each in winning):
            return tr("The place was right, but the last move must be a turn.")
        own = [each for each in winning if each.name == move.name]
        if own and all(is_wedged(state.board, each.cells) for each in own):
            return tr("It was the right piece, but it had to be spun in.")
        if own:
            return tr("It was the right piece, in the wrong place.")
        for each in winning:
            return tr("The {piece} had to go before it.", piece=each.name)
    return ""


def _last_cells(state: PuzzleState, moves: Sequence[Move]) -> list[Cell]:
    """Follow the first move's cells through the clears that come after."""
    cells = moves[0].cells
    for move in moves:
        cells = without_rows(cells, full_rows(state.board | move.cells))
        state = state.played(move)
    return list(to_cells(cells))
