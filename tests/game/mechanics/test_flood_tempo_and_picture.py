import pytest

from tests.game.mechanics.positions import IN_WELL, game_of, mode_of
from tests.support import WELL, run, tap
from tetris.engine.events import Cue
from tetris.game.modes.files.reading import ModeFileError


def test_each_line_drains_a_row_and_a_full_well_is_lost():
    game = game_of("mechanics.flood = { ticks_a_row = 10, rows = 17 }", [WELL] * 2, "I")
    run(game, 29)
    assert game.state()["water"] == 19
    tap(game, *IN_WELL)
    run(game, 20)
    assert not game.over
    run(game, 1)
    assert (game.over, game.won, game.verdict) == (True, False, "Flooded")


def test_water_cannot_be_drained_below_the_floor():
    game = game_of("mechanics.flood = { ticks_a_row = 10, rows = 1 }", [WELL] * 4, "I")
    tap(game, *IN_WELL)
    run(game, 10)
    assert game.state()["water"] == 1


def test_a_rush_is_some_levels_faster_until_the_next_calm():
    game = game_of("level = 2\nmechanics.tempo = { calm = 120, rush = 60, levels = 3 }")
    gravity = game.rules.falling.gravity
    assert Cue.TEMPO_ROSE not in run(game, 119)
    assert game.piece.gravity == gravity.at(2)
    assert Cue.TEMPO_ROSE in run(game, 1)
    assert (game.piece.gravity, game.tally.level) == (gravity.at(5), 2)
    assert Cue.TEMPO_FELL in run(game, 60)
    assert game.piece.gravity == gravity.at(2)


@pytest.mark.parametrize(("lines", "panes"), [(1, 1), (2, 3), (3, 6), (4, 10)])
def test_larger_clears_lift_more_panes(lines, panes):
    game = game_of("mechanics.picture = true", [WELL] * lines, "I")
    tap(game, *IN_WELL)
    assert game.state()["panes"] == panes


def test_the_last_pane_wins_and_no_more_are_counted():
    game = game_of("goal.panes = 8\nmechanics.picture = { columns = 2 }", [WELL] * 4, "I")
    tap(game, *IN_WELL)
    assert (game.won, game.state()["panes"]) == (True, 8)


STAGE = "kind = 'stage'\ngoal.lines = 9\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("mechanics.focus = { lines = 0 }", "focus.lines"),
        ("mechanics.focus = { ticks = 'long' }", "focus.ticks"),
        ("goal.focus = 4", "nothing in it counts"),
        ("mechanics.boss = true", "goal for damage"),
        ("goal.damage = 9", "nothing in it counts"),
        ("goal.damage = 9\nmechanics.boss = { moves = 'seed' }", "seeds"),
        ("goal.damage = 9\nmechanics.boss = { opponent = 11 }", "boss.opponent"),
        ("goal.damage = 9\nscoring = 'plain'\nmechanics.boss = true", "plain scoring"),
        ("mechanics.flood = { rows = 20 }", "0 to 19"),
        ("mechanics.flood = { ticks_a_row = 0 }", "ticks_a_row"),
        ("mechanics.tempo = { calm = 0 }", "tempo.calm"),
        ("gravity = 'steady'\nmechanics.tempo = true", "grows with the level"),
        ("mechanics.picture = { image = '../x' }", "picture.image"),
        ("goal.panes = 33\nmechanics.picture = true", "32 panes"),
        ("kind = 'stage'", "needs a goal"),
        (STAGE + "controls = 'console'", "modern controls"),
        (STAGE + "hard_drop = false", "hard drop"),
        (STAGE + "stars = ['score 5']", "list of 2"),
        (STAGE + "stars = ['score 5', 'luck 3']", "luck 3"),
        (STAGE + "stars = ['score 5', 'score 0']", "score 0"),
        (STAGE + "stars = [1, true]", "a star must be"),
        (STAGE + "stars = ['score 5', 'focus 3']", "nothing in it counts"),
        (STAGE + "shapes = 'OT'\nstars = ['score 5', 'tetrises 1']", "four cells long"),
        ("stars = ['score 5', 'score 9']", "only a stage"),
    ],
)
def test_a_bad_value_is_refused_with_its_line_and_reason(text, words):
    with pytest.raises(ModeFileError, match=f"line [0-9].*{words}"):
        mode_of(text)
