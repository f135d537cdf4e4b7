from itertools import permutations

import pytest

from tetris.bot.api import Hand, build_order, openers
from tetris.training.exercises.bags import BAG
from tetris.training.repertoire.coverage import Coverage, bags_building, bags_for_opener, bags_for_stage

# These counts are from Ivan28283's opener database: a variant's bags on one side, and on either.
PUBLISHED = [
    ("tki-3", 0, 3108, 3360),
    ("tki-3", 1, 2184, 2728),
    ("tki-3", 2, 1680, 2468),
    ("tki-3", 3, 960, 1536),
    ("tki-3", 4, 1680, 2380),
    ("dt-cannon", 0, 4102, 4704),
    ("perfect-clear-opener", 0, 2450, 3036),
    ("perfect-clear-opener", 1, 4872, 5004),
    ("grace-system", 0, 1160, 1160),
    ("grace-system", 1, 3472, 3472),
    ("mko-stacking", 0, 2184, 2184),
    ("albatross-special", 0, 2324, 3612),
    ("hachispin", 0, 2184, 3416),
    ("gamushiro-stacking", 0, 3360, 5040),
    ("mountainous-stacking-2", 0, 3360, 5040),
    ("bt-cannon", 0, 4288, 5040),
    ("stsd-opener", 0, 5000, 5040),
    ("sdpc", 0, 3360, 3780),
    ("c-spin", 0, 4312, 5040),
    ("honey-cup", 0, 1680, 2688),
]


@pytest.mark.parametrize(("name", "variant", "one_side", "either_side"), PUBLISHED)
def test_the_coverage_is_as_published(name, variant, one_side, either_side):
    stage = openers()[name].variants[variant]
    usual, mirrored = bags_for_stage(stage), bags_for_stage(stage.mirror())
    assert (usual.bit_count(), (usual | mirrored).bit_count()) == (one_side, either_side)


def test_each_bag_agrees_with_the_solver():
    form = openers()["tki-3"].variants[0].target
    bags = enumerate(permutations(BAG))
    assert bags_building(form) == sum(1 << at for at, bag in bags if build_order(*form, Hand("".join(bag))))


def test_the_best_addition_adds_the_most_bags_that_are_not_covered():
    coverage = Coverage({"chosen": 0b00111, "large": 0b01111, "apart": 0b11000}, ["chosen"])
    assert (coverage.count, coverage.best_addition, coverage.gain_from("apart")) == (3, "apart", 2)
    assert Coverage({"all": 0b11, "some": 0b01}, ["all"]).best_addition is None
    assert bags_for_opener(openers()["dpc"]) == 0
