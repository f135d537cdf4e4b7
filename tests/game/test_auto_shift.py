from tests.support import left, run, tap
from tetris import Button, new_game


def test_repeats_carry_their_remainder():
    game, moved_at = new_game("sprint", queue="O", das_ms=100, arr_ms=25), []
    game.press(Button.RIGHT)
    for tick in range(1, 12):
        if game.update():
            moved_at.append(tick)
    assert moved_at == [6, 8, 9]


def test_a_tap_against_a_held_direction_steps_once_and_goes_back():
    game = new_game("sprint", queue="O")
    game.press(Button.RIGHT)
    run(game, 30)
    game.press(Button.LEFT)
    run(game, 3)
    assert left(game) == 7
    game.release(Button.LEFT)
    run(game, 2)
    assert left(game) == 8


def test_the_charge_lasts_from_piece_to_piece():
    game = new_game("sprint", queue="OO", arr_ms=0)
    game.press(Button.LEFT)
    run(game, 12)
    tap(game, Button.HARD_DROP)
    game.update()
    assert left(game) == 0


def test_a_soft_drop_shorter_than_a_tick_counts():
    game = new_game("sprint", queue="O", soft_drop="instant")
    tap(game, Button.DOWN)
    game.update()
    assert (game.tally.score, game.tally.pieces) == (19, 0)
