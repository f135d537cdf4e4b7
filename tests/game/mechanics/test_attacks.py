import pytest

from tests.support import WELL, Recorder, run, tap
from tetris import Button, new_game
from tetris.game.mechanics.attacks import Attacks

DROP_IN_WELL = (Button.ROTATE_CW, *[Button.RIGHT] * 4, Button.HARD_DROP)


def versus(lines, *waiting):
    """Each player's first I can clear so many lines. These attacks are on their way to the first."""
    game = new_game("versus", seed=1, board=["X........."] + [WELL] * lines, queue="IO")
    for rows in waiting:
        game.levels[0].find(Attacks).receive(rows)
    return game


def incoming(game):
    return [player["incoming"] for player in game.state()["players"]]


@pytest.mark.parametrize(("player", "rows"), [(0, [0, 4]), (1, [4, 0])])
def test_either_player_can_attack(player, rows):
    game = versus(4)
    tap(game, *DROP_IN_WELL, player=player)
    game.update()
    assert incoming(game) == rows


def test_one_attack_cancels_several():
    game = versus(4, 1, 2, 3)
    tap(game, *DROP_IN_WELL)
    game.update()
    assert incoming(game) == [2, 0]


def test_rows_rise_only_at_a_lock_that_clears_nothing():
    game = versus(1, 3)
    run(game, 30)
    tap(game, *DROP_IN_WELL)
    assert incoming(game) == [3, 0]
    tap(game, Button.HARD_DROP)
    assert incoming(game) == [0, 0]


def test_the_meter_turns_red_when_the_rows_are_ready():
    game, seen = versus(0, 3), []
    for ticks in (29, 1):
        run(game, ticks)
        game.draw(canvas := Recorder())
        seen += [(what, round(-y)) for _, what, _, y in canvas.calls if what in ("gold", "danger")]
    assert seen == [("gold", 3), ("danger", 3)]


def test_each_round_has_new_pieces_and_both_players_get_them():
    game = new_game("versus", seed=1, rounds=2)
    before = game.state()["players"][0]["next"]
    tap(game, *[Button.HARD_DROP] * 25)
    run(game, 241)
    first, second = game.state()["players"]
    assert first["pieces"] == 0
    assert first["next"] == second["next"] != before
