"""Telling a T-spin from a mini and from an ordinary lock."""

from collections.abc import Callable

from tetris.engine.events import Spin

# The corners of the T's matrix, clockwise. In state n, its nub lies between corners n and n + 1.
_CORNERS = ((0, 2), (2, 2), (2, 0), (0, 0))
FIFTH_OFFSET = 4


def t_spin(filled: Callable[[int, int], bool], x: int, y: int, state: int, far_kick: bool) -> Spin:
    """Judge a T whose last action was a turn. `far_kick`: a quarter turn used its fifth offset."""
    corners = [filled(x + dx, y + dy) for dx, dy in _CORNERS]
    if sum(corners) < 3:
        return Spin.NONE
    return Spin.FULL if far_kick or (corners[state] and corners[(state + 1) % 4]) else Spin.MINI
