"""How fast pieces fall, as a distance per tick."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil

from tetris.engine.clock import TICKS_PER_SECOND

# One row, in units fine enough that falling needs integers only.
ROW = 600_000_000

Gravity = Callable[[int], int]

_MODERN = tuple(
    ceil(ROW / (TICKS_PER_SECOND * Fraction(800 - 7 * steps, 1000) ** steps)) for steps in range(20)
)


def modern_gravity(level: int) -> int:
    return _MODERN[min(level, len(_MODERN)) - 1]
