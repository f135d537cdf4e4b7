"""The neural networks that score positions for the batch search.

tests/benchmarks/train_bot.py trains them by self-play.

Running one takes a few lines of numpy, which is not worth the import of a larger library.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tetris.bot.batches.boards import Array
from tetris.bot.batches.features import Features
from tetris.engine.resources import resource_path
from tetris.game.rules.attack import Charging
from tetris.game.rules.ruleset import Ruleset


class Network(NamedTuple):
    """The network predicts how many more rows than usual a position will send, less its risk of a loss."""

    first: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array
    direct: Array
    """These weights connect the inputs straight to the output."""
    patterns: Array
    bias: Array

    def hidden(self, figures: Array) -> tuple[Array, Array]:
        first = self.first @ figures
        first += self.first_bias
        np.maximum(first, 0, out=first)
        return first, np.maximum(0, self.second @ first + self.second_bias)

    def judge(self, seen: Features) -> Array:
        deep = self.last @ self.hidden(seen.figures)[1] + self.bias
        return np.asarray(deep + self.direct @ seen.figures + self.patterns.take(seen.patterns).sum(axis=0))


def name_for(rules: Ruleset) -> str:
    """Name the network that was trained on the rules most like these."""
    return "league" if isinstance(rules.attack, Charging) else "guideline"


def file_of(name: str) -> Path:
    return resource_path("bot", f"{name}.npz")


@cache
def saved(name: str) -> dict[str, Array]:
    with np.load(file_of(name)) as arrays:
        return dict(arrays)


def trained(name: str) -> Network:
    return Network(*(saved(name)[field] for field in Network._fields))
