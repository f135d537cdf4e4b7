"""How fast pieces fall, as a distance per tick."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil

from tetris.engine.clock import TICKS_PER_SECOND

# One row, in units fine enough that falling needs integers only.
ROW = 600_000_000
PIXELS_A_ROW = 20

Gravity = Callable[[int], int]

_MODERN = tuple(
    ceil(ROW / (TICKS_PER_SECOND * Fraction(800 - 7 * steps, 1000) ** steps)) for steps in range(20)
)


def modern_gravity(level: int) -> int:
    return _MODERN[min(level, len(_MODERN)) - 1]


_CLASSIC_TICKS_A_ROW = (48, 43, 38, 33, 28, 23, 18, 13, 8, 6, *[5] * 3, *[4] * 3, *[3] * 3, *[2] * 10, 1)


def classic_gravity(level: int) -> int:
    return ceil(Fraction(ROW, _CLASSIC_TICKS_A_ROW[min(level, len(_CLASSIC_TICKS_A_ROW) - 1)]))


def glide_gravity(speed: int) -> int:
    """Speed 100 is one row a second."""
    return ROW * speed // (100 * TICKS_PER_SECOND)


def panels_gravity(level: int) -> int:
    """One row every 5 / (level + 9) seconds."""
    return ROW * (level + 9) // (5 * TICKS_PER_SECOND)
