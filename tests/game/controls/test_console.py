from tests.support import bottom, left, run, tap
from tetris import Button, new_game
from tetris.engine.commands import Charge


def test_a_press_waits_for_the_tick_even_if_it_is_shorter():
    game = new_game("classic", queue="T")
    tap(game, Button.RIGHT)
    assert left(game) == 4
    game.update()
    assert left(game) == 5


def test_holding_down_stops_a_shift():
    game = new_game("classic", queue="T")
    game.press(Button.DOWN)
    tap(game, Button.RIGHT)
    game.update()
    assert left(game) == 4


def test_down_ends_the_hang_of_the_first_piece():
    game = new_game("classic", queue="T")
    tap(game, Button.DOWN)
    run(game, 48)
    assert bottom(game) == 17


def test_a_fresh_press_wins_over_a_held_direction():
    game = new_game("classic", queue="T")
    game.press(Button.RIGHT)
    game.update()
    game.press(Button.LEFT)
    game.update()
    assert left(game) == 4


def test_a_charged_direction_shifts_at_once_and_again_after_6_ticks():
    game = new_game("classic", queue="T")
    game.press(Button.LEFT)
    game.apply(Charge())
    run(game, 6)
    assert left(game) == 3
    game.update()
    assert left(game) == 2
