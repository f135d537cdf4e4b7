"""Sets of possible queues. A set is an integer with one bit for each queue, so one operation tests them all.

A stock, which says how many of each piece there are, is also an integer: the sum of each piece's `UNITS`.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations, product
from math import perm, prod
from typing import NamedTuple

from tetris.bot.placements import SHAPES
from tetris.bot.solving.building import Hand

_RADIX = 32
UNITS = {name: _RADIX**index for index, name in enumerate(SHAPES)}


class BagDraw(NamedTuple):
    """A bag draw takes some pieces from a bag, in any order, each with the same chance."""

    bag: str
    taken: int


def count_queues(draws: Sequence[BagDraw]) -> int:
    return prod(perm(len(draw.bag), draw.taken) for draw in draws)


def names_in(stock: int) -> str:
    return "".join(name * (stock // unit % _RADIX) for name, unit in UNITS.items())


class PossibleQueues:
    """The possible queues are a hand followed by every outcome of some draws.

    With a hold, an order can be played if, for each n, its first n pieces are among the queue's first n + 1.
    So only the stock that has been placed matters at each step, and `allowing` has the queues for each stock.
    """

    def __init__(self, hand: Hand, draws: Sequence[BagDraw]) -> None:
        outcomes = product(*(map("".join, permutations(draw.bag, draw.taken)) for draw in draws))
        queues = [hand.queue + "".join(parts) for parts in outcomes]
        self.every = (1 << len(queues)) - 1
        self.allowing: list[dict[int, int]] = [{0: self.every}]
        """For each number of pieces, this maps a stock of that size to the queues that can place it first."""
        starts = [{0: self.every}]
        for names in zip(*queues, strict=True):
            starts.append(_extended(starts[-1], "".join(names)))
        for size in range(1, len(starts)):
            has_spare = hand.has_hold and size + 1 < len(starts)
            self.allowing.append(_with_one_held(starts[size + 1]) if has_spare else starts[size])
        if hand.forced is not None:
            self.allowing[1] = {UNITS[hand.queue[hand.forced]]: self.every}


def _extended(starts: dict[int, int], names: str) -> dict[int, int]:
    """Add to each start of a queue its next piece. `names` has that piece for each queue."""
    longer: dict[int, int] = defaultdict(int)
    for name in set(names):
        digits = str.maketrans({each: "1" if each == name else "0" for each in UNITS})
        having = int(names[::-1].translate(digits), 2)
        for stock, queues in starts.items():
            if queues & having:
                longer[stock + UNITS[name]] |= queues & having
    return dict(sorted(longer.items()))


def _with_one_held(starts: dict[int, int]) -> dict[int, int]:
    placed: dict[int, int] = defaultdict(int)
    for stock, queues in starts.items():
        for name in dict.fromkeys(names_in(stock)):
            placed[stock - UNITS[name]] |= queues
    return dict(placed)
