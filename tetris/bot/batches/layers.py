"""The layers of the batch search, and how one leads to the next."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from tetris.bot.batches.boards import ONE, Array, full_rows, heights, without_rows
from tetris.bot.batches.placements import SPINS, Places, places
from tetris.bot.bitboard import WIDTH
from tetris.game.mechanics.attacks import Attacks
from tetris.game.rules.attack import AttackTable, ClearInfo
from tetris.game.rules.ruleset import Ruleset

TOPPED_OUT = -1000
SPAWN_COLUMNS, SPAWN_ROW = slice(3, 7), 20
# A cleared line costs what it would send in a Tetris. Otherwise every clear would look like a gain.
_LINE_PRICE = 1.25
_SAFE_HEIGHT, _RISK = 7, 0.007
_CALM_HEADROOM = 4  # A stack may be this much higher in a game where no garbage can come.
# These bound a clear's lines, spin, combo and chain, and its three flags. Larger values are clipped.
_CLEAR_LIMITS = (5, len(SPINS), 24, 64, 2, 2, 2)
_HASH_FACTORS = np.array([pow(0x9E3779B1, 1 + x, 1 << 32) for x in range(WIDTH)], np.uint32)[:, None]


class SearchLayer(NamedTuple):
    """A search layer holds the positions that are the same number of moves deep, as parallel arrays."""

    boards: Array
    spare: Array
    """The hold is modelled as a spare piece that may replace the next. This is its letter's code."""
    chain: Array
    combo: Array
    garbage: Array
    """This many of the board's lowest rows are garbage."""
    threat: Array
    risen: Array
    """This many rows have risen during the search. Their holes are unknown, so `boards` leaves them out."""
    is_calm: Array
    """This is 1 in a game where no garbage can come."""
    lines: Array
    sent: Array
    """The moves so far have sent this many rows, apart from those that cancelled."""
    group: Array
    """A position competes for a place in the beam only with others of its group."""
    earned: Array
    """The moves so far have earned this much, in rows of attack."""
    value: Array
    """This adds an estimate of the position to `earned`."""

    @classmethod
    def of(cls, boards: Array, **given: Array | Sequence[int] | int) -> "SearchLayer":
        """Make a layer in which every figure that is not given is 0."""
        size = boards.shape[1]
        counts = (np.full(size, given.get(name, 0), np.int32) for name in cls._fields[1:-2])
        return cls._make([boards, *counts, *np.zeros((2, size), np.float32)])

    def only(self, chosen: Array) -> "SearchLayer":
        return SearchLayer(*(each.take(chosen, axis=-1) for each in self))

    def hashes(self) -> Array:
        mixed = (self.boards * _HASH_FACTORS).sum(axis=0, dtype=np.uint32)
        return np.asarray(((mixed ^ (mixed >> 15)) + self.spare.view(np.uint32)) * _HASH_FACTORS[0])


def joined(layers: Sequence[SearchLayer]) -> SearchLayer:
    return SearchLayer(*(np.concatenate(parts, axis=-1) for parts in zip(*layers, strict=True)))


def moves_from(layer: SearchLayer, name: str, rules: Ruleset) -> Places:
    """List the places of the next piece, which is `name`, and of each position's spare piece."""
    code, parents = ord(name), np.arange(len(layer.spare))
    spares = sorted(set(layer.spare.tolist()) - {code})
    found = []
    for piece, group in [(code, parents), *((each, parents[layer.spare == each]) for each in spares)]:
        some = places(layer.boards.take(group, axis=1), chr(piece), rules)
        found.append(some._replace(parent=group[some.parent]))
    return Places(*(np.concatenate(parts, axis=-1) for parts in zip(*found, strict=True)))


def after_moves(
    layer: SearchLayer, moves: Places, name: str, not_due: int, table: AttackTable
) -> SearchLayer:
    """Return the unscored positions that the moves lead to. The newest `not_due` rows cannot rise yet."""
    after = layer.only(moves.parent)
    boards, threat, risen = after.boards, after.threat, after.risen
    boards |= moves.cells
    after.spare[moves.piece != ord(name)] = ord(name)
    full = full_rows(boards)
    if len(cleared := np.flatnonzero(full)):
        _clear(after, cleared, full[cleared], moves, table)
    only_locks = full == 0
    after.combo[only_locks] = 0
    is_lost = only_locks & (np.bitwise_or.reduce(moves.cells) & _rows_below_spawn(risen) == 0)
    if layer.threat.any():
        rising = np.minimum(np.maximum(0, threat - not_due), Attacks.most_at_once) * only_locks
        threat -= rising
        risen += rising
    is_lost |= (np.bitwise_or.reduce(boards[SPAWN_COLUMNS]) > _rows_below_spawn(risen)) | (risen > SPAWN_ROW)
    top = heights(np.bitwise_or.reduce(boards)).view(np.int32) + risen
    danger = np.maximum(0, top - _SAFE_HEIGHT - _CALM_HEADROOM * after.is_calm).astype(np.float32)
    return after._replace(earned=after.earned - _RISK * danger**2 + is_lost * np.float32(TOPPED_OUT))


def _rows_below_spawn(risen: Array) -> Array:
    return np.asarray(np.uint32((1 << SPAWN_ROW) - 1) >> risen.view(np.uint32))


def _clear(layer: SearchLayer, which: Array, full: Array, moves: Places, table: AttackTable) -> None:
    """Remove the full rows of these positions, in place, and cancel or send their attacks."""
    layer.boards[:, which] = left = without_rows(layer.boards.take(which, axis=1), full)
    lines, chain, combo = np.bitwise_count(full), layer.chain[which], layer.combo[which]
    dug = np.bitwise_count(full & ((ONE << layer.garbage[which].view(np.uint32)) - ONE))
    is_perfect = (np.bitwise_or.reduce(left) == 0) & (layer.risen[which] == 0)
    clears = lines, moves.spin[which], combo, chain, is_perfect, dug > 0, moves.piece[which] == ord("T")
    attack, keeps_chain = _outcomes(clears, table)
    cancelled = np.minimum(attack, layer.threat[which])
    layer.chain[which], layer.combo[which] = (chain + 1) * keeps_chain, combo + 1
    layer.garbage[which] -= dug
    layer.lines[which] += lines
    layer.threat[which] -= cancelled
    layer.sent[which] += attack - cancelled
    layer.earned[which] += attack - _LINE_PRICE * lines


@cache
def _known_outcomes(table: AttackTable) -> Array:
    """Return a table with room for the outcome of every kind of clear. One not yet met holds -1."""
    return np.full((2, np.prod(_CLEAR_LIMITS)), -1, np.int16)


def _outcomes(clears: tuple[Array, ...], table: AttackTable) -> Array:
    """Return each clear's attack and whether it keeps back-to-back. Ask the rules once per kind."""
    known, kinds = _known_outcomes(table), np.ravel_multi_index(clears, _CLEAR_LIMITS, "clip")
    for kind in set(kinds[known[0, kinds] < 0].tolist()):
        lines, spin, combo, chain, perfect, digs, is_t = map(int, np.unravel_index(kind, _CLEAR_LIMITS))
        clear = ClearInfo(lines, SPINS[spin], combo, chain, bool(perfect), bool(digs), "T" if is_t else "I")
        known[:, kind] = sum(table.attacks(clear)), table.is_difficult(clear)
    return known[:, kinds]
