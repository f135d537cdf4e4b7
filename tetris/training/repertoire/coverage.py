"""Work out exactly which of the 5,040 first bags build an opener, with the hold.

A set of bags is an integer with one bit for each order, so that every order is searched at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, reduce
from itertools import permutations
from math import factorial
from operator import or_

from tetris.bot.api import Opener, Stage, Target, build_order
from tetris.training.exercises.bags import BAG

ORDERS = factorial(len(BAG))
_EVERY_BAG = (1 << ORDERS) - 1


@cache
def _bags_with(early: str, late: str) -> int:
    """Return the bags in which one piece comes before another."""
    bits = ("1" if bag.index(early) < bag.index(late) else "0" for bag in permutations(BAG))
    return int("".join(bits)[::-1], 2)


@cache
def _bags_offering(name: str, unplaced: str) -> int:
    """Return the bags in which a piece can go next, since at most one unplaced piece comes before it."""
    one_before = two_before = 0
    for other in unplaced.replace(name, ""):
        two_before |= one_before & _bags_with(other, name)
        one_before |= _bags_with(other, name)
    return _EVERY_BAG ^ two_before


def bags_building(form: Target) -> int:
    """Return the bags that build a form. One that runs into the second bag needs six pieces of the first."""
    reached, covered = {(form, BAG): _EVERY_BAG}, 0
    while reached:
        later: dict[tuple[Target, str], int] = defaultdict(int)
        for ((site, pieces), unplaced), bags in reached.items():
            if not pieces or len(unplaced) == 1:
                covered |= bags if build_order(site, pieces, None) is not None else 0
                continue
            for piece in pieces:
                if piece.name in unplaced and not piece.must_wait_for(pieces) and site.can_place(piece):
                    left = Target(site.with_piece(piece), tuple(each for each in pieces if each != piece))
                    later[left, unplaced.replace(piece.name, "")] |= bags & _bags_offering(
                        piece.name, unplaced
                    )
        reached = later
    return covered


def union(sets_of_bags: Iterable[int]) -> int:
    return reduce(or_, sets_of_bags, 0)


def bags_for_stage(stage: Stage) -> int:
    return union(map(bags_building, stage.forms))


def bags_for_opener(opener: Opener) -> int:
    """Return the first bags that build any variant of the opener, on either side."""
    if not opener.starts_a_game:
        return 0
    return union(map(bags_for_stage, (*opener.variants, *opener.mirror().variants)))


class Coverage:
    """A coverage counts the first bags that a repertoire builds, and those that another opener would add."""

    def __init__(self, bags_by_name: Mapping[str, int], chosen: Iterable[str]) -> None:
        self._bags_by_name = bags_by_name
        self._covered = union(bags_by_name[name] for name in chosen)

    @property
    def count(self) -> int:
        return self._covered.bit_count()

    def count_of(self, name: str) -> int:
        return self._bags_by_name[name].bit_count()

    def gain_from(self, name: str) -> int:
        return (self._bags_by_name[name] & ~self._covered).bit_count()

    @property
    def best_addition(self) -> str | None:
        """Name the opener that would add most, or the earliest of equals. Return None if none adds any."""
        best = max(self._bags_by_name, key=self.gain_from)
        return best if self.gain_from(best) else None
