import pytest

from tests.support import UPRIGHT_I, WELL, bottom, cells, left, only, run, tap
from tetris import Button, new_game
from tetris.engine.events import Cue


def depth(game):
    return (19 - bottom(game)) * 20 + game.state()["piece"]["offset"]


@pytest.mark.parametrize("steps", [-1, 0, 1, 5])
def test_no_remainder_is_lost(steps):
    game = new_game("glide", queue="T")
    tap(game, *[Button.FASTER] * steps, *[Button.SLOWER] * -steps)
    for tick in range(1, 300):
        game.update()
        assert depth(game) == tick * (100 + 50 * steps) // 300


def test_speed_has_limits():
    game = new_game("glide")
    tap(game, *[Button.FASTER] * 50)
    assert game.state()["speed"] == 2000
    tap(game, *[Button.SLOWER] * 50)
    assert game.state()["speed"] == 50


@pytest.mark.parametrize(("lines", "points"), [(1, 100), (2, 300), (3, 500), (4, 800)])
def test_points_follow_the_lowest_speed_and_ten_lines_add_speed(lines, points):
    game = new_game("glide", board=[WELL] * lines, queue="I", piece=UPRIGHT_I)
    game.tally.lines = 9
    tap(game, Button.SLOWER, Button.FASTER, Button.FASTER, Button.HARD_DROP)
    assert (game.tally.score, game.tally.level, game.state()["speed"]) == (points // 2, 2, 200)


def test_between_rows_a_shift_needs_both():
    game = new_game("glide", board=["XXXX......"] * 19, queue="O")
    run(game, 10)
    tap(game, Button.LEFT)
    assert left(game) == 4


@pytest.mark.parametrize("faster", [0, 3, 38])
def test_a_held_shift_tucks_into_a_gap_at_any_speed(faster):
    board = ["XXXX......"] * 12 + ["XX........"] * 2 + ["XXXX......"] * 5
    game = new_game("glide", board=board, queue="O")
    tap(game, *[Button.FASTER] * faster)
    run(game, 4)
    game.press(Button.LEFT)
    events = []
    while not game.tally.pieces:
        events += game.update()
    assert game.state()["board"][12:14] == ["XXOO......"] * 2
    assert Cue.LANDED in only(Cue, events)


def test_any_shape_turns_in_its_square_and_kicks_sideways():
    game = new_game("glide", shapes=["XXX"])
    assert cells(game) == [(3, 19), (4, 19), (5, 19)]
    tap(game, Button.ROTATE_CW, *[Button.LEFT] * 5, Button.ROTATE_CW)
    assert cells(game) == [(0, 19), (1, 19), (2, 19)]


def test_options():
    state = new_game("glide", rows=15, previews=0).state()
    assert (len(state["board"]), state["next"]) == (15, [])
    assert all("." in row and "X" in row for row in state["board"])
    for shapes in ([], ["XXXXX"], ["."], ["X./X"], "X", [3]):
        with pytest.raises(ValueError, match="shapes"):
            new_game("glide", shapes=shapes)
