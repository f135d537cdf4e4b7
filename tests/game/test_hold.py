from tests.support import cells, tap
from tetris import Button, new_game


def test_after_a_lock_the_held_piece_comes_out_at_its_spawn():
    game = new_game("sprint", queue="TOLJ")
    tap(game, Button.ROTATE_CW, Button.LEFT, Button.HOLD, Button.HARD_DROP, Button.HOLD)
    assert cells(game) == [(3, 19), (4, 19), (4, 20), (5, 19)]
    assert (game.state()["hold"], game.state()["next"][0]) == ("L", "J")
