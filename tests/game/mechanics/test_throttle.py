from tests.support import WELL, tap
from tetris import Button, new_game


def test_a_higher_speed_pays_from_the_next_shape_on():
    game, scores = new_game("glide", board=[WELL] * 8, queue="II"), []
    tap(game, Button.FASTER, Button.FASTER)
    for _ in range(2):
        tap(game, Button.ROTATE_CW, *[Button.RIGHT] * 4, Button.HARD_DROP)
        scores.append(game.state()["score"])
    assert scores == [800, 800 + 1600]
