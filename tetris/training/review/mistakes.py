"""Find the costliest placements. A search picks candidates, and the moves that followed must confirm them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tetris.bot.api import (
    LOST,
    BuildStep,
    Effort,
    Move,
    Node,
    Situation,
    StackShape,
    Weights,
    expand,
    full_rows,
    height,
    rank_moves,
)
from tetris.engine.clears import TETRIS_LINES, Spin
from tetris.engine.text.words import joined, tr
from tetris.training.review.marks import Mark, MarkKind
from tetris.training.review.placements import Placement
from tetris.training.review.reasons import cost_in_words, explain

_FIND_EFFORT = Effort(nodes=600, depth=3)
_COMPARE_EFFORT = Effort(nodes=400, depth=3)
_SMALLEST_COST, _LARGEST_COST = 60, 2000
_LINE_LENGTH = 4
_SAFE_HEIGHT = 10


class MistakeCandidate(NamedTuple):
    """A mistake candidate is a placement that the bot scores well below its own choice."""

    priority: float
    """This is the cost, reduced if the board was already bad, since the first mistake teaches most."""
    cost: int
    number: int
    """This is its index among the player's placements."""
    better: Move


def find_candidates(
    placements: Sequence[Placement], first_index: int, weights: Weights
) -> list[MistakeCandidate]:
    found = []
    for index, placement in enumerate(placements, first_index):
        situation = placement.situation
        if full_rows(situation.board):  # Rows have sunk in Focus, where the usual judgement does not apply.
            continue
        ranking = rank_moves(situation, weights, _FIND_EFFORT)
        if ranking and (better := ranking[0][0]).cells != placement.cells:
            best, played = (_value_of(situation, cells, weights) for cells in (better.cells, placement.cells))
            if best is not None and played is not None and best - played >= _SMALLEST_COST:
                holes = StackShape.of(situation.board).holes
                trouble = 1 + holes + max(0, height(situation.board) - _SAFE_HEIGHT) ** 2
                cost = best - played
                found.append(MistakeCandidate(min(cost, _LARGEST_COST) / trouble, cost, index, better))
    return found


def _value_of(situation: Situation, cells: int, weights: Weights) -> int | None:
    """Score one move with a search of its own, so that all moves are followed equally far."""
    return next((value for _, value in rank_moves(situation, weights, _COMPARE_EFFORT, only=cells)), None)


def good_places(mark: Mark, weights: Weights) -> frozenset[int]:
    """Return the cells of the better move, and of those that the bot finds about as good."""
    situation, better = mark.placement.situation, mark.line[0].cells
    enough = (_value_of(situation, better, weights) or 0) - _SMALLEST_COST
    others = {node.first.cells for node in expand(situation, weights)}
    good = {cells for cells in others if (_value_of(situation, cells, weights) or LOST) > enough}
    return frozenset(good - {mark.placement.cells} | {better})


def confirmed(candidate: MistakeCandidate, played: Sequence[Placement], weights: Weights) -> Mark | None:
    """Mark the candidate, which is `played[0]`, unless it led to something as good as the bot's line."""
    first = played[0]
    start = first.situation._replace(queue=first.situation.queue + first.unseen)
    own = list(_as_played(start, played, weights))
    if not own or any(not node.situation.board for node in own):  # Nothing beats a perfect clear.
        return None
    shown = min(_LINE_LENGTH, len(own))
    horizons = [shown, *_payoffs(played[: len(own)])]
    visible = len(first.situation.queue)
    line = list(_bots_line(start, candidate.better, max(_LINE_LENGTH, *horizons), visible, weights))
    if any(len(line) < pieces or own[pieces - 1].value >= line[pieces - 1][1].value for pieces in horizons):
        return None
    rows_not_sent = sum(node.sent for _, node in line[:shown]) - sum(node.sent for node in own[:shown])
    ends = own[shown - 1].situation, line[shown - 1][1].situation
    # `slot_2` is the reward for a T-spin double slot. Without it, unsent rows are not mentioned.
    cost = cost_in_words(shown, *ends, rows_not_sent if weights.slot_2 else 0)
    other_piece = tr("Better with the {piece}.", piece=candidate.better.name)
    topped_out = candidate.cost > -LOST // 2
    return Mark(
        first,
        MarkKind.MISTAKE,
        tr("Led to a top-out") if topped_out else explain(start.board, first.cells, candidate.better.cells),
        joined(" ", [cost, "" if candidate.better.name == first.name else other_piece]),
        [BuildStep(move.name, move.cells) for move, _ in line[:_LINE_LENGTH]],
        candidate.cost,
    )


def _payoffs(played: Sequence[Placement]) -> Iterator[int]:
    """Yield the piece count at each spin clear or Tetris. Stop at a smaller clear, which is a repair."""
    for pieces, each in enumerate(played, 1):
        if each.lines >= TETRIS_LINES or (each.lines and each.spin is Spin.FULL):
            yield pieces
        elif each.lines:
            return


def _node_for(
    situation: Situation, name: str, cells: int, weights: Weights, before: Node | None
) -> Node | None:
    nodes = (
        each for each in expand(situation, weights) if each.first.cells == cells and each.first.name == name
    )
    node, earned = next(nodes, None), before.earned if before else 0
    return node and node._replace(value=node.value + earned, earned=node.earned + earned)


def _as_played(situation: Situation, played: Sequence[Placement], weights: Weights) -> Iterator[Node]:
    """Yield a node for each move played, until garbage, an edit or a new round changes the board."""
    node = None
    for each in played:
        if each.situation.board != situation.board:
            return
        if not (node := _node_for(situation, each.name, each.cells, weights, node)):
            return
        yield node
        situation = node.situation


def _bots_line(
    situation: Situation, move: Move, pieces: int, visible: int, weights: Weights
) -> Iterator[tuple[Move, Node]]:
    """Yield the bot's moves from `move` on. It sees no more of the queue than the player did."""
    node = None
    for _ in range(pieces):
        if not (node := _node_for(situation, move.name, move.cells, weights, node)):
            return
        yield move, node
        situation = node.situation
        if not (
            ranking := rank_moves(situation._replace(queue=situation.queue[:visible]), weights, _FIND_EFFORT)
        ):
            return
        move = ranking[0][0]
