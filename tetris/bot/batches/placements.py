"""Where a piece can go, on many boards: drops, tucks one step sideways, and a T's spins.

A lane is one state of the piece at one x. Its positions are bits, one for each height of the piece's bottom.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from tetris.bot.batches.boards import HEIGHT, ONE, Array, heights, lowest_bit
from tetris.bot.bitboard import WIDTH
from tetris.bot.placements import SHAPES
from tetris.engine.clears import Spin
from tetris.game.rules.rotation import Rotation
from tetris.game.rules.ruleset import Ruleset

SPINS = (Spin.NONE, Spin.MINI, Spin.FULL)
_ROOM = np.uint32((1 << (HEIGHT - 3)) - 1)  # Positions at which any piece is below HEIGHT.
_ALL = ~np.uint32(0)
_TURNS_IN_A_ROW = 2
_MOST_COVERED = 2
_T_CORNERS = ((0, 2), (2, 2), (2, 0), (0, 0))  # Clockwise, so that in state n it faces n and n + 1.


class Places(NamedTuple):
    parent: Array
    cells: Array
    """As boards."""
    spin: Array
    """By its index in SPINS."""


class _Lanes:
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
        self.underside = underside.astype(np.uint32)[:, :, None]
        self.widths = self.underside.sum(axis=0, dtype=np.uint32)
        self.slack = np.uint32(_MOST_COVERED) - (self.rows * self.underside).sum(axis=0, dtype=np.uint32)
        self.left, self.right = (
            np.array([self.index(state, x + way, lane) for lane, (state, x) in enumerate(self.places)])
            for way in (-1, 1)
        )

    def index(self, state: int, x: int, otherwise: int) -> int:
        return self.places.index((state, x)) if (state, x) in self.places else otherwise


_lanes = cache(_Lanes)


def places(boards: Array, name: str, rules: Ruleset) -> Places:
    lanes = _lanes(name)
    blocked = np.bitwise_or.reduce(boards[lanes.columns] >> lanes.rows)
    free, sky = ~blocked & _ROOM, (_ALL << heights(blocked)) & _ROOM
    supported = (blocked << 1) | ONE
    reached = (sky | sky[lanes.left] | sky[lanes.right]) & free
    resting, mini, full = reached & supported, None, None
    resting &= _not_wasteful(boards, lanes)
    if name == "T" and name in rules.spins.pieces:
        mini, full = (each & supported for each in _t_spins(boards, reached, free, rules.rotation))
        resting |= mini | full
    where, position = _each_bit(resting.ravel())
    lane, parent = np.divmod(where, boards.shape[1])
    spin = np.zeros(len(where), np.int32)
    if mini is not None and full is not None:
        spin += (mini.ravel()[where] & position > 0) + 2 * (full.ravel()[where] & position > 0)
    return Places(parent, lanes.boards.take(lane, axis=1) * position, spin)


def _not_wasteful(boards: Array, lanes: _Lanes) -> Array:
    """The heights at which a piece leaves few cells empty beneath it. Other moves are not worth judging."""
    ground = heights(boards)[lanes.columns] * lanes.underside
    highest = (ground.sum(axis=0, dtype=np.uint32) + lanes.slack) // lanes.widths
    return np.asarray((np.uint32(2) << highest) - ONE)


def _each_bit(values: Array) -> tuple[Array, Array]:
    """The index of the value that has it, and the bit alone."""
    indices, bits, index = [], [], np.arange(len(values))
    while True:
        left = np.flatnonzero(values)
        index, values = index[left], values[left]
        indices.append(index)
        bits.append(lowest_bit(values))
        values = values ^ bits[-1]
        if not values.any():
            return np.concatenate(indices), np.concatenate(bits)


class _Kick(NamedTuple):
    """One try at a turn, from every lane: clockwise, and then all of them again the other way."""

    target: Array
    """One past the last lane, if it would leave the well."""
    source: Array
    """The same, backwards."""
    up: Array
    down: Array


@cache
def _t_kicks(rotation: Rotation) -> list[_Kick]:
    lanes, shape = _lanes("T"), SHAPES["T"]
    count = len(lanes.places)
    tries = []
    for way in (1, -1):
        for state, x in lanes.places:
            turned = (state + way) % 4
            before, after = shape.forms[state], shape.forms[turned]
            tries.append(
                [
                    (
                        lanes.index(turned, x + after.left - before.left + dx, count),
                        after.bottom - before.bottom + dy,
                    )
                    for dx, dy in rotation.kicks(shape, state, turned)
                ]
            )
    kicks = []
    for attempt in range(max(map(len, tries))):
        target, rise = np.array([each[attempt] if attempt < len(each) else (count, 0) for each in tries]).T
        source = np.full((2, count + 1), 2 * count)
        source[np.arange(2 * count) // count, target] = np.arange(2 * count)
        up, down = (np.maximum(0, each).astype(np.uint32)[:, None] for each in (rise, -rise))
        kicks.append(_Kick(target, source[:, :count], up, down))
    return kicks


@cache
def _t_corners() -> tuple[Array, Array]:
    """For each lane, the front pair first: the column, counting the wall, and the row, counting the floor."""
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


def _t_spins(boards: Array, reached: Array, free: Array, rotation: Rotation) -> tuple[Array, Array]:
    """The positions of minis, and of full spins."""
    wall, (columns, rows) = np.full_like(boards[:1], _ALL), _t_corners()
    front_a, front_b, back_a, back_b = np.concatenate([wall, (boards << 1) | ONE, wall])[columns] >> rows
    full = front_a & front_b & (back_a | back_b)
    mini = (front_a ^ front_b) & back_a & back_b
    nowhere = np.zeros_like(free[:1])
    room, turned_in = np.concatenate([free, nowhere]), np.zeros_like(free)
    fitting = [(room[kick.target] << kick.down) >> kick.up for kick in _t_kicks(rotation)]
    for _ in range(_TURNS_IN_A_ROW):
        waiting = np.concatenate([reached, reached])
        for kick, fits in zip(_t_kicks(rotation), fitting, strict=True):  # Each takes the first that fits.
            landed = waiting & fits
            waiting ^= landed
            clockwise, other_way = np.concatenate([(landed << kick.up) >> kick.down, nowhere])[kick.source]
            turned_in |= clockwise | other_way
        reached = turned_in | ((turned_in >> 1) & free)
    return mini & turned_in, full & turned_in
