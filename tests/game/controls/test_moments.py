"""Input acts in the order and at the moment that it came."""

import pytest

from tests.support import UPRIGHT_I, WELL, bottom, cells, left, run, tap
from tetris import Button, new_game
from tetris.engine.commands import Pause, Resume

LEFT, RIGHT, DOWN, DROP = Button.LEFT, Button.RIGHT, Button.DOWN, Button.HARD_DROP
CW, CCW, HALF, HOLD = Button.ROTATE_CW, Button.ROTATE_CCW, Button.ROTATE_180, Button.HOLD


def hold_for(game, button, ms, start=0):
    game.press(button, at=start)
    ticks, at = divmod(start + ms * 60, 1000)
    run(game, ticks)
    game.release(button, at=at)


def charged(queue, button=LEFT, **handling):
    game = new_game("sprint", queue=queue, **{"das_ms": 100, "arr_ms": 0} | handling)
    game.press(button)
    run(game, 7)
    return game


def between_pieces(**handling):
    game = new_game("marathon", board=[WELL], queue="ITL", piece=UPRIGHT_I, **handling)
    tap(game, DROP)
    return game


def name_and_state(game):
    piece = game.state()["piece"]
    return piece["name"] + piece["state"]


@pytest.mark.parametrize("das", [84, 90, 100])
@pytest.mark.parametrize("start", [0, 417, 999])
def test_das_is_exact_to_the_millisecond(das, start):
    columns = []
    for ms in (das - 1, das):
        game = new_game("sprint", queue="O", das_ms=das, arr_ms=0)
        hold_for(game, LEFT, ms, start)
        columns.append(left(game))
    assert columns == [3, 0]


def test_several_repeats_can_fall_within_a_tick():
    game = new_game("sprint", queue="O", das_ms=20, arr_ms=4)
    hold_for(game, RIGHT, 27)
    assert left(game) == 7


@pytest.mark.parametrize("at", [-1, 1000, 0.5, "1", None, False, 0.0])
@pytest.mark.parametrize("mode", ["sprint", "versus", "maze"])
def test_a_wrong_moment_is_named(mode, at):
    game = new_game(mode)
    for call in (game.press, game.release):
        with pytest.raises(ValueError, match="at must"):
            call(LEFT, at=at)


def test_at_arr_0_a_turn_and_a_drop_within_a_tick_land_at_the_wall():
    game = charged("I")
    tap(game, CW, DROP)
    assert game.state()["board"] == ["I........."] * 4


@pytest.mark.parametrize("button", [DROP, HOLD])
def test_at_arr_0_the_next_piece_is_at_the_wall_at_once(button):
    game = charged("OT")
    tap(game, button)
    assert (name_and_state(game), left(game)) == ("T0", 0)


def test_at_arr_0_a_piece_slides_under_a_roof_on_the_tick_that_it_falls_past_it():
    start = {"state": "0", "cells": [[4, 1], [4, 2], [5, 1], [5, 2]]}
    game = new_game(
        "sprint", board=["XXXX......", "..........", ".........."], queue="O", piece=start, arr_ms=0
    )
    game.press(LEFT)
    run(game, 60)
    assert cells(game)[0] == (0, 0)


def test_an_instant_soft_drop_comes_before_the_turn_that_follows_it():
    game = new_game("ultra", board=["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], queue="T", soft_drop="instant")
    tap(game, CW, DOWN, CW, DROP)
    assert (game.state()["last_lock"], game.tally.score) == ({"lines": 2, "spin": "full"}, 1200 + 18)


@pytest.mark.parametrize(("arr", "cell"), [(1, (2, 0)), (0, (0, 2))])
def test_a_held_instant_soft_drop_finds_the_first_gap_unless_arr_is_0(arr, cell):
    game = new_game("sprint", board=["XX..XXXXXX"] * 2, queue="O", das_ms=10, arr_ms=arr, soft_drop="instant")
    game.press(DOWN)
    assert bottom(game) == 2
    game.press(LEFT)
    game.update()
    assert cells(game)[0] == cell


@pytest.mark.parametrize("button", [CW, DROP, HOLD])
def test_the_cut_delay_holds_back_a_blocked_direction(button):
    game = charged("IO", das_cut_ms=45)
    tap(game, button)
    run(game, 2)
    game.release(CCW, at=699)
    assert left(game) > 0
    game.release(CCW, at=700)
    assert left(game) == 0


def test_the_cut_delay_leaves_a_direction_that_is_not_blocked():
    game = new_game("sprint", queue="T", das_ms=50, arr_ms=0, das_cut_ms=200)
    game.press(LEFT)
    tap(game, CW)
    run(game, 3)
    assert left(game) == 0


@pytest.mark.parametrize(("cancel", "ticks"), [(False, 0), (True, 6)])
def test_das_cancel_takes_the_charge_from_the_other_direction(cancel, ticks):
    game = charged("O", das_cancel=cancel)
    tap(game, RIGHT)
    start = game.tick
    while left(game):
        game.update()
    assert game.tick - start == ticks


@pytest.mark.parametrize(
    ("setting", "tapped", "held", "piece"),
    [
        ("tap", [CW], [], "TR"),
        ("tap", [CW, HALF], [], "TL"),
        ("tap", [CW, CCW], [], "T0"),
        ("tap", [CW, HOLD], [], "LR"),
        ("hold", [CW, HOLD], [], "T0"),
        ("hold", [], [CCW, HALF, HOLD], "LR"),
        ("off", [], [CW, HOLD], "T0"),
    ],
)
def test_initial_turn_and_hold(setting, tapped, held, piece):
    game = between_pieces(initial_turn=setting, initial_hold=setting)
    tap(game, *tapped)
    for button in held:
        game.press(button)
    run(game, 18)
    assert name_and_state(game) == piece


def test_a_turn_that_is_kept_down_acts_on_every_piece_only_if_set_to_hold():
    for setting, piece in (("hold", "LR"), ("tap", "L0")):
        game = new_game("sprint", queue="TJL", initial_turn=setting)
        game.press(CW)
        tap(game, DROP, DROP)
        assert name_and_state(game) == piece


def test_keys_down_as_a_countdown_ends_count_as_presses_between_pieces():
    game = new_game("sprint", queue="TL", arr_ms=0)
    game.apply(Resume([DROP, CW, HOLD, LEFT]))
    assert (name_and_state(game), left(game), game.tally.pieces) == ("LR", 0, 0)


def test_pressing_a_held_direction_again_after_a_pause_is_no_fault():
    game = new_game("sprint", queue="O")
    game.press(LEFT)
    game.apply(Pause())
    game.release(LEFT)
    hold_for(game, LEFT, 400)
    tap(game, DROP)
    assert (game.board.rows[0][:2], game.tally.faults) == ("OO", 0)


@pytest.mark.parametrize(
    ("presses", "faults"), [([HALF], 0), ([CW, CW], 0), ([CW, HALF, CCW], 1), ([HALF, CW], 1)]
)
def test_a_half_turn_costs_one_and_two_quarters_may_stand_for_it(presses, faults):
    game = new_game("sprint", queue="T")
    tap(game, *presses, DROP)
    assert game.tally.faults == faults


@pytest.mark.parametrize("held_for", [0, 16])
def test_in_classic_nothing_after_a_hard_drop_moves_the_piece(held_for):
    game = new_game("classic", queue="I", hard_drop=True)
    if held_for:
        game.press(RIGHT)
        run(game, held_for)
    ghost = left(game)
    tap(game, DROP, LEFT, CW)
    game.update()
    assert game.board.rows[0].index("IIII") == ghost
