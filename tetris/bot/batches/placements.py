"""Find where a piece can go on many boards at once: drops, one-step tucks and spins.

A lane is one state of the piece at one x. Its positions are bits, one for each height of the piece's bottom.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from tetris.bot.batches.boards import HEIGHT, ONE, Array, heights, lowest_bit
from tetris.bot.bitboard import WIDTH
from tetris.bot.placements import SHAPES, turns_for
from tetris.engine.clears import Spin
from tetris.game.rules.rotation import Rotation
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.spins import AllMiniPlus, AllSpins

SPINS = (Spin.NONE, Spin.MINI, Spin.FULL)
_IN_BOUNDS = np.uint32((1 << (HEIGHT - 3)) - 1)  # At these positions every piece is below HEIGHT.
_ALL = ~np.uint32(0)
_TURNS_IN_A_ROW = 2
_MOST_COVERED = 2  # A piece may leave this many empty cells between itself and the column tops below it.
_T_CORNERS = ((0, 2), (2, 2), (2, 0), (0, 0))  # A T in state n faces corners n and n + 1.


class Places(NamedTuple):
    """Places list the resting places of a piece, each with the index of its board."""

    parent: Array
    cells: Array
    """The cells of each place are stored as a board."""
    spin: Array
    """Each spin is an index into SPINS."""
    piece: Array
    """Each piece is its letter's code."""

    def only(self, chosen: Array) -> "Places":
        return Places(*(each.take(chosen, axis=-1) for each in self))


class _Lanes:
    """Lanes hold the lookup tables for every rotation state and column of one piece."""

    def __init__(self, name: str) -> None:
        forms = SHAPES[name].forms
        shapes = [frozenset(form.at(-form.left, -form.bottom)) for form in forms]
        states = [state for state, cells in enumerate(shapes) if cells not in shapes[:state]]
        self.places = [(state, x) for state in states for x in range(WIDTH + 1 - forms[state].width)]
        cells = np.array([[(x + dx, dy) for dx, dy in shapes[state]] for state, x in self.places]).T
        self.columns, self.rows = cells[0], cells[1, :, :, None].astype(np.uint32)
        self.boards = np.zeros((WIDTH, len(self.places)), np.uint32)
        np.bitwise_or.at(self.boards, (self.columns, np.arange(len(self.places))), ONE << self.rows[:, :, 0])
        underside = np.array(
            [[(x, y - 1) not in shapes[state] for x, y in shapes[state]] for state, _ in self.places]
        ).T
        # `underside` is 1 for each cell with no other cell of the piece below it, and `widths` counts them.
        # `slack` is _MOST_COVERED less the sum of their heights above the bottom of the piece.
        self.underside = underside.astype(np.uint32)[:, :, None]
        self.widths = self.underside.sum(axis=0, dtype=np.uint32)
        self.slack = np.uint32(_MOST_COVERED) - (self.rows * self.underside).sum(axis=0, dtype=np.uint32)
        self.left, self.right = (
            np.array([_lane(self.places, state, x + direction) for state, x in self.places])
            for direction in (-1, 1)
        )
        self.copies = len(forms) // len(states)
        """This many states cover the same cells. They share a lane, but kick differently."""


def _lane(lanes: list[tuple[int, int]], state: int, x: int) -> int:
    """Return a lane's index, or one past the last if the piece would leave the well."""
    return lanes.index((state, x)) if (state, x) in lanes else len(lanes)


def _beside(positions: Array, lanes: _Lanes) -> Array:
    """Return the positions that are one column from any of these."""
    walled = np.concatenate([positions, np.zeros_like(positions[:1])])
    return np.asarray(walled[lanes.left] | walled[lanes.right])


_lanes = cache(_Lanes)


def places(boards: Array, name: str, rules: Ruleset) -> Places:
    lanes = _lanes(name)
    blocked = np.bitwise_or.reduce(boards[lanes.columns] >> lanes.rows)
    free, above_stack = ~blocked & _IN_BOUNDS, (_ALL << heights(blocked)) & _IN_BOUNDS
    supported = (blocked << 1) | ONE
    reached = (above_stack | _beside(above_stack, lanes)) & free
    resting = reached & supported & _not_wasteful(boards, lanes)
    spins = None
    if name in rules.spins.pieces and name != "O":
        spins = _spin_places(boards, name, free, rules) & (supported & free)
        some = np.flatnonzero(spins.any(axis=(0, 1)))
        if len(some):
            spins[:, :, some] &= _turned_into(name, reached[:, some], free[:, some], rules.rotation)
        resting |= spins[0] | spins[1]
    where, position = _each_bit(resting.ravel())
    lane, parent = np.divmod(where, boards.shape[1])
    spin = np.zeros(len(where), np.int32)
    if spins is not None:
        spin += (spins[0].ravel()[where] & position > 0) + np.where(spins[1].ravel()[where] & position, 2, 0)
    return Places(parent, lanes.boards.take(lane, axis=1) * position, spin, np.full_like(spin, ord(name)))


