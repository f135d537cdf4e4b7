from itertools import combinations

import pytest

from tests.support import cells, tap
from tetris import Button, new_game

STATES = "0R2L"
MATRICES = {
    "I": "..../XXXX/..../.... ..X./..X./..X./..X. ..../..../XXXX/.... .X../.X../.X../.X..",
    "J": "X../XXX/... .XX/.X./.X. .../XXX/..X .X./.X./XX.",
    "L": "..X/XXX/... .X./.X./.XX .../XXX/X.. XX./.X./.X.",
    "S": ".XX/XX./... .X./.XX/..X .../.XX/XX. X../XX./.X.",
    "T": ".X./XXX/... .X./.XX/.X. .../XXX/.X. .X./XX./.X.",
    "Z": "XX./.XX/... ..X/.XX/.X. .../XX./.XX .X./XX./X..",
}
CONSOLE_MATRICES = {
    "T": ".../XXX/.X. .X./XX./.X. .X./XXX/... .X./.XX/.X.",
    "J": ".../XXX/..X .X./.X./XX. X../XXX/... .XX/.X./.X.",
    "L": ".../XXX/X.. XX./.X./.X. ..X/XXX/... .X./.X./.XX",
    "S": ".../.XX/XX. .X./.XX/..X",
    "Z": ".../XX./.XX ..X/.XX/.X.",
    "I": "..../..../XXXX/.... ..X./..X./..X./..X.",
}
OFFSETS = {
    "0>R": [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    "R>0": [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    "R>2": [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    "2>R": [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    "2>L": [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    "L>2": [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    "L>0": [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    "0>L": [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    "0>2": [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    "2>0": [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    "R>L": [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    "L>R": [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
}
I_OFFSETS = {
    "0>R": [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    "R>0": [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    "R>2": [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    "2>R": [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    "2>L": [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    "L>2": [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    "L>0": [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    "0>L": [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    **{turn: OFFSETS[turn][:2] for turn in ("0>2", "2>0", "R>L", "L>R")},
}
BUTTONS = {1: Button.ROTATE_CW, 2: Button.ROTATE_180, 3: Button.ROTATE_CCW}
SQUARE = {(x, y) for x in range(10) for y in range(10)}


def placed(matrix, dx=0, dy=0):
    """Its cells, near the middle of the square."""
    rows = enumerate(reversed(matrix.split("/")))
    return {(3 + dx + x, 3 + dy + y) for y, row in rows for x, mark in enumerate(row) if mark == "X"}


def turned(mode, name, state, start, free, button):
    """The piece's state and cells after a turn, in a square that is filled but for the free cells."""
    board = ["".join("." if (x, y) in free else "X" for x in range(10)) for y in reversed(range(10))]
    game = new_game(mode, board=board, queue=name, piece={"state": state, "cells": sorted(start)})
    tap(game, button)
    if mode == "classic":
        game.update()
    return game.state()["piece"]["state"], set(cells(game))


def check_offsets(mode, name, turn, offsets):
    before, after = STATES.index(turn[0]), STATES.index(turn[2])
    matrices = MATRICES[name].split()
    start = placed(matrices[before])
    targets = [placed(matrices[after], *offset) for offset in offsets]

    one_open = [start | target for target in targets]
    two_open = [start | first | second for first, second in combinations(targets, 2)]
    all_blocked = SQUARE - {min(target - start) for target in targets if target != start}
    for free in (*one_open, *two_open, all_blocked):
        expected = next(((turn[2], target) for target in targets if target <= free), (turn[0], start))
        assert turned(mode, name, turn[0], start, free, BUTTONS[(after - before) % 4]) == expected, turn


@pytest.mark.parametrize("name", MATRICES)
def test_a_turn_takes_the_first_offset_that_fits(name):
    for turn, offsets in (I_OFFSETS if name == "I" else OFFSETS).items():
        check_offsets("sprint", name, turn, offsets)


@pytest.mark.parametrize("name", "IT")
def test_glide_tries_only_sideways_offsets(name):
    for turn in OFFSETS:
        check_offsets("glide", name, turn, [(0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0)])


def test_an_o_never_moves():
    game = new_game("sprint", queue="O")
    for button in BUTTONS.values():
        tap(game, button)
        assert cells(game) == [(4, 19), (4, 20), (5, 19), (5, 20)]


@pytest.mark.parametrize("name", CONSOLE_MATRICES)
def test_a_classic_piece_turns_in_place_or_not_at_all(name):
    forms = [placed(matrix) for matrix in CONSOLE_MATRICES[name].split()]
    for before, start in enumerate(forms):
        for quarters in (1, 3):
            after = (before + quarters) % len(forms)
            game = "classic", name, STATES[before], start
            assert turned(*game, SQUARE, BUTTONS[quarters]) == (STATES[after], forms[after])
            for blocker in forms[after] - start:
                assert turned(*game, SQUARE - {blocker}, BUTTONS[quarters]) == (STATES[before], start)
