import pytest

from tests.support import FLOOR_T, UPRIGHT_I, WELL, cells, left, only, play_tidily, run, tap
from tetris import Button, new_game
from tetris.engine.clears import LineClear, PerfectClear
from tetris.engine.events import Cleared
from tetris.game.rules.scoring import GuidelineScoring, ScoreContext

DROP_IN_WELL = (Button.ROTATE_CW, *[Button.RIGHT] * 4, Button.HARD_DROP)


def points(events):
    return [clear.points for clear in only(Cleared, events)]


@pytest.mark.parametrize(
    ("lines", "plain", "perfect"), [(1, 100, 800), (2, 300, 1200), (3, 500, 1800), (4, 800, 2000)]
)
def test_points_scale_with_lines_and_level(lines, plain, perfect):
    game = new_game("marathon", level=3, board=["X........."] + [WELL] * lines, queue="I", piece=UPRIGHT_I)
    assert points(tap(game, Button.HARD_DROP)) == [3 * plain]
    clear = Cleared(LineClear(lines), rows=range(lines), perfect=True)
    assert GuidelineScoring().points(lines, clear, ScoreContext()) == plain + perfect


def test_back_to_back_combo_and_perfect_clear_add_up():
    game = new_game("ultra", board=[WELL] * 8, queue="II")
    assert points(tap(game, *DROP_IN_WELL * 2)) == [800, 1200 + 50 + 3200]
    assert game.tally.clears == {LineClear(4): 2, PerfectClear(): 1}


def test_a_lock_without_a_clear_ends_a_combo_but_not_back_to_back():
    game = new_game("ultra", board=[WELL] * 8, queue="IOI")
    assert points(tap(game, *DROP_IN_WELL, Button.HARD_DROP, *DROP_IN_WELL)) == [800, 1200]


@pytest.mark.parametrize(
    ("board", "state", "at", "turn", "kind", "score"),
    [
        (
            ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"],
            "R",
            [[4, 0], [4, 1], [4, 2], [5, 1]],
            Button.ROTATE_CW,
            "T-spin Double",
            1200,
        ),
        (
            ["XXXX......", "XXX...XXX.", "XXXX.XXXXX"],
            "R",
            [[4, 0], [4, 1], [4, 2], [5, 1]],
            Button.ROTATE_CW,
            "T-spin Single",
            800,
        ),
        (
            ["XXXX......", "XXX...XXX.", "XXXX.XXXX."],
            "R",
            [[4, 0], [4, 1], [4, 2], [5, 1]],
            Button.ROTATE_CW,
            "T-spin",
            400,
        ),
        ([".XXXXXXXXX"], "0", [[0, 1], [1, 1], [2, 1], [1, 2]], Button.ROTATE_CW, "Mini T-spin Single", 200),
        (
            ["X.........", "..........", ".XXXXXXXXX", "..XXXXXXXX", ".XXXXXXXXX"],
            "0",
            [[0, 3], [1, 3], [2, 3], [1, 4]],
            Button.ROTATE_CW,
            "T-spin Triple",
            1600,
        ),
    ],
)
def test_t_spins(board, state, at, turn, kind, score):
    game = new_game("ultra", board=board, queue="T", piece={"state": state, "cells": at})
    (clear,) = only(Cleared, tap(game, turn, Button.HARD_DROP))
    assert (clear.kind.title, game.tally.score) == (kind, score)


def test_a_t_that_falls_after_its_turn_is_no_spin():
    game = new_game("ultra", board=[".XXXXXXXXX"], queue="T")
    events = tap(game, Button.ROTATE_CW, *[Button.LEFT] * 4, Button.HARD_DROP)
    assert [clear.kind.title for clear in only(Cleared, events)] == ["Single"]


def test_drop_then_left_in_one_frame_moves_the_next_piece():
    game = new_game("sprint", queue="OO")
    tap(game, Button.HARD_DROP, Button.LEFT)
    assert (game.state()["board"], left(game)) == (["....OO...."] * 2, 3)


def test_hold_then_turn_turns_the_incoming_piece_once_and_hold_is_once_per_lock():
    game = new_game("sprint", queue="OTL")
    tap(game, Button.HOLD, Button.ROTATE_CW, Button.HOLD)
    game.update()
    state = game.state()
    assert (state["hold"], state["piece"]["name"], state["piece"]["state"]) == ("O", "T", "R")


def test_presses_during_the_wait_apply_to_the_new_piece():
    game = new_game("marathon", board=[WELL], queue="ITL", piece=UPRIGHT_I)
    tap(game, Button.HARD_DROP, Button.ROTATE_CCW, Button.HOLD)
    run(game, 17)
    assert game.state()["piece"] is None
    game.update()
    assert (game.hold.shape.name, game.piece.shape.name, game.state()["piece"]["state"]) == ("T", "L", "L")


def test_an_early_hold_is_dropped_if_it_would_end_the_game():
    board = ["...X......"] * 21 + [WELL]
    game = new_game("marathon", board=board, queue="IOT", piece=UPRIGHT_I)
    tap(game, Button.HARD_DROP, Button.HOLD)
    run(game, 18)
    assert (game.over, game.piece.shape.name, game.hold.shape) == (False, "O", None)


@pytest.mark.parametrize(("guard", "wait", "pieces"), [(True, 6, 1), (True, 7, 2), (False, 0, 2)])
def test_the_drop_guard(guard, wait, pieces):
    game = new_game("sprint", queue="T", piece=FLOOR_T, drop_guard=guard)
    run(game, 30 + wait)
    tap(game, Button.HARD_DROP)
    assert game.tally.pieces == pieces


def test_a_piece_that_locks_above_the_well_ends_the_game():
    game = new_game("sprint", board=["XXXXX....."] * 20, queue="OO")
    tap(game, *[Button.LEFT] * 4)
    assert cells(game)[0] == (0, 20)
    tap(game, Button.HARD_DROP)
    assert (game.over, game.won) == (True, False)


@pytest.mark.parametrize(("mode", "lines", "level"), [("marathon", 150, 16), ("sprint", 40, 1)])
def test_a_mode_is_won_at_its_goal(mode, lines, level):
    game = new_game(mode, seed=1)
    play_tidily(game, 1000)
    assert game.won
    assert (game.tally.lines // 10 * 10, game.tally.level) == (lines, level)


def test_endless_marathon_goes_on_and_a_high_start_level_waits_for_its_lines():
    game = new_game("marathon", seed=1, level=15, endless=True)
    play_tidily(game, 300)
    assert game.tally.level == 15
    play_tidily(game, 100)
    assert (game.over, game.tally.level) == (False, 16)


def test_ultra_stops_after_two_minutes():
    game = new_game("ultra", queue="I" * 20)
    run(game, 8000)
    assert (game.won, game.tick) == (True, 7200)
