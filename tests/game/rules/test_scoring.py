import pytest

from tests.support import UPRIGHT_I, WELL, only, run, tap
from tetris import Button, new_game
from tetris.engine.clears import LineClear, Spin
from tetris.engine.events import Cleared
from tetris.game.rules.scoring import GuidelineScoring, ScoreContext

DROP_IN_WELL = (Button.ROTATE_CW, *[Button.RIGHT] * 4, Button.HARD_DROP)


def points(events):
    return [clear.points for clear in only(Cleared, events)]


def test_a_hard_drop_pays_2_a_row_whatever_the_level():
    game = new_game("marathon", level=5, queue="O")
    tap(game, Button.HARD_DROP)
    assert game.state()["score"] == 2 * 19


def test_combo_and_back_to_back_are_times_the_level():
    game, events = new_game("marathon", level=3, board=["X........."] + [WELL] * 12, queue="III"), []
    for _ in range(3):
        events += tap(game, *DROP_IN_WELL) + run(game, 18)
    assert points(events) == [3 * 800, 3 * (1200 + 50), 3 * (1200 + 100)]


def test_points_use_the_level_before_the_clear():
    game, events = new_game("marathon", board=["X........."] + [WELL] * 12, queue="III"), []
    for _ in range(3):
        events += tap(game, *DROP_IN_WELL) + run(game, 18)
    assert (points(events)[-1], game.state()["level"]) == (1200 + 100, 2)


def test_a_plain_clear_ends_back_to_back():
    game = new_game("ultra", board=["XXXXXXXX.."] * 2 + [WELL] * 8, queue="IOI")
    events = tap(game, *DROP_IN_WELL, *DROP_IN_WELL[1:], *DROP_IN_WELL)
    assert points(events) == [800, 300 + 50, 800 + 100 + 2000]


@pytest.mark.parametrize(("lines", "bonus"), [(1, 800), (2, 1200), (3, 1800), (4, 3200)])
def test_a_back_to_back_perfect_clear_is_worth_more_only_with_four_lines(lines, bonus):
    spin, own = (Spin.NONE, 800) if lines == 4 else (Spin.FULL, 400 + 400 * lines)
    clear = Cleared(LineClear(lines, spin), rows=range(lines), spin=spin, back_to_back=True, perfect=True)
    assert GuidelineScoring().points(lines, clear, ScoreContext()) == own * 1.5 + bonus


def test_more_than_four_lines_count_as_four():
    game = new_game("ultra", board=["X.........", "XXXXXXXXXX", *[WELL] * 4], queue="I", piece=UPRIGHT_I)
    (clear,) = only(Cleared, tap(game, Button.HARD_DROP))
    assert (clear.kind, clear.points) == (LineClear(4), 800)
