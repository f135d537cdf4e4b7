"""The beam: each move of each position is scored, and the best positions go on to the next piece."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from tetris.bot.batches.boards import Array
from tetris.bot.batches.layers import SearchLayer, after_moves, moves_from
from tetris.bot.batches.placements import Places
from tetris.game.rules.ruleset import Ruleset

HASH_SHIFT = 14
"""A hash loses this many low bits to become an index into `Beam.is_kept`."""
_BATCH_SIZE = 2500  # More positions than this would not fit in the processor's cache.
_GROUP_SPACING = 1e5  # No two values are this far apart.


class QueueStep(NamedTuple):
    """A step is what the search knows about one piece of the queue."""

    name: str
    not_due: int
    """This many of the incoming rows, the newest, cannot rise yet when the piece locks."""
    judge: Callable[[SearchLayer], Array]
    """This gives the values of the positions that follow."""


class Ply(NamedTuple):
    """A ply holds scored positions, and the move that led to each."""

    layer: SearchLayer
    moves: Places

    def only(self, chosen: Array) -> "Ply":
        return Ply(self.layer.only(chosen), self.moves.only(chosen))


def scored(layer: SearchLayer, moves: Places, step: QueueStep, rules: Ruleset) -> Ply:
    after = after_moves(layer, moves, step.name, step.not_due, rules.attack)
    size = len(after.value)
    batch = size // (1 + size // _BATCH_SIZE) + 1
    for start in range(0, size, batch):
        part = SearchLayer(*(each[..., start : start + batch] for each in after))
        part.value[:] = step.judge(part._replace(boards=np.ascontiguousarray(part.boards)))
    return Ply(after, moves)


class Beam(NamedTuple):
    """A beam searches several groups of positions at once, and keeps `width` positions of each."""

    rules: Ruleset
    width: int
    is_kept: Array | None = None
    """The positions whose hashes are marked here stay in the beam, however poor they look."""

    def follow(self, layer: SearchLayer, steps: Sequence[QueueStep]) -> list[Ply]:
        """Return a ply for each step, or fewer if no move is left."""
        plies = []
        for step in steps:
            moves = moves_from(layer, step.name, self.rules)
            if not len(moves.parent):
                break
            plies.append(self.best(scored(layer, moves, step, self.rules)))
            layer = plies[-1].layer
        return plies

    def best(self, ply: Ply) -> Ply:
        """Keep the best positions without duplicates, sorted by group and then best first."""
        layer, hashes = ply.layer, ply.layer.hashes()
        is_kept = np.zeros(len(hashes), bool) if self.is_kept is None else self.is_kept[hashes >> HASH_SHIFT]
        order = np.argsort(layer.group * _GROUP_SPACING - layer.value)
        # Some are the same position, reached in another order.
        order = order[(_ranks(layer.group[order]) < 4 * self.width) | is_kept[order]]
        keys = hashes[order] + (layer.group[order].astype(np.int64) << 32)
        order = order[np.sort(np.unique(keys, return_index=True)[1])]
        return ply.only(order[(_ranks(layer.group[order]) < self.width) | is_kept[order]])


def _ranks(groups: Array) -> Array:
    """Number the members of each group from 0. The groups must be sorted."""
    sizes = np.bincount(groups)
    return np.asarray(np.arange(len(groups)) - (np.cumsum(sizes) - sizes)[groups])
