"""Every place where a piece can come to rest, by a flood fill of all its positions at once.

A position is the bit of the bottom left corner of the piece's bounding box.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot import bitboard
from tetris.bot.bitboard import BELOW, HEIGHT, STRIDE, WIDTH, bits
from tetris.engine.events import Cell, Spin
from tetris.rules.notation import read_board
from tetris.rules.options import shorten
from tetris.rules.rotation import TETROMINOES
from tetris.rules.ruleset import Ruleset
from tetris.rules.shapes import Shape
from tetris.rules.spins import FIFTH_OFFSET, t_spin

_RULES = Ruleset("placements")
# With this many clear rows over the stack, a piece can reach any position there.
_ROOM_TO_TURN = 4


class _Pattern(NamedTuple):
    """One state of a shape."""

    cells: int
    offsets: tuple[int, ...]
    turns: tuple[tuple[int, tuple[int, ...]], ...]
    """For each quarter turn: the next state, and how far each kick moves the position."""


def _patterns(shape: Shape) -> list[_Pattern]:
    patterns = []
    for state, form in enumerate(shape.forms):
        turns = []
        for target in ((state + 1) % 4, (state - 1) % 4):
            turned = shape.forms[target]
            moved = (turned.bottom - form.bottom) * STRIDE + turned.left - form.left
            turns.append((target, tuple(moved + dy * STRIDE + dx for dx, dy in shape.kicks[state, target])))
        cells = form.at(-form.left, -form.bottom)
        patterns.append(
            _Pattern(bitboard.from_cells(cells), tuple(y * STRIDE + x for x, y in cells), tuple(turns))
        )
    return patterns


SHAPES = {shape.name: shape for shape in TETROMINOES}
_PATTERNS = {shape.name: _patterns(shape) for shape in TETROMINOES}


def resting_places(board: int, name: str, spins: bool = True) -> dict[int, Spin]:
    """The cells of each place, with the best spin that gets a piece there.

    Without `spins`, a stack with no overhang is answered by dropping alone, which is quicker.
    """
    patterns, stack = _PATTERNS[name], bitboard.height(board)
    open_sky = stack + _ROOM_TO_TURN < _RULES.spawn.row
    empty = BELOW[min(HEIGHT, stack + 6 if open_sky else max(stack, _RULES.spawn.row) + 7)] & ~board
    free = [empty >> a & empty >> b & empty >> c & empty >> d for _, (a, b, c, d), _ in patterns]
    turned_in, kicked_far = [0] * 4, [0] * 4
    if open_sky and not spins and bitboard.under_cover(board) == board:
        reached = free
    else:
        reached = [room & ~BELOW[stack] for room in free] if open_sky else [_spawn(name, free[0]), 0, 0, 0]
        _flood(patterns, free, reached, turned_in, kicked_far)

    places: dict[int, Spin] = {}
    for state, pattern in enumerate(patterns):
        resting = reached[state] & ~(free[state] << STRIDE)
        for position in bits(resting):
            places[pattern.cells * position] = Spin.NONE
        if name == "T":
            for position in bits(resting & turned_in[state] & _cornered(board, state)):
                places[pattern.cells * position] = _spin(
                    board, state, position, bool(position & kicked_far[state])
                )
    return places


def _spawn(name: str, free: int) -> int:
    form = SHAPES[name].forms[0]
    position = 1 << _RULES.spawn.row * STRIDE + (WIDTH - form.width) // 2 & free
    return position >> STRIDE & free or position


def _flood(
    patterns: list[_Pattern], free: list[int], reached: list[int], turned_in: list[int], kicked_far: list[int]
) -> None:
    """Grow `reached` until no shift, fall or turn adds to it."""
    pending = [state for state in range(4) if reached[state]]
    while pending:
        state = pending.pop()
        room, area, before = free[state], reached[state], 0
        while area != before:
            before = area
            area |= (area >> STRIDE | area << 1 | area >> 1) & room
            area |= area >> STRIDE & room
        reached[state] = area
        for target, kicks in patterns[state].turns:
            waiting, arrived = area, 0
            for attempt, kick in enumerate(kicks):  # Each position takes the first kick that fits.
                landed = (waiting << kick if kick >= 0 else waiting >> -kick) & free[target]
                waiting ^= landed >> kick if kick >= 0 else landed << -kick
                arrived |= landed
                if attempt == FIFTH_OFFSET:
                    kicked_far[target] |= landed
            turned_in[target] |= arrived
            if arrived & ~reached[target]:
                reached[target] |= arrived
                if target not in pending:
                    pending.append(target)


def _cornered(board: int, state: int) -> int:
    """The positions of a T with three corners filled, walls and floor included."""
    form = SHAPES["T"].forms[state]
    solid = ~((BELOW[HEIGHT] & ~board) << form.bottom * STRIDE + form.left)
    a, b, c, d = solid, solid >> 2, solid >> 2 * STRIDE, solid >> 2 * STRIDE + 2
    return a & b & (c | d) | c & d & (a | b)


def _spin(board: int, state: int, position: int, far_kick: bool) -> Spin:
    def filled(x: int, y: int) -> bool:
        return not 0 <= x < WIDTH or y < 0 or bool(board >> y * STRIDE + x & 1)

    form, (y, x) = SHAPES["T"].forms[state], divmod(position.bit_length() - 1, STRIDE)
    return t_spin(filled, x - form.left, y - form.bottom, state, far_kick)


def placements(board: Sequence[str], name: str) -> list[list[Cell]]:
    """Every resting place that a tetromino reaches from its spawn by shifts, quarter turns and soft drop.

    The board is as for `new_game`. Places that cover the same cells count once.
    """
    if not isinstance(name, str) or name not in SHAPES:
        raise ValueError(f"name must be one of {', '.join(SHAPES)}, not {shorten(name)}")
    rows = read_board(board, _RULES)
    filled = bitboard.from_cells(
        (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."
    )
    return sorted(map(bitboard.to_cells, resting_places(filled, name)))
