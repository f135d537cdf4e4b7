"""A beam search over the previews and the hold, which scores one board at a time with weights."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from tetris.bot import bitboard
from tetris.bot.bitboard import BELOW, STRIDE, full_rows, without_rows
from tetris.bot.evaluation import evaluate
from tetris.bot.placements import resting_places
from tetris.bot.situation import Move, Situation
from tetris.bot.weights import Weights
from tetris.engine.clears import Spin
from tetris.game.rules.attack import ClearInfo

_WELL = BELOW[20]
_SPAWN_AREA = bitboard.from_cells((x, y) for x in range(3, 7) for y in (20, 21))
TYPICAL_BRANCHING = 50
LOST = -1_000_000


class Advice(NamedTuple):
    """Advice is the result of a search: a list of moves, best first."""

    moves: Sequence[Move]
    kept: tuple[int, ...] = ()
    """These are hashes of promising positions, which the search for the next piece follows up."""

    def with_first(self, move: Move | None) -> "Advice":
        return Advice([move, *(each for each in self.moves if each != move)]) if move else self


class Effort(NamedTuple):
    """An effort limits how many boards a search scores, and how many pieces it looks ahead."""

    nodes: int
    """The search may miss this number by the moves of one piece."""
    depth: int


class Node(NamedTuple):
    """A node is a position in the search tree, with its score and the first move that led to it."""

    value: int
    earned: int
    """This part of the value comes from the moves so far. The rest comes from the board."""
    situation: Situation
    first: Move
    sent: int


def rank_moves(
    situation: Situation, weights: Weights, effort: Effort, only: int = 0
) -> list[tuple[Move, int]]:
    """Return the first moves and their values, best first. `only` fixes the cells of the first move."""
    layer = [node for node in expand(situation, weights) if only in (0, node.first.cells)]
    layers, budget = [layer], effort.nodes - len(layer)
    for remaining in range(min(effort.depth, len(situation.queue)) - 1, 0, -1):
        layer.sort(key=itemgetter(0), reverse=True)
        layer_budget, spent = budget // remaining, 0
        best: dict[tuple[int, str], Node] = {}
        for parent in layer:
            if spent + TYPICAL_BRANCHING // 2 > layer_budget:
                break
            for child in expand(parent.situation, weights, parent):
                spent += 1
                key = child.situation.board, child.situation.hold
                if key not in best or child.value > best[key].value:
                    best[key] = child
        if not best:
            break
        layer, budget = list(best.values()), budget - spent
        layers.append(layer)

    # A move that lasted deeper into the search ranks above one that dropped out.
    ranking: dict[Move, int] = {}
    for layer in reversed(layers):
        for node in sorted(layer, key=itemgetter(0), reverse=True):
            ranking.setdefault(node.first, node.value)
    return list(ranking.items())


def piece_choices(situation: Situation) -> Iterator[tuple[bool, str, str, str]]:
    """Yield whether the hold is used, the piece to place, and the hold and queue that follow."""
    queue, hold = situation.queue, situation.hold
    if queue:
        yield False, queue[0], hold, queue[1:]
    if situation.may_hold and hold and queue and hold != queue[0]:
        yield True, hold, queue[0], queue[1:]
    elif situation.may_hold and not hold and len(queue) > 1:
        yield True, queue[1], queue[0], queue[2:]


def expand(situation: Situation, weights: Weights, parent: Node | None = None) -> Iterator[Node]:
    """Yield a node for each possible move."""
    start, rules, earned_before = situation.board, situation.rules, parent.earned if parent else 0
    sunk = full_rows(start)  # Focus keeps these rows on the board. No move earns them again.
    for uses_hold, name, hold, queue in piece_choices(situation):
        held_value = weights.holding_t if hold == "T" else 0
        for cells, spin in resting_places(start, name, rules, thorough=False).items():
            board = start | cells
            earned = earned_before + weights.landing_height * (cells.bit_length() // STRIDE)
            chain, combo, sent = situation.back_to_back, 0, 0
            if full := full_rows(board):
                board, full = without_rows(board, full), full ^ sunk
            if full:
                combo = situation.combo + 1
                clear_info = ClearInfo(full.bit_count(), spin, situation.combo, chain, not board, piece=name)
                chain = chain + 1 if rules.attack.is_difficult(clear_info) else 0
                sent = sum(rules.attack.attacks(clear_info))
                earned += weights.attack * sent + _clear_value(clear_info.lines, spin, weights)
                earned += weights.combo if clear_info.combo else 0
            if name == "T" and not (full and chain):
                earned += weights.wasted_t
            if board & _SPAWN_AREA or not (full or cells & _WELL):
                earned += LOST
            threat = max(0, situation.threat - sent)
            chain_value = weights.back_to_back if chain > 0 else 0
            value = earned + evaluate(board, weights, threat) + held_value + chain_value
            first = parent.first if parent else Move(uses_hold, name, cells, spin)
            after = Situation(board, queue, hold, True, chain, combo, threat, rules)
            yield Node(value, earned, after, first, sent)


def _clear_value(lines: int, spin: Spin, weights: Weights) -> int:
    if spin is Spin.NONE:
        return weights.tetris if lines >= 4 else weights.burn
    if spin is Spin.MINI:
        return weights.mini
    return weights.spin_single if lines == 1 else weights.spin_double
