import json
from dataclasses import replace

import pytest

from tests.game.mechanics.positions import mode_of
from tests.journey_bots import stars_of
from tests.journey_solutions import recorded, replayed
from tests.support import cells, run, tap
from tetris import Button, new_game
from tetris.engine.game import Result, Statistics
from tetris.game.mechanics.boss import Boss
from tetris.game.modes.catalog import MODES, STAGES, definition_text, modified, stored_mode
from tetris.game.modes.draft import Draft, starting_from
from tetris.game.modes.files.reading import read_mode
from tetris.game.modes.stage import ASSISTS
from tetris.game.modes.stars import Star
from tetris.game.modes.worlds import WORLDS
from tetris.game.rules.progress import Measure
from tetris.profile.games.record import Table

LEFT, RIGHT, CW, DROP, SINK = Button.LEFT, Button.RIGHT, Button.ROTATE_CW, Button.HARD_DROP, Button.SONIC_DROP


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_can_be_won_and_each_star_earned(name):
    """If this fails after a change to the stage, run `python -m tests.journey_solutions`."""
    games = [stars_of(STAGES[name], replayed(name, *game)) for game in recorded(name)]
    assert list(map(any, zip(*games, strict=True))) == [True] * 3


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.theme)
def test_a_worlds_stages_have_its_theme_and_only_the_last_has_a_boss(world):
    assert {STAGES[name].place for name in world.stages} == {world.theme}
    assert [name for name in world.stages if new_game(name).find(Boss)] == [world.stages[-1]]


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_is_stored_by_its_name_and_can_be_a_base(name):
    stage = STAGES[name]
    assert (stage.name, name in MODES) == (name, False)
    assert stored_mode(name, definition_text(stage)) is stage
    own = Draft(starting_from(stage)).mode  # This tries every difficulty and assist.
    assert replace(own.blueprint_for(own.defaults), name=name) == stage.blueprint_for(stage.defaults)
    assert (own.stars, own.lesson) == ((), "")
    assert json.dumps(new_game(name).state())


@pytest.mark.parametrize(
    ("name", "buttons", "figure", "count"),
    [
        ("four-at-once", [DROP, CW, *[RIGHT] * 4, DROP], "tetrises", 1),
        ("still-air", [Button.FOCUS, DROP, DROP, Button.FOCUS], "best_focus", 3),
        ("corkscrew", [CW, SINK, CW, DROP], "t_spin_doubles", 1),
        ("green-wave", [RIGHT, DROP, CW, CW, RIGHT, DROP, CW, CW, DROP, DROP], "best_combo", 3),
        (
            "sea-cave",
            [DROP, SINK, LEFT, LEFT, DROP, RIGHT, SINK, RIGHT, RIGHT, DROP, DROP],
            "garbage",
            3,
        ),
    ],
)
def test_a_start_board_is_solved_as_its_tip_says(name, buttons, figure, count):
    level = new_game(name)
    for button in buttons:
        tap(level, button)
        run(level, 18 if button is DROP else 0)
    assert getattr(level.tally, figure) == count


def test_a_modified_stage_has_no_stars_and_a_file_with_modifiers_keeps_its_own():
    assert modified(STAGES["first-light"], ["invisible"]).stars == ()
    assert new_game("sprouts-garden", modifiers=["big"]).board.width == 5
    own = mode_of("based_on = 'first-light'\nmodifiers = ['big']\nstars = ['score 5', 'combo 2']")
    assert [star.target for star in own.stars] == [5, 2]


def test_a_difficulty_scales_speed_and_waits_and_leaves_the_goal():
    levels = [new_game("flints-tower", difficulty=each) for each in ("easy", "normal", "hard")]
    gravity = levels[1].rules.falling.gravity
    assert [level.piece.gravity for level in levels] == [gravity.at(3) * 3 // 4, gravity.at(6), gravity.at(9)]
    assert [level.rules.locking.ticks for level in levels] == [60, 30, 30]
    assert [level.find(Boss).gap for level in levels] == [1848, 840, 546]
    assert len({level.blueprint.goals for level in levels}) == 1


def test_a_time_limit_follows_the_difficulty():
    limits = [
        new_game("last-train", difficulty=each).blueprint.limit_for(Measure.TICKS)
        for each in ("easy", "normal")
    ]
    assert [limit.target / 60 for limit in limits] == [253, 115]


def test_slower_falling_works_on_top_of_the_difficulty():
    usual, slower = (new_game("overdrive", difficulty="hard", slower=on) for on in (False, True))
    assert (slower.piece.gravity, slower.rules.locking.ticks) == (usual.piece.gravity * 35 // 100, 60)


def test_with_the_mouse_a_piece_waits_even_after_focus():
    level = new_game("still-air", pointer=True)
    before = cells(level)
    tap(level, Button.FOCUS)
    run(level, 1200)
    assert cells(level) == before


def test_each_difficulty_and_assist_has_a_score_table_of_its_own():
    stage = STAGES["first-light"]
    changes = [{}, {"difficulty": "easy"}, {"difficulty": "hard"}, *({each.name: True} for each in ASSISTS)]
    assert len({Table.of(stage, stage.defaults | change) for change in changes}) == 6


@pytest.mark.parametrize(
    ("text", "is_met"),
    [
        ("seconds 61", True),
        ("seconds 60", False),
        ("pieces 40", True),
        ("pieces 39", False),
        ("Score 5,000", True),
        ("score 5001", False),
        ("tetrises 2", True),
        ("tetrises 3", False),
        ("t-spin doubles 1", True),
        ("focus 9", True),
        ("focus 10", False),
        ("combo 3", True),
        ("combo 4", False),
        ("perfect_clears 1", False),
    ],
)
def test_a_star_is_met_at_its_target(text, is_met):
    clears = {"4": 2, "2 full T": 1, "focus 9": 1, "focus 3": 4}
    statistics = Statistics()._replace(best_combo=3, clears=clears)
    assert Star.read(text).is_met(Result(True, 3601, 5000, 1, 20, 40), statistics) == is_met


def test_a_stars_seconds_follow_the_tick_rate():
    star = mode_of("based_on = 'first-light'\ntick_rate = 30\nstars = ['seconds 10', 'score 1']").stars[0]
    assert star.figure(Result(True, 301, 0, 1, 0, 0), Statistics()) == 11


def test_a_players_stage_cannot_take_the_name_of_one_of_the_journey():
    text = "name = 'First light'\nkind = 'stage'\ngoal = { lines = 1 }"
    with pytest.raises(ValueError, match="line 1: a stage of the Journey has this name"):
        read_mode(text, "mine.toml", MODES)
