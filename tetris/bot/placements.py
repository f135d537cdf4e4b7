"""Find every place where a piece can come to rest, by a flood fill of all its positions at once.

A position is the bit of the bottom left corner of the piece's bounding box.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tetris.bot import bitboard
from tetris.bot.bitboard import BELOW, HEIGHT, STRIDE, WIDTH, bits, offset
from tetris.engine.clears import Spin
from tetris.engine.events import Cell
from tetris.game.formats.notation import read_board
from tetris.game.rules.options import shorten
from tetris.game.rules.rotation import Rotation, SuperRotationPlus
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.shapes import TETROMINOES
from tetris.game.rules.spins import FIFTH_KICK, Turn, is_far_kick

_RULES = Ruleset()
_SPAWN_ROW = _RULES.spawning.row(_RULES.field)
# With this many clear rows over the stack, a piece can reach any position there.
_ROOM_TO_TURN = 4


class _Pattern(NamedTuple):
    """A pattern is one rotation state of a shape, in bitboard form."""

    cells: int
    offsets: tuple[int, ...]
    turns: tuple[tuple[int, tuple[int, ...]], ...]
    """Each turn lists the next state, and how far each kick moves the position."""


def turns_for(rotation: Rotation) -> tuple[int, ...]:
    """Return the turns that the bot uses, in quarters clockwise. It makes half turns only under SRS+."""
    return (1, 3, 2) if isinstance(rotation, SuperRotationPlus) else (1, 3)


@cache
def _patterns(name: str, rotation: Rotation) -> list[_Pattern]:
    shape = SHAPES[name]
    patterns = []
    for state, form in enumerate(shape.forms):
        turns = []
        for target in ((state + quarters) % 4 for quarters in turns_for(rotation)):
            turned = shape.forms[target]
            moved = offset(turned.left - form.left, turned.bottom - form.bottom)
            kicks = rotation.kicks(shape, state, target)
            turns.append((target, tuple(moved + offset(dx, dy) for dx, dy in kicks)))
        cells = form.at(-form.left, -form.bottom)
        patterns.append(
            _Pattern(bitboard.from_cells(cells), tuple(offset(x, y) for x, y in cells), tuple(turns))
        )
    return patterns


SHAPES = {shape.name: shape for shape in TETROMINOES}


def resting_places(board: int, name: str, rules: Ruleset = _RULES, thorough: bool = True) -> dict[int, Spin]:
    """Map the cells of each resting place to the best spin that gets the piece there.

    Unless `thorough`, only straight drops are tried on a stack with no overhang, which is quicker.
    """
    patterns, stack = _patterns(name, rules.rotation), bitboard.height(board)
    is_stack_low = stack + _ROOM_TO_TURN < _SPAWN_ROW
    ceiling = stack + 6 if is_stack_low else max(stack, _SPAWN_ROW) + 7
    empty = BELOW[min(HEIGHT, ceiling)] & ~board
    # For each state, find the positions at which all four of its cells are empty.
    free = [(empty >> a) & (empty >> b) & (empty >> c) & (empty >> d) for _, (a, b, c, d), _ in patterns]
    turned_in, kicked_far = [0] * 4, [0] * 4
    if is_stack_low and not thorough and bitboard.fill_down(board) == board:
        reached = free
    else:
        reached = (
            [room & ~BELOW[stack] for room in free] if is_stack_low else [_spawn(name, free[0]), 0, 0, 0]
        )
        _flood(patterns, free, reached, turned_in, kicked_far)

    places: dict[int, Spin] = {}
    spun: dict[int, Spin] = {}
    for state, pattern in enumerate(patterns):
        resting = reached[state] & ~(free[state] << STRIDE)
        for position in bits(resting):
            places[pattern.cells * position] = Spin.NONE
        if name not in rules.spins.pieces or not (turned := resting & turned_in[state]):
            continue
        can_move = (free[state] >> STRIDE) | (free[state] << 1) | (free[state] >> 1)
        for position in bits(turned & (~can_move | (_cornered(board, state) if name == "T" else 0))):
            spun[pattern.cells * position] = _spin(
                board, name, state, position, bool(position & kicked_far[state]), rules
            )
    return places | spun


def _spawn(name: str, free: int) -> int:
    form = SHAPES[name].forms[0]
    position = (1 << offset((WIDTH - form.width) // 2, _SPAWN_ROW)) & free
    one_row_down = (position >> STRIDE) & free
    return one_row_down or position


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
            area |= ((area >> STRIDE) | (area << 1) | (area >> 1)) & room  # Move down, right and left.
            area |= (area >> STRIDE) & room
        reached[state] = area
        for target, kicks in patterns[state].turns:
            waiting, arrived = area, 0
            for attempt, kick in enumerate(kicks):  # Each position takes the first kick that fits.
                if kick >= 0:
                    landed = (waiting << kick) & free[target]
                    waiting ^= landed >> kick
                else:  # Python has no shift by a negative count.
                    landed = (waiting >> -kick) & free[target]
                    waiting ^= landed << -kick
                arrived |= landed
                if attempt == FIFTH_KICK and (target - state) % 2:
                    kicked_far[target] |= landed
            turned_in[target] |= arrived
            if arrived & ~reached[target]:
                reached[target] |= arrived
                if target not in pending:
                    pending.append(target)


def _cornered(board: int, state: int) -> int:
    """Return the positions at which a T has three corners filled, counting the walls and floor."""
    form = SHAPES["T"].forms[state]
    solid = ~((BELOW[HEIGHT] & ~board) << offset(form.left, form.bottom))
    a, b, c, d = (solid >> offset(x, y) for y in (0, 2) for x in (0, 2))
    both_lower, both_upper = a & b, c & d
    return (both_lower & (c | d)) | (both_upper & (a | b))


def _spin(board: int, name: str, state: int, position: int, fifth_offset: bool, rules: Ruleset) -> Spin:
    def filled(x: int, y: int) -> bool:
        return not 0 <= x < WIDTH or y < 0 or bool((board >> offset(x, y)) & 1)

    form, (y, x) = SHAPES[name].forms[state], divmod(position.bit_length() - 1, STRIDE)
    far_kick = fifth_offset and is_far_kick(rules.rotation, 1, FIFTH_KICK, state)
    return rules.spins.judge(Turn(SHAPES[name], form, x - form.left, y - form.bottom, far_kick), filled)


def placements(board: Sequence[str], name: str) -> list[list[Cell]]:
    """List every resting place that a tetromino reaches from spawn by shifts, quarter turns and soft drop.

    The board is as for `new_game`. Places that cover the same cells count once.
    """
    if not isinstance(name, str) or name not in SHAPES:
        raise ValueError(f"name must be one of {', '.join(SHAPES)}, not {shorten(name)}")
    return sorted(map(bitboard.to_cells, resting_places(bitboard_of(board), name)))


def bitboard_of(board: Sequence[str]) -> int:
    """Convert rows in the form that `new_game` takes. Raise ValueError if they are invalid."""
    rows = read_board(board, _RULES)
    return bitboard.from_cells(
        (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."
    )
