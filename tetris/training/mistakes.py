"""Going through a game to find the placements that cost most."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tetris.bot.bitboard import COLUMNS, WIDTH, full_rows, rows_ready, under_cover, without_rows
from tetris.bot.evaluation import t_slots
from tetris.bot.search import LOST, Effort, Move, Situation, rank_moves
from tetris.bot.weights import Weights

WORST_SHOWN = 5
_FINDING = Effort(nodes=900, depth=3)
_COMPARING = Effort(nodes=500, depth=3)
_SMALLEST_COST = 60


class Placement(NamedTuple):
    tick: int
    position: int
    """With the tick, the place in the replay at which the piece appeared."""
    situation: Situation
    cells: int
    player: int = 0


class Mistake(NamedTuple):
    cost: int
    placement: Placement
    better: Move
    reason: str


def find_mistakes(placements: Sequence[Placement], weights: Weights) -> list[Mistake]:
    return [mistake for placement in placements if (mistake := _judge(placement, weights))]


def _judge(placement: Placement, weights: Weights) -> Mistake | None:
    situation = placement.situation
    ranking = rank_moves(situation, weights, _FINDING)
    if not ranking or (better := ranking[0][0]).cells == placement.cells:
        return None
    # Each of the two moves gets a search of its own, so that both are followed equally far.
    best, played = (
        rank_moves(situation, weights, _COMPARING, only=cells) for cells in (better.cells, placement.cells)
    )
    if not played or (cost := best[0][1] - played[0][1]) < _SMALLEST_COST:
        return None
    reason = (
        "Led to a top-out" if cost > -LOST // 2 else explain(situation.board, placement.cells, better.cells)
    )
    return Mistake(cost, placement, better, reason)


def explain(board: int, played: int, better: int) -> str:
    """In a few words, what one move did that the other does not."""
    lines, after = zip(*(_outcome(board | cells) for cells in (played, better)), strict=True)
    heights = _heights(board)
    well = heights.index(min(heights))
    ready_rows = rows_ready(board, well, min(heights))
    holes = [(under_cover(each) ^ each).bit_count() for each in (board, *after)]
    has_slot = [bool(t_slots(each, under_cover(each))) for each in (board, *after)]
    if ready_rows >= 2 and played & COLUMNS[well] and not lines[0]:
        return "Covered the well"
    if holes[1] > max(holes[0], holes[2]) and not has_slot[1]:
        return "Made a hole"
    if lines[1] > lines[0]:
        return "Missed a clear"
    if has_slot[2] and not has_slot[1]:
        return "Closed a T-slot" if has_slot[0] else "Missed a T-slot"
    if lines[0] > lines[1]:
        return "Cleared too early"
    unevenness = [sum(abs(left - right) for left, right in pairwise(_heights(each))) for each in after]
    return (
        "Left the stack uneven" if unevenness[0] > unevenness[1] else "Left no good place for the next pieces"
    )


def _outcome(board: int) -> tuple[int, int]:
    full = full_rows(board)
    return full.bit_count(), without_rows(board, full)


def _heights(board: int) -> list[int]:
    covered = under_cover(board)
    return [(covered & column).bit_count() for column in COLUMNS[:WIDTH]]
