import pytest

from tests.support import run, tap
from tetris import Button, new_game


@pytest.mark.parametrize(("height", "over"), [(20, False), (21, True)])
def test_a_new_piece_that_overlaps_the_stack_ends_the_game(height, over):
    assert new_game("sprint", board=["....X....."] * height, queue="T").state()["over"] is over


def test_a_lock_above_the_well_is_survived_if_it_clears():
    game = new_game("sprint", board=["XXX....XXX"] + ["XXXXXXXXX."] * 20, queue="IO")
    tap(game, Button.HARD_DROP)
    assert (game.state()["lines"], game.state()["over"]) == (1, False)


@pytest.mark.parametrize(("height", "over"), [(39, False), (40, True)])
def test_garbage_may_fill_the_field_to_its_last_row(height, over):
    game = new_game("survival", board=["X........."] * height)
    run(game, 8 * 60)
    assert game.state()["over"] is over


def test_the_classic_entry_delay_is_at_most_18_ticks():
    piece = {"state": "0", "cells": [[0, 18], [0, 19], [1, 18], [1, 19]]}
    game = new_game("classic", board=["X........."] * 18, queue="O", piece=piece)
    run(game, 96 + 48 + 17)
    assert game.state()["piece"] is None
    game.update()
    assert game.state()["piece"]
