"""The layers of the batch search, and how one leads to the next."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tetris.bot.batches.boards import Array, full_rows, heights, without_rows
from tetris.bot.batches.features import Features, features
from tetris.bot.batches.network import Network
from tetris.bot.batches.placements import SPINS, places
from tetris.bot.bitboard import WIDTH
from tetris.game.rules.attack import AttackTable, ClearInfo
from tetris.game.rules.ruleset import Ruleset

TOPPED_OUT = -1000
# A cleared line costs what it would send in a Tetris. Otherwise every clear would look like a gain.
_LINE_PRICE = 1.25
_SAFE_HEIGHT, _RISK, _THREAT_RISK = 7, 0.012, 0.08
# These bound a clear's lines, spin, combo, chain, perfect flag and T flag. Larger values are clipped.
_CLEAR_LIMITS = (5, len(SPINS), 32, 32, 2, 2)
_SPAWN_COLUMNS, _SPAWN_ROW = slice(3, 7), 20
_HASH_FACTORS = np.array([pow(0x9E3779B1, 1 + x, 1 << 32) for x in range(WIDTH)], np.uint32)[:, None]


class SearchLayer(NamedTuple):
    """A search layer holds the positions that are the same number of moves deep, as parallel arrays."""

    boards: Array
    spare: Array
    """The hold is modelled as a spare piece that may replace the next. This is its letter's code."""
    chain: Array
    combo: Array
    threat: Array
    earned: Array
    """The moves so far have earned this much, in rows of attack."""
    value: Array
    """This adds the network's estimate of the position to `earned`."""
    parent: Array

    def only(self, chosen: Array) -> "SearchLayer":
        return SearchLayer(*(each.take(chosen, axis=-1) for each in self))

    def hashes(self) -> Array:

        mixed = (self.boards * _HASH_FACTORS).sum(axis=0, dtype=np.uint32)
        return np.asarray(((mixed ^ (mixed >> 15)) + self.spare.view(np.uint32)) * _HASH_FACTORS[0])

    def features(self) -> Features:
        return features(self.boards, self.spare, self.chain, self.combo)

    def judged(self, network: Network) -> "SearchLayer":
        """Score the positions. `earned` must already include the attack of the last move."""
        top = heights(np.bitwise_or.reduce(self.boards)).view(np.int32)
        topped_out = np.bitwise_or.reduce(self.boards[_SPAWN_COLUMNS]) >> _SPAWN_ROW > 0
        danger, with_garbage = (np.maximum(0, each - _SAFE_HEIGHT) ** 2 for each in (top, top + self.threat))
        earned = self.earned - _RISK * danger + np.where(topped_out, TOPPED_OUT, 0)
        estimate = network.judge(self.features()) - _THREAT_RISK * (with_garbage - danger)
        return self._replace(earned=earned, value=earned + estimate)


def joined(layers: Sequence[SearchLayer]) -> SearchLayer:
    return SearchLayer(*(np.concatenate(parts, axis=-1) for parts in zip(*layers, strict=True)))


def gain(sent: Array, lines: Array) -> Array:
    return np.asarray(sent - _LINE_PRICE * lines)


def children(layer: SearchLayer, parents: Array, name: str, rules: Ruleset) -> SearchLayer:
    """Return the unscored positions that follow from `parents` when `name` is the next piece."""
    spares, code = layer.spare[parents], ord(name)
    groups = {code: parents} | {each: parents[spares == each] for each in set(spares.tolist()) - {code}}
    found = [places(layer.boards.take(group, axis=1), chr(piece), rules) for piece, group in groups.items()]
    parent = np.concatenate([group[each.parent] for group, each in zip(groups.values(), found, strict=True)])
    _, cells, spin = (np.concatenate(parts, axis=-1) for parts in zip(*found, strict=True))
    piece = np.repeat(list(groups), [len(each.parent) for each in found])
    boards, spare, chain, _, threat, earned, value, _ = layer.only(parent)
    boards |= cells
    spare[piece != code] = code
    combo, full = np.zeros_like(chain), full_rows(boards)
    if len(cleared := np.flatnonzero(full)):
        boards[:, cleared] = left = without_rows(boards.take(cleared, axis=1), full[cleared])
        before, lines = layer.combo[parent[cleared]], np.bitwise_count(full[cleared])
        is_perfect, is_t = np.bitwise_or.reduce(left) == 0, piece[cleared] == ord("T")
        clears = lines, spin[cleared], before, chain[cleared], is_perfect, is_t
        sent, keeps_chain = _outcomes(clears, rules.attack)
        chain[cleared], combo[cleared] = np.where(keeps_chain, chain[cleared] + 1, 0), before + 1
        threat[cleared] = np.maximum(0, threat[cleared] - sent)
        earned[cleared] += gain(sent, lines)
    return SearchLayer(boards, spare, chain, combo, threat, earned, value, parent)


def _outcomes(clears: tuple[Array, ...], table: AttackTable) -> Array:
    """Return each clear's attack and whether it keeps back-to-back. Ask the rules once per kind."""
    kinds, which = np.unique(np.ravel_multi_index(clears, _CLEAR_LIMITS, "clip"), return_inverse=True)
    rows = np.transpose(np.unravel_index(kinds, _CLEAR_LIMITS)).tolist()
    asked = [
        ClearInfo(lines, SPINS[spin], combo, chain, perfect, piece="T" if is_t else "I")
        for lines, spin, combo, chain, perfect, is_t in rows
    ]
    return np.array([(sum(table.attacks(each)), table.is_difficult(each)) for each in asked])[which].T
