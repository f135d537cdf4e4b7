import pytest

from tests.support import FLOOR_T, bottom, run, tap
from tetris import Button, new_game
from tetris.engine.commands import Paint

FLOOR_O = {"state": "0", "cells": [[4, 0], [4, 1], [5, 0], [5, 1]]}


def ticks_to_lock(game):
    for ticks in range(1, 200):
        game.update()
        if game.state()["pieces"]:
            return ticks
    return None


@pytest.mark.parametrize("move", [Button.LEFT, Button.ROTATE_CW])
def test_a_shift_or_turn_restarts_the_timer(move):
    game = new_game("sprint", queue="O", piece=FLOOR_O)
    run(game, 20)
    tap(game, move)
    assert ticks_to_lock(game) == 30


def test_a_blocked_shift_does_not():
    game = new_game("sprint", board=["XXXX......"], queue="O", piece=FLOOR_O)
    run(game, 20)
    tap(game, Button.LEFT)
    assert ticks_to_lock(game) == 10


@pytest.mark.parametrize(("turns", "ticks"), [(14, 30), (15, 1)])
def test_turns_on_one_row_use_up_the_15_resets(turns, ticks):
    game = new_game("sprint", queue="O", piece=FLOOR_O)
    tap(game, *[Button.ROTATE_CW] * turns)
    assert ticks_to_lock(game) == ticks


def test_moves_before_touching_down_use_no_resets():
    beside_a_step = {"state": "0", "cells": [[4, 1], [4, 2], [5, 1], [5, 2]]}
    game = new_game("sprint", board=["XXXX......"], queue="O", piece=beside_a_step)
    tap(game, *[Button.ROTATE_CW] * 20, Button.LEFT)
    assert ticks_to_lock(game) == 30


def test_a_kick_to_a_new_lowest_row_refills_the_resets():
    board = [".X........", "..........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"]
    piece = {"state": "0", "cells": [[1, 3], [2, 3], [3, 3], [2, 4]]}
    game = new_game("sprint", board=board, queue="T", piece=piece)
    tap(game, *[Button.RIGHT, Button.LEFT] * 7, Button.ROTATE_CW)
    assert (bottom(game), ticks_to_lock(game)) == (0, 30)


def test_practice_without_gravity_locks_only_at_a_hard_drop():
    assert ticks_to_lock(new_game("practice", queue="T", piece=FLOOR_T)) is None
    assert ticks_to_lock(new_game("practice", queue="T", piece=FLOOR_T, gravity=True)) == 30


def test_the_timer_starts_afresh_after_a_fall():
    on_a_cell = {"state": "0", "cells": [[4, 1], [4, 2], [5, 1], [5, 2]]}
    game = new_game("practice", board=["....X....."], queue="O", piece=on_a_cell, gravity=True)
    run(game, 20)
    game.apply(Paint([(4, 0)], "."))
    assert ticks_to_lock(game) == 60 + 30
