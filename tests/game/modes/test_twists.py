"""The rules and mechanics that set the newer modes apart."""

import pytest

from tests.support import UPRIGHT_I, WELL, Recorder, bottom, only, run, tap
from tetris import Button, new_game
from tetris.engine.events import Cleared
from tetris.game.modes.catalog import MODES

DROP = Button.HARD_DROP
T_SLOT = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]
SLOTTED_T = {"state": "R", "cells": [[4, 0], [4, 1], [4, 2], [5, 1]]}


def tiles_drawn(game):
    canvas = Recorder()
    game.draw(canvas)
    in_stack = [
        (x, y) for kind, what, x, y in canvas.calls if what.startswith("tile") and 0 <= x < 10 and y > -9
    ]
    return len(in_stack)


def test_in_zen_a_piece_waits_on_the_stack():
    game = new_game("zen")
    run(game, 4000)
    assert (bottom(game), game.tally.pieces) == (0, 0)


def test_invisible_hides_the_stack_until_the_end():
    game = new_game("invisible", queue="O" * 20)
    tap(game, DROP)
    assert (tiles_drawn(game), run(game, 12) is not None and tiles_drawn(game)) == (4, 0)
    while not game.over:
        tap(game, DROP)
    assert tiles_drawn(game) == 16


def test_fading_tiles_follow_a_clear_which_shows_the_stack():
    game = new_game("fading", board=["X.........", WELL], queue="I", piece=UPRIGHT_I)
    run(game, 1)
    tap(game, DROP)
    game.board.paint([(5, 0)], "X")  # One that it knows nothing of.
    assert tiles_drawn(game) == 5 + 4
    run(game, 80)
    assert tiles_drawn(game) == 4
    run(game, 281)
    assert tiles_drawn(game) == 0


def test_in_20g_a_piece_appears_on_the_stack():
    assert bottom(new_game("20g", board=["...XXXX..."] * 3, queue="I")) == 3


@pytest.mark.parametrize(
    ("mode", "start", "buttons", "verdict"),
    [
        ("tetrises", {"board": [WELL] * 3, "queue": "I", "piece": UPRIGHT_I}, [DROP], "Wrong clear"),
        ("tetrises", {"board": [WELL] * 4, "queue": "I", "piece": UPRIGHT_I}, [DROP], ""),
        ("t-spin-doubles", {"board": T_SLOT, "queue": "T", "piece": SLOTTED_T}, [Button.ROTATE_CW, DROP], ""),
        ("t-spin-doubles", {"board": T_SLOT, "queue": "T", "piece": SLOTTED_T}, [DROP], "Wrong clear"),
        ("faultless", {"queue": "O"}, [Button.LEFT, Button.RIGHT, DROP], "Finesse fault"),
        ("faultless", {"queue": "O"}, [Button.LEFT, DROP], ""),
        ("four-wide", {"queue": "IIO"}, [DROP, DROP], ""),
        ("four-wide", {"queue": "IO"}, [DROP, Button.LEFT, DROP], "Combo broken"),
        ("perfect-clears", {"queue": "OOO"}, [DROP] * 3, ""),
        ("perfect-clears", {"queue": "OOOO"}, [DROP] * 4, "Over the line"),
        ("perfect-clears", {"board": ["XXXX..XXXX"] * 2, "queue": "OOOO"}, [DROP] * 4, ""),
        (
            "perfect-clears",
            {"board": ["X.........", *["XXXX..XXXX"] * 2], "queue": "OOOO"},
            [DROP] * 4,
            "Over the line",
        ),
    ],
)
def test_demands(mode, start, buttons, verdict):
    game = new_game(mode, **start)
    tap(game, *buttons)
    assert (game.over, game.verdict) == (bool(verdict), verdict)


def test_in_cascade_a_patch_falls_into_a_hole_and_chains():
    game = new_game(
        "cascade",
        board=[".SS.......", WELL, "X..XXXXXXX"],
        queue="I",
        piece={"state": "R", "cells": [[9, y] for y in range(1, 5)]},
    )
    clears = only(Cleared, tap(game, DROP) + run(game, 47))
    assert [(clear.step, clear.points) for clear in clears] == [(1, 100), (2, 400)]
    assert (game.state()["board"], game.piece.active, game.tally.best_chain) == ([".........I"] * 3, False, 2)
    assert run(game, 1) is not None and game.piece.active


def test_hooked_patches_fall_together():
    board = ["JJJ.......", "JSS.......", "JJJ.......", WELL]
    game = new_game("cascade", board=board, queue="I", piece=UPRIGHT_I)
    tap(game, DROP)
    assert [row[:3] for row in game.state()["board"]] == ["JJJ", "JSS", "JJJ"]


def test_in_chains_a_turn_cycles_the_colours_and_slants_match():
    game = new_game("chains", board=[".3....", "34...."], seed=1)
    game.spawn(next(shape for shape in game.rules.dealing.shapes if shape.name == "753"))
    clears = only(Cleared, tap(game, Button.ROTATE_CW, DROP))
    assert [(sorted(clear.tiles), clear.points) for clear in clears] == [
        ([(0, 0, "3"), (1, 1, "3"), (2, 2, "3")], 30)
    ]
    assert game.state()["board"] == ["..7...", ".45..."]


def test_in_chains_nearly_every_piece_mixes_its_colours():
    shapes = new_game("chains").rules.dealing.shapes
    assert sum(len(set(shape.name)) > 1 for shape in shapes) == len(shapes) - 6


def test_a_siege_grows_and_can_be_cancelled():
    game = new_game("siege", board=["X........."] + [WELL] * 4, queue="I", piece=UPRIGHT_I)
    game.piece.set_falling(False)
    assert [run(game, 600) and game.state()["incoming"] for _ in range(4)] == [2, 4, 6, 9]
    tap(game, DROP)
    assert game.state()["incoming"] == 5


def test_a_long_sprint_keeps_a_hundred_splits_and_its_own_table():
    game = new_game("sprint", lines=1000, queue="I" * 300)
    while not game.over:
        game.board.load([WELL] * 4)
        tap(game, Button.ROTATE_CW, *[Button.RIGHT] * 4, DROP)
    assert (game.won, game.tally.lines, len(game.result().splits)) == (True, 1000, 100)
    assert not MODES["sprint"].has_default_ranked_options({"lines": 1000, "rotation": "srs"})
