from collections import Counter
from itertools import pairwise

import pytest

from tests.support import UPRIGHT_I, WELL, bottom, cells, left, only, run, tap
from tetris import Button, new_game
from tetris.engine.commands import Resume
from tetris.engine.events import Promoted
from tetris.game.mechanics.grades import GRADES
from tetris.ui.style.style import style_for

FOUR_READY = ["X........."] + [WELL] * 4


def master(**arguments):
    return new_game("master", **{"seed": 1} | arguments)


def ticks_until(game, condition):
    start = game.tick
    while not condition():
        game.update()
        assert game.tick < start + 3000
    return game.tick - start


def lock(game):
    game.press(Button.DOWN)
    ticks_until(game, lambda: not game.piece.active)
    game.release(Button.DOWN)


def next_piece(game):
    return ticks_until(game, lambda: game.piece.active or game.over)


@pytest.mark.parametrize(("name", "x"), [("I", 3), ("O", 4), ("T", 3), ("S", 3)])
def test_spawn(name, x):
    game = master(queue=name)
    assert (left(game), max(y for _, y in cells(game))) == (x, 19)


@pytest.mark.parametrize(("level", "ticks"), [(0, 64), (100, 4), (200, 64), (251, 1)])
def test_gravity_by_level(level, ticks):
    game = master(level=level, queue="O", piece={"state": "0", "cells": [[4, 9], [4, 10], [5, 9], [5, 10]]})
    assert ticks_until(game, lambda: bottom(game) < 9) == ticks


def test_the_lock_entry_and_clear_delays():
    game = master(level=500, queue="OO")
    assert (bottom(game), ticks_until(game, lambda: not game.piece.active), next_piece(game)) == (0, 30, 30)
    game = master(board=FOUR_READY, queue="I", piece=UPRIGHT_I)
    lock(game)
    assert next_piece(game) == 71


def test_only_a_fall_restarts_the_lock_delay():
    game = master(level=500, board=["....XX...."], queue="O")
    run(game, 20)
    for _ in range(2):
        tap(game, Button.LEFT)
        run(game, 1)
    assert (bottom(game), ticks_until(game, lambda: not game.piece.active)) == (0, 30)


def test_auto_shift_waits_15_ticks_and_keeps_its_charge():
    game = master(queue="OO")
    game.press(Button.LEFT)
    assert [ticks_until(game, lambda x=x: left(game) == x) for x in (3, 2, 1)] == [1, 15, 1]
    game.release(Button.LEFT)
    lock(game)
    game.press(Button.RIGHT)
    next_piece(game)
    assert (left(game), run(game, 2) and left(game)) == (4, 6)


def test_down_falls_a_row_a_tick_locks_on_landing_and_yields_to_a_direction():
    game = master(queue="O")
    game.press(Button.DOWN)
    game.press(Button.LEFT)
    assert (run(game, 5) and bottom(game)) == 18
    game.release(Button.LEFT)
    assert ticks_until(game, lambda: not game.piece.active) == 18


@pytest.mark.parametrize(
    ("buttons", "state"), [([Button.ROTATE_CW], "R"), ([Button.ROTATE_CW, Button.ROTATE_CCW], "L"), ([], "0")]
)
def test_initial_turn(buttons, state):
    game, counted_down = master(queue="OT"), master(queue="T")
    lock(game)
    for button in buttons:
        game.press(button)
    next_piece(game)
    counted_down.apply(Resume(buttons))
    assert [each.state()["piece"]["state"] for each in (game, counted_down)] == [state] * 2


def test_an_initial_turn_can_save_the_game():
    board = [".....X...."] * 20
    for turns, over in ((False, True), (True, False)):
        game = master(
            board=board, queue="OT", piece={"state": "0", "cells": [[0, 0], [0, 1], [1, 0], [1, 1]]}
        )
        lock(game)
        game.press(Button.ROTATE_CW) if turns else None
        next_piece(game)
        assert game.over is over


