"""Rate a puzzle by how far down its first choices a search must go to solve it."""

from math import log2
from typing import NamedTuple

from tetris.bot.api import STRENGTHS, Effort, Move, best_moves, fill_down
from tetris.training.puzzles.making.solver import GoalSolver
from tetris.training.puzzles.puzzle import HIGHEST_RATING, LOWEST_RATING
from tetris.training.puzzles.state import PuzzleState

_AT_A_GLANCE = Effort(0, 1)
_NOVICE = STRENGTHS[3].style
_BITS_PER_PIECE, _BITS_PER_TUCK = 1.5, 1.0
_FEWEST_BITS, _POINTS_PER_BIT = 3.5, 165


class RatedSolution(NamedTuple):
    """A rated solution is the most natural line to a goal, and the rating that follows from it."""

    moves: list[Move]
    rating: int


def natural_solution(solver: GoalSolver, state: PuzzleState, target: int) -> RatedSolution:
    """At each piece, take the winning move that looks best at a glance. The target must be in reach.

    A search that tries moves in that order visits about the product of their ranks. The rating rises with its
    logarithm, and with each piece to foresee and each one that has to go under another.
    """
    moves, bits = [], 0.0
    while not solver.goal.is_met(state, target):
        costs = _bits_to_find(state, solver.promising_moves(state, target))
        ordered = sorted(costs, key=costs.__getitem__)
        move = next(each for each in ordered if solver.can_reach(state.played(each), target))
        bits += costs[move] + _BITS_PER_PIECE + (_BITS_PER_TUCK if move.cells & fill_down(state.board) else 0)
        moves.append(move)
        state = state.played(move)
    rating = round(LOWEST_RATING + _POINTS_PER_BIT * (bits - _FEWEST_BITS), -1)
    return RatedSolution(moves, int(min(HIGHEST_RATING, max(LOWEST_RATING, rating))))


def _bits_to_find(state: PuzzleState, moves: list[Move]) -> dict[Move, float]:
    """Average the logarithm of each move's rank for a weak bot and for the engine, with no looking ahead."""
    situation = state.situation
    rankings = _NOVICE.advise(situation, _AT_A_GLANCE).moves, best_moves(situation, _AT_A_GLANCE).moves
    ranks = [{(each.name, each.cells): rank for rank, each in enumerate(ranking, 1)} for ranking in rankings]
    return {
        move: sum(log2(each.get((move.name, move.cells), len(each) + 1)) for each in ranks) / len(ranks)
        for move in moves
    }
