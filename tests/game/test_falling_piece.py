import pytest

from tests.support import FLOOR_T, bottom, cells, run, tap
from tetris import Button, new_game
from tetris.game.rules.rotation import SuperRotation
from tetris.game.rules.shapes import TETROMINOES


@pytest.mark.parametrize("level", [1, 2, 5, 9, 12])
def test_gravity_follows_the_curve(level):
    game = new_game("marathon", level=level, queue="T")
    ticks_a_row = 60 * (0.8 - 0.007 * (level - 1)) ** (level - 1)
    ticks = round(10.5 * ticks_a_row)
    run(game, ticks)
    assert bottom(game) == 19 - int(ticks / ticks_a_row)


def test_shifts_and_turns_never_delay_gravity():
    game = new_game("sprint", queue="T")
    for _ in range(120):
        tap(game, Button.LEFT, Button.ROTATE_CW, Button.RIGHT, Button.ROTATE_CCW)
        game.update()
    assert bottom(game) == 17


def test_a_soft_dropped_piece_locks_30_ticks_after_contact():
    game = new_game("sprint", queue="T")
    game.press(Button.DOWN)
    while bottom(game):
        game.update()
    game.release(Button.DOWN)
    run(game, 29)
    assert game.tally.pieces == 0
    game.update()
    assert (game.tally.pieces, game.tally.score) == (1, 19)


def test_sliding_over_a_ledge_locks_once_the_resets_are_spent():
    game = new_game(
        "sprint",
        board=["XXXX......"],
        queue="T",
        piece={"state": "0", "cells": [[3, 1], [4, 1], [5, 1], [4, 2]]},
    )
    moves = 0
    while not game.tally.pieces:
        tap(game, Button.LEFT if moves % 2 else Button.RIGHT)
        moves += 1
        game.update()
    assert moves == 16  # The fifteenth leaves it in the air.


def test_a_new_lowest_row_refills_the_resets():
    game = new_game(
        "sprint",
        board=["XXXX......"],
        queue="T",
        piece={"state": "0", "cells": [[3, 1], [4, 1], [5, 1], [4, 2]]},
    )
    tap(game, *[Button.LEFT, Button.RIGHT] * 7, Button.RIGHT)
    run(game, 80)
    assert (game.tally.pieces, bottom(game)) == (0, 0)


def test_an_i_kicks_off_the_wall():
    game = new_game("sprint", queue="I", piece={"state": "R", "cells": [[0, y] for y in range(4, 8)]})
    tap(game, Button.ROTATE_CCW)
    assert cells(game) == [(x, 6) for x in range(4)]


def test_a_half_turn_kicks_up_off_the_floor():
    game = new_game("sprint", queue="T", piece=FLOOR_T)
    tap(game, Button.ROTATE_180)
    assert cells(game) == [(3, 1), (4, 0), (4, 1), (5, 1)]


@pytest.mark.parametrize("shape", TETROMINOES, ids=lambda shape: shape.name)
def test_each_quarter_turn_has_the_opposite_kicks_of_its_reverse(shape):
    for start in range(4):
        end = (start + 1) % 4
        assert SuperRotation().kicks(shape, start, end) == tuple(
            (-x, -y) for x, y in SuperRotation().kicks(shape, end, start)
        )
