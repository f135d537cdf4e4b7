from itertools import pairwise

import pytest

from tests.support import bottom, only, run, tap
from tetris import Button, new_game
from tetris.engine.clears import MatchClear
from tetris.engine.events import Cleared


def settle(game):
    events = tap(game, Button.HARD_DROP)
    while not game.piece.active and not game.over:
        events += game.update()
    return [clear.kind for clear in only(Cleared, events)]


def test_crossing_runs_vanish_at_once():
    game = new_game("panels", board=["..11.11.", "..23123.", "..32132."], queue="1")
    assert settle(game) == [MatchClear(1)]
    assert game.state()["board"] == ["..23.23.", "..32.32."]


def test_a_chain_raises_the_level_for_each_pass():
    game = new_game("panels", board=["..22....", ".211...."], queue="1")
    assert settle(game) == [MatchClear(1), MatchClear(2)]
    assert (game.state()["board"], game.tally.level, game.tally.score) == ([], 3, 1)
    assert game.tick <= 60


def test_diagonals_and_full_rows_stay():
    game = new_game("panels", board=["..12....", "12312345"], queue="2")
    settle(game)
    assert game.state()["board"] == ["..122...", "12312345"]


def test_a_panel_rests_on_the_first_step_that_fails():
    game = new_game("panels", queue="1")
    run(game, 13 * 30 - 1)
    assert bottom(game) == 0
    game.update()
    assert game.tally.score == 1


def test_the_panel_in_the_top_row_ends_the_game_uncounted():
    game = new_game("panels", queue="12" * 7)
    tap(game, *[Button.HARD_DROP] * 13)
    assert (game.over, game.tally.score) == (True, 12)


@pytest.mark.parametrize("rows", [10, 18, 100])
def test_dig_is_won_at_its_last_row_and_holes_never_line_up(rows):
    game = new_game("dig", seed=rows, rows=rows, queue="O" * 101)
    for cleared in range(rows):
        garbage = [row for row in game.board.rows if "X" in row]
        assert (len(garbage), game.over) == (min(10, rows - cleared), False)
        assert all(below.index(".") != above.index(".") for below, above in pairwise(garbage))
        game.board.load([*garbage[:-1], garbage[-1].replace(".", "I")])
        tap(game, Button.HARD_DROP)
    assert game.won
