import pytest

from tests.support import only, tap
from tetris import Button, new_game
from tetris.engine.events import Cleared


@pytest.mark.parametrize(("below", "rows_left"), [(1, 2), (2, 0)])
def test_three_panels_in_a_column_vanish_and_two_stay(below, rows_left):
    game = new_game("panels", board=["....1..."] * below, queue="1")
    tap(game, Button.HARD_DROP)
    assert game.state()["board"] == ["....1..."] * rows_left


def test_grey_is_no_colour():
    game = new_game("panels", board=["XXX....."], queue="1")
    tap(game, Button.HARD_DROP)
    assert game.state()["board"] == ["XXX.1..."]


def test_a_row_on_top_of_the_garbage_is_not_garbage():
    game = new_game("dig", seed=1, board=["XXX....XXX"], queue="I")
    # Wherever the top hole is, a flat I bridges it.
    (clear,) = only(Cleared, tap(game, Button.HARD_DROP))
    assert (list(clear.rows), clear.garbage) == ([10], 0)