def _not_wasteful(boards: Array, lanes: _Lanes) -> Array:
    """Return the heights at which a piece covers few empty cells. Other moves are not worth scoring."""
    ground = heights(boards)[lanes.columns] * lanes.underside
    highest = (ground.sum(axis=0, dtype=np.uint32) + lanes.slack) // lanes.widths
    return np.asarray((np.uint32(2) << highest) - ONE)


def _each_bit(values: Array) -> tuple[Array, Array]:
    """Split the values into single bits. Return the index of each bit's value, and the bits."""
    indices, bits, index = [], [], np.arange(len(values))
    while True:
        left = np.flatnonzero(values)
        index, values = index[left], values[left]
        indices.append(index)
        bits.append(lowest_bit(values))
        values = values ^ bits[-1]
        if not values.any():
            return np.concatenate(indices), np.concatenate(bits)


class _LaneKick(NamedTuple):
    """A kick is one attempt at a turn from every lane, for each direction of turning."""

    target: Array
    """This is the lane reached, or one past the last lane if the piece would leave the well."""
    source: Array
    """This is the inverse of `target`."""
    up: Array
    down: Array


@cache
def _kicks(name: str, rotation: Rotation) -> list[_LaneKick]:
    shape, turns = SHAPES[name], turns_for(rotation)
    lanes = [(state, x) for state, form in enumerate(shape.forms) for x in range(WIDTH + 1 - form.width)]
    count, tries = len(lanes), []
    for quarters in turns:
        for state, x in lanes:
            turned = (state + quarters) % 4
            before, after = shape.forms[state], shape.forms[turned]
            left, rise = x + after.left - before.left, after.bottom - before.bottom
            offsets = rotation.kicks(shape, state, turned)
            tries.append([(_lane(lanes, turned, left + dx), rise + dy) for dx, dy in offsets])
    kicks, every = [], np.arange(len(tries))
    for attempt in range(max(map(len, tries))):
        target, rise = np.array([each[attempt] if attempt < len(each) else (count, 0) for each in tries]).T
        source = np.full((len(turns), count + 1), len(tries))
        source[every // count, target] = every
        up, down = (np.maximum(0, each).astype(np.uint32)[:, None] for each in (rise, -rise))
        kicks.append(_LaneKick(target, source[:, :count], up, down))
    return kicks


@cache
def _t_corners() -> tuple[Array, Array]:
    """Return the columns and rows of each lane's corners, front pair first. The wall and floor are at 0."""
    forms = SHAPES["T"].forms
    corners = np.array(
        [
            [
                (x + dx - forms[state].left + 1, dy - forms[state].bottom + 1)
                for dx, dy in _T_CORNERS[state:] + _T_CORNERS[:state]
            ]
            for state, x in _lanes("T").places
        ]
    ).T
    return corners[0], corners[1, :, :, None].astype(np.uint32)


def _spin_places(boards: Array, name: str, free: Array, rules: Ruleset) -> Array:
    """Return the positions at which a resting piece that had turned makes a mini spin, and a full spin."""
    spins = np.zeros((2, *free.shape), np.uint32)
    if name == "T":
        wall, (columns, rows) = np.full_like(boards[:1], _ALL), _t_corners()
        front_a, front_b, back_a, back_b = np.concatenate([wall, (boards << 1) | ONE, wall])[columns] >> rows
        spins[0], spins[1] = (front_a ^ front_b) & back_a & back_b, front_a & front_b & (back_a | back_b)
    if isinstance(rules.spins, AllMiniPlus if name == "T" else AllSpins):
        immobile = ~(_beside(free, _lanes(name)) | (free >> 1)) & (_IN_BOUNDS >> 1)
        spins[SPINS.index(rules.spins.when_immobile) - 1] |= immobile & ~spins[1]
    return spins


def _turned_into(name: str, reached: Array, free: Array, rotation: Rotation) -> Array:
    """Return the positions that a piece can turn into."""
    copies, kicks, directions = _lanes(name).copies, _kicks(name, rotation), len(turns_for(rotation))
    reached, free = np.concatenate([reached] * copies), np.concatenate([free] * copies)
    nowhere = np.zeros_like(free[:1])
    room, turned_in = np.concatenate([free, nowhere]), np.zeros_like(free)
    fitting = [(room[kick.target] << kick.down) >> kick.up for kick in kicks]
    for _ in range(_TURNS_IN_A_ROW):
        waiting = np.concatenate([reached] * directions)
        for kick, fits in zip(kicks, fitting, strict=True):  # The first kick that fits wins.
            landed = waiting & fits
            waiting ^= landed
            arrived = np.concatenate([(landed << kick.up) >> kick.down, nowhere])[kick.source]
            turned_in |= np.bitwise_or.reduce(arrived)
        reached = turned_in | ((turned_in >> 1) & free)
    return np.asarray(np.bitwise_or.reduce(turned_in.reshape(copies, -1, free.shape[1])))
