"""How the two sides of a match bear on each other, and the chance that each will win."""

import numpy as np

from tetris.bot.batches.boards import Array, count, heights
from tetris.bot.batches.features import features
from tetris.bot.batches.layers import SearchLayer
from tetris.bot.batches.network import Network

DEPTH, WIDTH = 5, 4
"""Self-play searches this far and this wide. The chances are fitted to the scores of such a search."""
WORST = -40
"""Topping out is worth this many rows."""
MOST_SENT = 24
_SCORE_BENDS = np.array([[0], [-8], [-16], [-28]])
_HEIGHT_BENDS = np.array([[0], [12], [16], [20]])


def harm(opponents: SearchLayer, network: Network, coming: Array) -> Array:
    """Return how much each opponent's value falls if it is sent 0 to MOST_SENT more rows, one row each."""
    size, rows = len(opponents.value), np.arange(MOST_SENT + 1, dtype=np.int32)
    each = opponents.only(np.repeat(np.arange(size), len(rows)))
    each = each._replace(threat=each.threat + np.tile(rows, size))
    values = np.maximum(WORST, network.judge(features(each, coming))).reshape(size, -1)
    return np.asarray(values[:, :1] - values)


def standing(layer: SearchLayer, scores: Array) -> Array:
    """Describe each side by the score of its search, its stack, its chain and its incoming garbage."""
    tops, cells = heights(layer.boards).view(np.int32), count(layer.boards)
    scores, threat = np.maximum(WORST, scores), np.minimum(layer.threat, MOST_SENT)
    figures = [
        np.minimum(0, scores - _SCORE_BENDS),
        np.maximum(0, tops.max(axis=0) + threat - _HEIGHT_BENDS),
        [scores, 10 * (scores == WORST), threat, cells / 10, np.minimum(layer.chain, 20)],
    ]
    return np.concatenate(figures, dtype=np.float32)


def chance(weights: Array, own: Array, other: Array) -> Array:
    """Return the chance of winning from two `standing`s. The two sides' chances add up to 1."""
    return np.asarray(0.5 + 0.5 * np.tanh(weights @ (own - other) / 2))
