import pytest

from tests.support import WELL, run, tap
from tetris import Button, new_game
from tetris.engine.clears import Spin
from tetris.game.mechanics.attacks import Attacks
from tetris.game.rules.attack import ClearInfo, GuidelineAttack

DROP_IN_WELL = (Button.ROTATE_CW, *[Button.RIGHT] * 4, Button.HARD_DROP)


def attack(lines, spin, combo, back_to_back, perfect):
    return sum(GuidelineAttack().attacks(ClearInfo(lines, spin, combo, back_to_back, perfect)))


def incoming(game):
    return [player["incoming"] for player in game.state()["players"]]


def test_the_attack_table():
    def row(spin, sizes):
        return [attack(lines, spin, 0, False, False) for lines in sizes]

    assert (row(Spin.NONE, (1, 2, 3, 4)), row(Spin.MINI, (1, 2)), row(Spin.FULL, (1, 2, 3))) == (
        [0, 1, 2, 4],
        [0, 1],
        [2, 4, 6],
    )
    assert [attack(1, Spin.NONE, combo, False, False) for combo in range(14)] == [
        0,
        0,
        1,
        1,
        2,
        2,
        3,
        3,
        4,
        4,
        4,
        5,
        5,
        5,
    ]
    assert (attack(4, Spin.NONE, 0, True, False), attack(4, Spin.NONE, 5, True, True)) == (5, 10)


def test_an_attack_cancels_first_and_the_rest_arrives_at_the_end_of_the_tick():
    game = new_game("versus", board=["X........."] + [WELL] * 4, queue="IO")
    game.levels[0].find(Attacks).receive(3)
    tap(game, *DROP_IN_WELL)
    assert incoming(game) == [0, 0]
    game.update()
    assert (incoming(game), game.state()["players"][0]["sent"]) == ([0, 1], 4)


def test_rows_rise_after_30_ticks_at_most_8_at_a_time_sharing_their_hole():
    game = new_game("versus", seed=1, queue="III")
    game.levels[1].find(Attacks).receive(11)
    for ticks, left in ((29, 11), (1, 3), (0, 0)):
        run(game, ticks)
        tap(game, Button.HARD_DROP, player=1)
        assert incoming(game)[1] == left
    assert len(set(game.levels[1].board.rows[:11])) == 1


def test_garbage_that_pushes_a_cell_out_of_the_field_ends_the_game():
    game = new_game("versus", board=["X........."] * 35)
    game.levels[0].find(Attacks).receive(8)
    run(game, 30)
    tap(game, Button.HARD_DROP)
    game.update()
    assert game.winner == 1


def test_both_get_the_same_pieces_so_idling_is_a_draw_and_levels_follow_the_clock():
    game = new_game("versus", seed=2)
    run(game, 3600)
    assert [level.tally.level for level in game.levels] == [3, 3]
    run(game, 20_000)
    assert (game.over, game.winner) == (True, None)


def test_first_to_two_rounds():
    game = new_game("versus", seed=1, rounds=2)
    for loser in (0, 1, 0):
        assert not game.over
        tap(game, *[Button.HARD_DROP] * 25, player=loser)
        run(game, 241)
    assert (game.winner, [player["wins"] for player in game.state()["players"]]) == (1, [1, 2])


def test_each_player_has_their_own_handling():
    game = new_game("versus", das_ms=50, p2_arr_ms=0)
    assert [(level.handling.das_ms, level.handling.arr_ms) for level in game.levels] == [(50, 33), (50, 0)]
    with pytest.raises(ValueError, match="player"):
        game.press(Button.LEFT, player=2)


def test_a_direction_held_between_rounds_starts_charged_and_other_presses_wait():
    game = new_game("versus", seed=1, rounds=2)
    tap(game, *[Button.HARD_DROP] * 25)
    run(game, 200)
    game.press(Button.LEFT, player=1)
    tap(game, Button.HARD_DROP)
    run(game, 50)
    assert (game.levels[0].tally.pieces, min(x for x, _ in game.levels[1].piece.cells)) == (0, 0)
