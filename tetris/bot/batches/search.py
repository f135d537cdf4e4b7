"""A wide beam search. The first moves are found exactly, and each layer after them in batches."""

from collections.abc import Collection, Sequence

import numpy as np

from tetris.bot.batches.boards import Array, from_bitboards
from tetris.bot.batches.layers import SearchLayer, children, gain, joined
from tetris.bot.batches.network import trained
from tetris.bot.bitboard import WIDTH
from tetris.bot.search import TYPICAL_BRANCHING, Advice, Effort, Move, Node, Situation, expand
from tetris.bot.weights import Weights

_HASH_SHIFT = 14  # A hash loses this many low bits to become an index into `is_kept`.
_LINES_KEPT = 12  # These are lines of play, not rows. The search for the next piece follows them up.
_BATCH_SIZE = 80  # The children of more parents than this would not fit in the processor's cache.


def search(situation: Situation, effort: Effort, kept: Collection[int] = ()) -> Advice:
    """Rank the moves. Positions in `kept`, from the last advice, are followed however poor they look."""
    firsts, network = list(expand(situation, Weights())), trained()
    if not firsts:
        return Advice([])
    queue = (situation.hold + situation.queue)[2 : 1 + effort.depth]
    width = max(1, effort.nodes // TYPICAL_BRANCHING // max(1, len(queue)))
    is_kept = np.zeros(1 << (32 - _HASH_SHIFT), bool)
    is_kept[np.array(list(kept), np.uint32) >> _HASH_SHIFT] = True
    every_first = _first_layer(situation, firsts).judged(network)
    layers = [_best(every_first, width, is_kept)]
    for name in queue:
        parents = np.arange(len(layers[-1].value))
        batches = (
            children(layers[-1], parents[start : start + _BATCH_SIZE], name, situation.rules)
            for start in parents[::_BATCH_SIZE]
        )
        if not (parts := [batch.judged(network) for batch in batches if len(batch.value)]):
            break
        layers.append(_best(joined(parts), width, is_kept))
    return _advice(layers, [node.first for node in firsts], np.argsort(-every_first.value))


def _first_layer(start: Situation, nodes: Sequence[Node]) -> SearchLayer:
    after = [node.situation for node in nodes]
    spare = np.array([ord((each.hold + each.queue + "?")[0]) for each in after], np.int32)
    counts = [(each.back_to_back, each.combo, each.threat, each.board.bit_count()) for each in after]
    chain, combo, threat, cells = np.array(counts, np.int32).T.copy()
    sent = np.array([node.sent for node in nodes], np.int32)
    earned = gain(sent, (start.board.bit_count() + 4 - cells) // WIDTH) + [node.earned for node in nodes]
    boards = from_bitboards([each.board for each in after])
    return SearchLayer(boards, spare, chain, combo, threat, earned, earned, np.arange(len(nodes)))


def _best(layer: SearchLayer, width: int, is_kept: Array) -> SearchLayer:
    """Keep the best positions, in order and without duplicates."""
    hashes = layer.hashes()
    followed_up = is_kept.take(hashes >> _HASH_SHIFT)
    rank = np.where(followed_up, -np.inf, -layer.value)
    enough = 3 * (width + _LINES_KEPT)  # Some are the same position, reached in another order.
    chosen = np.argpartition(rank, enough)[:enough] if len(rank) > enough else np.arange(len(rank))
    chosen = chosen[np.argsort(-layer.value[chosen], kind="stable")]
    chosen = chosen[np.sort(np.unique(hashes[chosen], return_index=True)[1])]
    return layer.only(chosen[(np.arange(len(chosen)) < width) | followed_up[chosen]])


def _advice(layers: Sequence[SearchLayer], firsts: Sequence[Move], shallow_order: Array) -> Advice:
    roots = [layers[0].parent]
    for layer in layers[1:]:
        roots.append(roots[-1][layer.parent])
    # A move that lasted deeper into the search ranks above one that dropped out.
    order = list(dict.fromkeys(np.concatenate([*roots[::-1], shallow_order]).tolist()))
    kept: list[int] = []
    lines = np.flatnonzero(roots[-1] == order[0])[:_LINES_KEPT]
    for layer in layers[:0:-1]:
        along = layer.only(lines)
        kept, lines = kept + along.hashes().tolist(), along.parent
    return Advice([firsts[index] for index in order], tuple(kept))
