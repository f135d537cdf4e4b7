import pytest

from tetris.bot.api import openers, tree_of
from tetris.game.formats import fumen
from tetris.game.formats.fumen import FumenPage
from tetris.training.repertoire.fumens import drawings_in, read_stages


def fumen_of(stage):
    return fumen.encode([row.upper() for row in stage.rows])


def test_a_fumen_becomes_a_variant_or_a_continuation_by_its_grey_cells():
    first, other = openers()["hachispin"].variants
    stages = []
    for stage in (first, first.then[0], other):
        _, stages = read_stages(f"see {fumen_of(stage)}", stages)
    assert tree_of(stages) == (first._replace(then=first.then[:1]), other._replace(then=()))
    assert all(stage.spun for stage in stages)


def test_a_continuation_may_keep_the_colours_of_the_bag_before():
    _, stages = read_stages(fumen.encode(["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]), [])
    later = ["IIII....OO", "IIII....OO", "LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]
    (variant,) = tree_of(read_stages(fumen.encode(later), stages)[1])
    assert sorted(piece.name for piece in variant.then[0].target.pieces) == list("IIO")


def test_the_pages_of_a_fumen_are_drawn_across_its_clears():
    field = "XXXXXX...." + "." * 10
    pages = [
        FumenPage(field, "I", [(x, 0) for x in range(6, 10)], "", None, True),
        FumenPage(field, "T", [(4, 5), (5, 5), (6, 5), (5, 6)], "", None, locks=False),
        FumenPage("", "O", [(0, 0), (0, 1), (1, 0), (1, 1)], "", None, True),
    ]
    assert drawings_in(pages) == [["oo........", "oo........", "XXXXXXiiii"]]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "fumen not found"),
        (fumen.encode(["TT........"]), "not whole pieces"),
        (fumen.encode(["IIII......", "." * 10]), "in any order"),
        (fumen.encode(["XXIIII...."]), "grey cells"),
        (fumen.encode(["XX........"]), "no coloured pieces"),
        (fumen.encode(["IIII......"]), "new to this opener"),
    ],
)
def test_a_fumen_that_adds_nothing_buildable_is_refused(text, why):
    _, stages = read_stages(fumen.encode(["IIII......"]), [])
    with pytest.raises(ValueError, match=why):
        read_stages(text, stages)
