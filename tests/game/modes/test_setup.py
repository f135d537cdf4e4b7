import pytest

from tests.support import run, tap
from tetris import Button, new_game


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("mode", "nope"),
        ("mode", None),
        ("seed", "7"),
        ("seed", 2**70),
        ("level", 16),
        ("level", True),
        ("level", 2.0),
        ("board", ["XX"]),
        ("board", "XXXXXXXXX."),
        ("board", ["XXXX?XXXX."]),
        ("board", ["X........."] * 41),
        ("queue", "Q"),
        ("queue", 5),
        ("piece", {"state": "0"}),
        ("piece", {"state": "", "cells": [[3, 0], [4, 0], [5, 0], [4, 1]]}),
        ("piece", {"state": "0", "cells": [[0, 0]]}),
        ("piece", {"state": "0", "cells": [[-1, 0], [0, 0], [1, 0], [0, 1]]}),
        ("das_ms", -1),
        ("arr_ms", "fast"),
        ("soft_drop", 0),
        ("colour", "red"),
    ],
)
def test_a_wrong_argument_is_named(name, value):
    with pytest.raises(ValueError, match=name):
        new_game(**{"mode": "marathon", "queue": "T", name: value})


def test_a_wrong_button_or_player_is_named():
    with pytest.raises(ValueError, match="button"):
        new_game("sprint").press("left")
    with pytest.raises(ValueError, match="player"):
        new_game("sprint").press(Button.LEFT, player=1)


def test_pieces_come_in_bags_after_the_given_queue():
    game, dealt = new_game("sprint", seed=5, queue="TT"), ""
    for _ in range(16):
        dealt += game.piece.shape.name
        tap(game, Button.HARD_DROP)
        game.board.clear()
    assert (dealt[:2], sorted(dealt[2:9]), sorted(dealt[9:])) == ("TT", list("IJLOSTZ"), list("IJLOSTZ"))


def test_a_given_full_row_stays_until_the_next_lock():
    game = new_game("sprint", board=["XXXXXXXXXX"], queue="O")
    run(game, 5)
    assert game.tally.lines == 0
    tap(game, Button.HARD_DROP)
    assert game.tally.lines == 1
