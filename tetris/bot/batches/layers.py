"""Positions after the same number of moves, and those that the next piece leads to."""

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
_LINE_PRICE = 1.25  # What a line sends in four-line clears. Without it, any clear would look like a gain.
_EASY_HEIGHT, _RISK, _THREAT_RISK = 7, 0.012, 0.08
_BLOWS = (5, len(SPINS), 32, 32, 2, 2)  # A longer combo or chain counts as this long.
_SPAWN_COLUMNS, _SPAWN_ROW = slice(3, 7), 20
_MIXERS = np.array([pow(0x9E3779B1, 1 + x, 1 << 32) for x in range(WIDTH)], np.uint32)[:, None]


class SearchLayer(NamedTuple):
    """Holding is as if there were always a spare piece, which may be played in place of the next."""

    boards: Array
    spare: Array
    """Its letter's code."""
    chain: Array
    combo: Array
    threat: Array
    earned: Array
    """In rows of attack, by the moves so far."""
    value: Array
    """With what the position promises."""
    parent: Array

    def only(self, chosen: Array) -> "SearchLayer":
        return SearchLayer(*(each.take(chosen, axis=-1) for each in self))

    def marks(self) -> Array:
        """A hash of each position."""
        mixed = (self.boards * _MIXERS).sum(axis=0, dtype=np.uint32)
        return np.asarray(((mixed ^ (mixed >> 15)) + self.spare.view(np.uint32)) * _MIXERS[0])

    def features(self) -> Features:
        return features(self.boards, self.spare, self.chain, self.combo)

    def judged(self, network: Network) -> "SearchLayer":
        """Once the move to each has earned its attack."""
        top = heights(np.bitwise_or.reduce(self.boards)).view(np.int32)
        topped_out = np.bitwise_or.reduce(self.boards[_SPAWN_COLUMNS]) >> _SPAWN_ROW > 0
        strain, when_risen = (np.maximum(0, each - _EASY_HEIGHT) ** 2 for each in (top, top + self.threat))
        earned = self.earned - _RISK * strain + TOPPED_OUT * topped_out
        promise = network.judge(self.features()) - _THREAT_RISK * (when_risen - strain)
        return self._replace(earned=earned, value=earned + promise)


def joined(layers: Sequence[SearchLayer]) -> SearchLayer:
    return SearchLayer(*(np.concatenate(parts, axis=-1) for parts in zip(*layers, strict=True)))


def gain(sent: Array, lines: Array) -> Array:
    return np.asarray(sent - _LINE_PRICE * lines)


def children(layer: SearchLayer, parents: Array, name: str, rules: Ruleset) -> SearchLayer:
    """Of some of its positions, when that piece is the next. They are not yet judged."""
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
        blows = (
            lines,
            spin[cleared],
            before,
            chain[cleared],
            np.bitwise_or.reduce(left) == 0,
            piece[cleared] == ord("T"),
        )
        sent, keeps_chain = _outcomes(blows, rules.attack)
        chain[cleared], combo[cleared] = (chain[cleared] + 1) * keeps_chain, before + 1
        threat[cleared] = np.maximum(0, threat[cleared] - sent)
        earned[cleared] += gain(sent, lines)
    return SearchLayer(boards, spare, chain, combo, threat, earned, value, parent)


def _outcomes(blows: tuple[Array, ...], table: AttackTable) -> Array:
    """The rules are asked once about each kind of clear."""
    kinds, which = np.unique(np.ravel_multi_index(blows, _BLOWS, "clip"), return_inverse=True)
    asked = [
        ClearInfo(lines, SPINS[spin], combo, chain, perfect, piece="IT"[is_t])
        for lines, spin, combo, chain, perfect, is_t in np.array(np.unravel_index(kinds, _BLOWS)).T.tolist()
    ]
    return np.array(
        [(sum(table.attacks(clear_info)), table.is_difficult(clear_info)) for clear_info in asked]
    )[which].T