@pytest.mark.parametrize(
    ("top_row", "turned"), [("....X.....", False), ("...X......", True)], ids=["middle", "side"]
)
def test_the_centre_column_stops_a_kick(top_row, turned):
    piece = {"state": "0", "cells": [[3, 0], [3, 1], [4, 1], [5, 1]]}
    game = master(board=[top_row, "." * 10, "." * 10], queue="L", piece=piece)
    tap(game, Button.ROTATE_CW)
    game.update()
    assert (game.piece.state == 1) is turned


def test_the_i_never_kicks():
    game = master(queue="I", piece={"state": "R", "cells": [[0, y] for y in range(5, 9)]})
    tap(game, Button.ROTATE_CW)
    game.update()
    assert game.piece.state == 1


def test_dealing():
    assert {master(seed=seed).piece.shape.name for seed in range(60)} == set("IJLT")
    generator = master().generator
    names = [generator.next_piece().name for _ in range(30_000)]
    assert 0.020 < sum(a == b for a, b in pairwise(names)) / len(names) < 0.028
    assert min(Counter(names).values()) > 4000


@pytest.mark.parametrize(("level", "after"), [(0, 1), (98, 99), (99, 99), (899, 899), (997, 998), (998, 998)])
def test_a_piece_adds_a_level_but_at_the_stops(level, after):
    game = master(level=level, queue="O")
    lock(game)
    next_piece(game)
    assert game.tally.level == after


def test_a_clear_passes_the_stop_and_takes_a_section_time_and_the_ghost():
    game = master(level=99, board=FOUR_READY, queue="I", piece=UPRIGHT_I)
    assert game.piece.shows_ghost
    lock(game)
    next_piece(game)
    assert (game.tally.level, game.result().splits, game.piece.shows_ghost) == (104, (1,), False)


def test_points_for_soft_drop_and_combo():
    piece = {"state": "R", "cells": [[9, y] for y in range(5, 9)]}
    game = master(level=100, board=["X.........", *["XXXX..XXX."] * 2, *[WELL] * 4], queue="IO", piece=piece)
    lock(game)
    assert game.tally.score == 868
    game.board.paint([(9, 0), (9, 1)], "X")
    next_piece(game)
    ticks_until(game, lambda: not game.piece.active)
    assert game.tally.score == 868 + 486


def test_an_emptied_field_earns_four_times():
    game = master(level=100, board=[WELL] * 4, queue="I", piece=UPRIGHT_I)
    assert (only(Promoted, run(game, 30)), game.tally.score) == ([Promoted("5")], 4 * 728)


def clear_at(game, level, score, tick):
    game.set_level(level - 1)
    game.tally.score, game.tick = score, tick - 1
    game.board.load([WELL, "X........."])
    game.piece.place(game.rules.dealing.shapes[0], 1, 7, 0)
    lock(game)


@pytest.mark.parametrize(
    ("at_300", "at_999", "grade"),
    [
        ((12_000, 15_300), (126_000, 48_600), "GM"),
        ((12_000, 15_301), (126_000, 48_600), "S9"),
        ((11_000, 15_300), (126_000, 48_600), "S9"),
        ((12_000, 15_300), (126_000, 48_601), "S9"),
        ((12_000, 15_300), (125_000, 48_600), "S9"),
    ],
)
def test_gm_needs_all_three_tests(at_300, at_999, grade):
    game = master()
    for test in ((300, *at_300), (500, 40_000, 27_000), (999, *at_999)):
        clear_at(game, *test)
    assert (game.won, game.tally.level, game.state()["grade"], GRADES[game.result().tally]) == (
        True,
        999,
        grade,
        grade,
    )


def test_its_own_colours():
    theme = style_for()
    arcade = {letter: theme.look(f"tile.{letter}", "arcade") for letter in "TISZO"}
    assert arcade == {own: theme.look(f"tile.{usual}") for own, usual in zip("TISZO", "IZTSO", strict=True)}
