import pytest

from tests.support import WELL, bottom, run, tap
from tetris import Button, new_game
from tetris.game.rules.falling import ROW, LinearGravity, ModernGravity


@pytest.mark.parametrize("level", [1, 10, 15, 16, 19, 20, 21, 99])
def test_modern_gravity_rises_until_level_20(level):
    steps = min(level, 20) - 1
    assert ROW / ModernGravity().at(level) / 60 == pytest.approx((0.8 - 0.007 * steps) ** steps)


@pytest.mark.parametrize(("level", "ms"), [(1, 500), (11, 250), (41, 100)])
def test_panels_fall_faster_with_each_level(level, ms):
    assert ROW / LinearGravity().at(level) / 60 == pytest.approx(ms / 1000)


def test_a_new_level_brings_its_gravity():
    game = new_game("marathon", board=["XXXXXXXXXX"] * 10 + [WELL], queue="OO")
    tap(game, Button.HARD_DROP)
    run(game, 18 + 47)  # A row takes 0.793 s, or 47.6 ticks.
    assert (game.state()["level"], bottom(game)) == (2, 19)
    game.update()
    assert bottom(game) == 18
