"""The neural network that scores positions for the batch search.

tests/benchmarks/train_bot.py trains it by self-play.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from tetris.bot.batches.boards import Array
from tetris.bot.batches.features import Features
from tetris.engine.resources import resource_path

FILE = resource_path("bot", "network.npz")


class Network(NamedTuple):
    """The network predicts how many more rows of garbage than usual a position will send."""

    first: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array
    direct: Array
    """These weights connect the inputs straight to the output."""
    patterns: Array

    def hidden(self, figures: Array) -> tuple[Array, Array]:
        first = np.maximum(0, self.first @ figures + self.first_bias)
        return first, np.maximum(0, self.second @ first + self.second_bias)

    def judge(self, seen: Features) -> Array:
        deep = self.last @ self.hidden(seen.figures)[1]
        return np.asarray(deep + self.direct @ seen.figures + self.patterns.take(seen.patterns).sum(axis=0))


@cache
def trained() -> Network:
    with np.load(FILE) as arrays:
        return Network(**arrays)
