"""In the pictures, T marks the piece in play."""

import pytest

from tests.support import WELL, only, run, tap
from tetris import Button, new_game
from tetris.engine.clears import LineClear, Spin
from tetris.engine.events import Cleared, FinesseFault

CW, CCW, DROP = Button.ROTATE_CW, Button.ROTATE_CCW, Button.HARD_DROP

# Both end pointing right in column 1, with the lower corner beside the nub empty.
FIFTH_KICK = [
    ".XT.......",
    ".TTT......",
    "X.XXXXXXXX",
    "X..XXXXXXX",
    "X..XXXXXXX",
]
FOURTH_OFFSET = [
    ".X........",
    "TTT.......",
    "XTXXXXXXXX",
    "X..XXXXXXX",
    "X..XXXXXXX",
]
UNDER_A_LEDGE = [
    "XT........",
    ".TT.......",
    "XTX.......",
]


def start(picture, state, mode="ultra", queue="T", **options):
    rows = enumerate(reversed(picture))
    at = [(x, y) for y, row in rows for x, mark in enumerate(row) if mark == "T"]
    board = [row.replace("T", ".") for row in picture]
    return new_game(mode, board=board, queue=queue, piece={"state": state, "cells": at}, **options)


def clears(events):
    return [(clear.kind, clear.points) for clear in only(Cleared, events)]


@pytest.mark.parametrize(("step", "turn"), [(1, CW), (-1, CCW)], ids=["as drawn", "mirrored"])
def test_the_fifth_offset_of_a_quarter_turn_makes_a_mini_full(step, turn):
    game = start([row[::step] for row in FIFTH_KICK], "0")
    assert clears(tap(game, turn, DROP)) == [(LineClear(2, Spin.FULL), 1200)]


def test_the_fourth_offset_leaves_it_a_mini_double():
    assert clears(tap(start(FOURTH_OFFSET, "2"), CCW, DROP)) == [(LineClear(2, Spin.MINI), 400)]


def test_a_mini_triple_is_worth_as_much_as_a_full_one():
    game = start([*FOURTH_OFFSET, "XXXXXXXXXX"], "2")
    assert clears(tap(game, CCW, DROP)) == [(LineClear(3, Spin.MINI), 1600)]


def test_the_fifth_offset_of_a_half_turn_leaves_it_a_mini():
    picture = [
        "..X.......",
        "..X.......",
        "XTX.......",
        "XTT.......",
        "XTX.......",
    ]
    game = start(picture, "R")
    assert clears(tap(game, Button.ROTATE_180, DROP)) == [(LineClear(0, Spin.MINI), 100)]


def test_two_corners_are_no_spin():
    assert clears(tap(start([".T........", *UNDER_A_LEDGE[1:]], "R"), CCW, DROP)) == []


def test_a_shift_ends_a_spin_unless_it_is_blocked():
    assert clears(tap(start(UNDER_A_LEDGE, "R"), CCW, Button.RIGHT, Button.LEFT, DROP)) == []
    assert clears(tap(start(UNDER_A_LEDGE, "R"), CCW, Button.LEFT, DROP)) == [(LineClear(0, Spin.MINI), 100)]


def test_a_fall_by_gravity_ends_a_spin():
    picture = [
        ".T........",
        "TTT.......",
        "X.........",
        "X.........",
        "X.XXXXXXXX",
    ]
    game = start(picture, "0")
    assert clears(tap(game, CW) + run(game, 2 * 60 + 30)) == [(LineClear(1), 100)]


def test_a_spin_that_locks_by_itself_counts_and_is_times_the_level():
    game = start(FIFTH_KICK, "0", "marathon", level=3)
    assert clears(tap(game, CW) + run(game, 30)) == [(LineClear(2, Spin.FULL), 3600)]


def test_a_mini_starts_a_back_to_back_chain():
    game = start([*FOURTH_OFFSET[:4], "X..XXXXXX.", *[WELL] * 4], "2", queue="TI")
    events = tap(game, CCW, DROP, CW, *[Button.RIGHT] * 4, DROP)
    assert clears(events) == [(LineClear(2, Spin.MINI), 400), (LineClear(4), 1200 + 50)]


def test_a_spin_is_no_finesse_fault_even_where_a_drop_would_reach():
    picture = [
        "XT........",
        "XTT.......",
        "XTX.......",
    ]
    events = tap(start(picture, "R"), *[CCW, CW] * 3, DROP)
    assert (len(clears(events)), only(FinesseFault, events)) == (1, [])
