"""What the search aims for in each kind of game. A judge gives the values of a layer's positions."""

from collections.abc import Callable
from functools import partial

import numpy as np

from tetris.bot.batches.beam import QueueStep
from tetris.bot.batches.boards import Array, from_bitboards
from tetris.bot.batches.chances import MOST_SENT, harm
from tetris.bot.batches.features import features, nearness
from tetris.bot.batches.layers import TOPPED_OUT, SearchLayer
from tetris.bot.batches.network import Network, name_for, trained
from tetris.bot.batches.races import pieces_to_clear, pieces_to_dig
from tetris.bot.situation import Situation
from tetris.game.rules.progress import Measure

HARM_SHARE = 0.5
"""This share of what an attack would do to the opponent now is counted, since they move before it lands."""
_UNKNOWN = "?"


def layer_of(situation: Situation) -> SearchLayer:
    return SearchLayer.of(
        from_bitboards([situation.board]),
        spare=ord((situation.hold + situation.queue + _UNKNOWN)[0]),
        chain=situation.back_to_back,
        combo=situation.combo,
        garbage=situation.garbage,
        threat=situation.threat,
        is_calm=situation.is_calm,
    )


def is_race(situation: Situation) -> bool:
    """Say whether the aim is to reach the goal in few pieces. Values are then minus those pieces."""
    return situation.goal is not None and situation.goal[0] is not Measure.PIECES and not situation.opponent


def steps_for(situation: Situation, depth: int) -> list[QueueStep]:
    """Return a step for each piece that the search will place, up to `depth`."""
    pieces, network = (situation.hold + situation.queue)[1:] or _UNKNOWN, trained(name_for(situation.rules))
    measure, left = situation.goal or (None, 0)
    last = left if measure is Measure.PIECES else None
    harms = np.zeros(MOST_SENT + 1, np.float32)
    if other := situation.opponent:
        coming = nearness((other.hold + other.queue)[1:], other.bag)
        harms = HARM_SHARE * harm(layer_of(other), network, coming)[0]
    steps, not_due = [], iter(situation.not_due)
    for placed, name in enumerate(pieces[: max(1, depth)][:last], 1):
        judge: Callable[[SearchLayer], Array]
        if is_race(situation):
            judge = partial(_by_pieces, situation, placed)
        elif placed == last:
            judge = _by_rows_sent
        else:
            judge = partial(_by_network, network, nearness(pieces[placed:], situation.bag), harms)
        steps.append(QueueStep(name, next(not_due, 0), judge))
    return steps


def _by_network(network: Network, coming: Array, harms: Array, layer: SearchLayer) -> Array:
    estimate = network.judge(features(layer, coming))
    return np.asarray(layer.earned + estimate + harms.take(layer.sent, mode="clip"))


def _by_rows_sent(layer: SearchLayer) -> Array:
    return np.asarray(layer.sent + _losses(layer))


def _by_pieces(start: Situation, placed: int, layer: SearchLayer) -> Array:
    measure, left = start.goal or (Measure.LINES, 0)
    if measure is Measure.GARBAGE:
        needed = pieces_to_dig(layer, left - start.garbage + layer.garbage)
    else:
        needed = pieces_to_clear(layer, left - layer.lines)
    return np.asarray(_losses(layer) - placed - needed)


def _losses(layer: SearchLayer) -> Array:
    return np.asarray(TOPPED_OUT * (layer.earned < TOPPED_OUT / 2))
