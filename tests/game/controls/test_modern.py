from tests.support import UPRIGHT_I, WELL, bottom, left, run, tap
from tetris import Button, new_game


def test_by_default_repeats_start_after_167_ms_and_come_every_33():
    game, columns = new_game("sprint", queue="O"), []
    game.press(Button.RIGHT)
    for ticks in (10, 1, 1, 2):  # 166.7, 183.3, 200 and 233.3 ms.
        run(game, ticks)
        columns.append(left(game))
    assert columns == [5, 6, 7, 8]


def test_the_newer_direction_wins_and_the_older_charges_meanwhile():
    game = new_game("sprint", queue="O")
    game.press(Button.LEFT)
    game.press(Button.RIGHT)
    run(game, 30)
    assert left(game) == 8
    game.release(Button.RIGHT)
    game.update()
    assert left(game) == 7


def test_soft_drop_is_20_times_as_fast_until_it_is_released():
    game = new_game("sprint", queue="O")
    game.press(Button.DOWN)
    run(game, 30)
    assert bottom(game) == 9
    game.release(Button.DOWN)
    run(game, 30)
    assert bottom(game) == 9


def test_a_turn_pressed_during_the_wait_applies_to_one_piece_only():
    game = new_game("marathon", board=[WELL], queue="ITT", piece=UPRIGHT_I)
    tap(game, Button.HARD_DROP, Button.ROTATE_CW)
    run(game, 18)
    assert game.state()["piece"]["state"] == "R"
    tap(game, Button.HARD_DROP)
    assert game.state()["piece"]["state"] == "0"


def test_a_released_shift_does_not_tuck_a_gliding_shape():
    game = new_game("glide", board=["XXXX......"] * 3 + ["XX........"] * 2 + ["XXXX......"] * 15, queue="O")
    tap(game, Button.LEFT)
    run(game, 5 * 60)
    assert (left(game), bottom(game)) == (4, 14)
