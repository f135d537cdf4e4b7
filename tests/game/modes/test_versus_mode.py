from types import SimpleNamespace

import pytest

from tests.support import tap
from tetris import Button
from tetris.engine.game import Ending
from tetris.game.modes.setup import Setup


@pytest.mark.parametrize(
    ("sent", "ending"),
    [((5, 10), Ending.NARROWLY_LOST), ((4, 10), Ending.LOST), ((0, 0), Ending.LOST)],
)
def test_a_loss_is_narrow_if_the_player_sent_half_as_much(sent, ending):
    setup = Setup.checked("versus", 1, {"opponent": "human"})
    game = setup.start()
    while not game.over:
        tap(game, Button.HARD_DROP)
        game.update()
    game.totals = lambda player: SimpleNamespace(wins=0, attack=sent[player])
    assert setup.mode.ending_of(game) is ending
