from collections import Counter

import pytest

from tests.support import UPRIGHT_I, WELL, bottom, cells, left, run, tap
from tetris import Button, new_game
from tetris.game.rules.dealing import ConsoleDraw
from tetris.game.rules.shapes import CLASSIC_TETROMINOES


def ticks_until(game, condition):
    start = game.tick
    while not condition():
        game.update()
        assert game.tick - start < 2000
    return game.tick - start


@pytest.mark.parametrize(
    ("level", "ticks"),
    [
        *enumerate([48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2]),
        (28, 2),
        (29, 1),
        (99, 1),
    ],
)
def test_ticks_a_row(level, ticks):
    game = new_game("classic", level=min(level, 19), queue="T")
    game.piece.set_gravity(game.rules.falling.gravity.at(level))
    assert ticks_until(game, lambda: bottom(game) == 8) == 96 + 10 * ticks


@pytest.mark.parametrize(
    ("start", "lines"), [(0, 10), (5, 60), (9, 100), (10, 100), (15, 100), (16, 110), (18, 130), (19, 140)]
)
def test_level_ups(start, lines):
    levels = new_game("classic", level=start).rules.levels
    assert [levels.reached(lines + more) - start for more in (-1, 0, 9, 10)] == [0, 1, 1, 2]


@pytest.mark.parametrize(("lines", "points"), [(1, 40), (2, 100), (3, 300), (4, 1200)])
def test_points_use_the_level_after_the_clear(lines, points):
    game = new_game("classic", board=[WELL] * lines, queue="I", piece=UPRIGHT_I)
    game.tally.lines = 9
    run(game, 150)
    assert game.tally.score == points * 2


@pytest.mark.parametrize(
    ("last", "odds"),
    [
        ("T", [2, 10, 12, 10, 10, 10, 10]),
        ("J", [12, 2, 10, 10, 10, 10, 10]),
        ("Z", [10, 12, 2, 10, 10, 10, 10]),
        ("O", [10, 10, 10, 4, 10, 10, 10]),
        ("S", [10, 10, 10, 10, 4, 10, 10]),
        ("L", [12, 10, 10, 10, 10, 2, 10]),
        ("I", [10, 10, 10, 10, 12, 10, 2]),
    ],
)
def test_dealing_odds_in_64ths(last, odds):
    class Loaded:
        def __init__(self, draws):
            self.draws = iter(draws)

        def below(self, limit):
            assert limit == 8
            return next(self.draws)

    previous = next(shape for shape in CLASSIC_TETROMINOES if shape.name == last)
    dealt = Counter(ConsoleDraw().deal(Loaded(divmod(n, 8)), [previous])[0].name for n in range(64))
    assert [dealt[name] for name in "TJZOSLI"] == odds


@pytest.mark.parametrize(
    ("name", "columns", "states"),
    [("T", (4, 6), "R2L0"), ("J", (4, 6), "R2L0"), ("L", (4, 6), "R2L0"), ("S", (4, 6), "R0R0"),
     ("Z", (4, 6), "R0R0"), ("I", (3, 6), "R0R0"), ("O", (4, 5), "0000")],
)  # fmt: skip
def test_spawns_and_states(name, columns, states):
    game = new_game("classic", queue=name)
    assert (cells(game)[0][0], cells(game)[-1][0], max(y for _, y in cells(game))) == (*columns, 19)
    for state in states:
        tap(game, Button.ROTATE_CW)
        game.update()
        assert game.state()["piece"]["state"] == state


@pytest.mark.parametrize(
    ("row", "delay"), [(0, 10), (1, 10), (2, 12), (5, 12), (6, 14), (10, 16), (13, 16), (14, 18)]
)
def test_entry_delay(row, delay):
    start = {"state": "R", "cells": [[9, row + y] for y in range(4)]}
    game = new_game("classic", board=[".........X"] * row, queue="I", piece=start)
    ticks_until(game, lambda: game.tally.pieces)
    assert ticks_until(game, lambda: game.piece.active) == delay


@pytest.mark.parametrize(("level", "delay"), [(0, 20), (1, 17), (2, 18), (3, 19)])
def test_a_clear_ends_on_a_tick_divisible_by_four(level, delay):
    game = new_game("classic", level=level, board=[WELL], queue="I", piece=UPRIGHT_I)
    ticks_until(game, lambda: game.tally.pieces)
    assert ticks_until(game, lambda: game.piece.active) == delay + 10
    assert (game.tick - 10) % 4 == 0


def test_auto_shift_is_16_then_6_and_a_wall_charges_it():
    game = new_game("classic", queue="T")
    game.press(Button.LEFT)
    assert [ticks_until(game, lambda x=x: left(game) == x) for x in (3, 2, 1, 0)] == [1, 16, 6, 6]
    run(game, 6)
    assert game.controls.counter == 16


def test_down_freezes_shifting_and_scores_only_the_last_unbroken_drop():
    game = new_game("classic", queue="TT")
    game.press(Button.DOWN)
    game.press(Button.LEFT)
    assert [ticks_until(game, lambda y=y: bottom(game) == y) for y in (17, 16, 15)] == [3, 2, 2]
    assert left(game) == 4
    game.release(Button.LEFT)
    game.release(Button.DOWN)
    game.update()
    game.press(Button.DOWN)
    ticks_until(game, lambda: game.tally.pieces)
    run(game, 30)
    assert (game.tally.score, bottom(game)) == (15, 18)  # The next piece needs a fresh press.


def test_hard_drop_is_an_option():
    for allowed in (False, True):
        game = new_game("classic", hard_drop=allowed)
        tap(game, Button.HARD_DROP, Button.HOLD)
        game.update()
        assert (game.tally.pieces, game.hold.shape) == (allowed, None)


def test_the_game_ends_at_an_overlapping_lock_not_at_the_spawn():
    game = new_game("classic", board=[WELL] * 20, queue="T")
    assert ticks_until(game, lambda: game.over) == 96 + 48
