"""The Glicko-2 rating system, by Mark Glickman. The names of the Greek letters are those of his paper."""

from collections.abc import Callable, Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)
_TAU = 0.5
"""This limits how fast the volatility changes."""
_TOLERANCE = 1e-6
_WIDEST_DEVIATION = 350.0
_PROVISIONAL_DEVIATION = 110.0


class Rating(NamedTuple):
    """A rating estimates a strength, and says how unsure and how changeable that estimate is."""

    value: float = 1500.0
    deviation: float = _WIDEST_DEVIATION
    volatility: float = 0.06

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _PROVISIONAL_DEVIATION

    def rested(self, periods: float) -> "Rating":
        """Return the rating after some rating periods without a result, which make it less sure."""
        deviation = hypot(self.deviation, _SCALE * self.volatility * sqrt(periods))
        return self._replace(deviation=min(deviation, _WIDEST_DEVIATION))

    def after(self, results: Sequence[tuple["Rating", bool]]) -> "Rating":
        """Return the rating after one rating period. Each result is an opponent, and whether we won."""
        information = surprise = 0.0
        for opponent, won in results:
            weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
            expected = 1 / (1 + exp(weight * (opponent.value - self.value) / _SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (int(won) - expected)
        phi = self.deviation / _SCALE
        sigma = _next_volatility(self.volatility, phi**2 + 1 / information, surprise / information)
        phi = 1 / sqrt(1 / (phi**2 + sigma**2) + information)
        return Rating(self.value + _SCALE * phi**2 * surprise, min(_SCALE * phi, _WIDEST_DEVIATION), sigma)


def _next_volatility(sigma: float, variance: float, delta: float) -> float:
    start = log(sigma**2)

    def slope(x: float) -> float:
        total = variance + exp(x)
        return exp(x) * (delta**2 - total) / (2 * total**2) - (x - start) / _TAU**2

    if delta**2 > variance:
        end = log(delta**2 - variance)
    else:
        end = start - _TAU
        while slope(end) < 0:
            end -= _TAU
    return exp(_root(slope, start, end) / 2)


def _root(function: Callable[[float], float], a: float, b: float) -> float:
    """Find where the function is zero between `a` and `b`, by the Illinois algorithm."""
    at_a, at_b = function(a), function(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = function(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a
