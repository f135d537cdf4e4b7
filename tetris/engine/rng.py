"""Seeded random numbers that are the same on every version of Python, which `random` does not promise."""

from collections.abc import Iterable
from enum import IntEnum
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


class Stream(IntEnum):
    """Each use of random numbers has its own stream, so that one never disturbs another."""

    PIECES = 1
    GARBAGE = 2
    EFFECTS = 3
    MAZE = 4
    BOT = 5
    BOSS = 6
    PICTURE = 7
    PARTY = 8


def _mix(value: int) -> int:
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
    return value ^ (value >> 31)


class Rng:
    """This generates random numbers from a seed, by the SplitMix64 algorithm."""

    def __init__(self, seed: int, stream: Stream) -> None:
        self.state = _mix(_mix(seed & _MASK) ^ stream)

    def below(self, limit: int) -> int:
        self.state = (self.state + _GOLDEN_GAMMA) & _MASK
        return (_mix(self.state) * limit) >> 64

    def between(self, low: float, high: float) -> float:
        """Return a random float. Use this only for effects, because the rules must use integers."""
        return low + (high - low) * self.below(1 << 24) / (1 << 24)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
