"""The Journey's map, and the way from one stage to the next."""

import re
from importlib.metadata import requires

import pytest

from tests.scenes.play.journey.travelling import add_game, lose, open_map, reach, win
from tests.support import Recorder, tidy_move
from tetris.engine.buttons import Button
from tetris.engine.input import Interrupted, PointerMoved
from tetris.engine.resources import resource_path
from tetris.game.mechanics.focus import Focus
from tetris.game.modes.catalog import STAGES, modified
from tetris.game.modes.setup import Setup
from tetris.game.modes.worlds import WORLDS
from tetris.profile.progress.journey import Journey
from tetris.scenes.play.journey.bosses import GREETINGS, PARTINGS, ruler_of
from tetris.scenes.settings.credits import CREDITS
from tetris.training.exercises.lessons import lessons_in
from tetris.training.exercises.progress import TrainingResult

KEYS = {Button.LEFT: "left", Button.RIGHT: "right", Button.ROTATE_CW: "x", Button.ROTATE_CCW: "z"}


def shown(driver):
    return " ".join(driver.texts())


def labels(driver):
    return [item.label for item in driver.scene.menu.items]


def stack(driver):
    return [type(scene).__name__ for scene in driver.app.scenes.beneath] + [driver.at]


def learn(driver, lesson, steps=None):
    for key in lessons_in("lessons")[lesson].keys[:steps]:
        driver.app.flow._training.add(TrainingResult(key, True))


def start(driver, stage):
    """Start a stage from the map, as a player who knows its lesson."""
    reach(driver, stage)
    if STAGES[stage].lesson:
        learn(driver, STAGES[stage].lesson)
    open_map(driver)
    driver.keys("enter")
    driver.wait(0.3)
    driver.keys("enter")
    assert driver.scene.mode is STAGES[stage]


def test_a_newcomer_is_invited_asked_once_and_taught_before_the_first_stage(driver):
    driver.keys("enter")
    assert "Start here" in driver.texts()
    driver.keys("left", "enter")
    assert (driver.at, driver.scene.menu.current.label) == ("FirstVisitScene", "Relaxed")
    driver.keys("enter", "escape", "enter")
    assert driver.at == "JourneyMapScene"
    driver.keys("enter")
    assert driver.scene.course.lesson.name == "first"
    driver.keys("escape")
    driver.wait(1)
    stage = STAGES["first-light"]
    assert all(text in shown(driver) for text in (stage.tagline, *stage.help, *(s.text for s in stage.stars)))
    assert "for practised players" in shown(driver)
    driver.wait(15, fps=5)
    assert driver.at == "TitleCardScene"
    driver.keys("enter")
    assert (driver.scene.mode, driver.scene.session.setup.options["difficulty"]) == (stage, "easy")


def test_the_card_under_play_shows_the_stars_and_the_next_stage(driver):
    reach(driver, "the-kite")
    driver.keys("enter")
    assert ("2/108" in driver.texts(), "Next: The Kite" in shown(driver)) == (True, True)
    assert "Start here" not in driver.texts()


def test_a_lesson_goes_on_from_where_it_was_left_and_ends_at_its_stage(driver):
    reach(driver, "the-kite")
    lesson = lessons_in("lessons")[STAGES["the-kite"].lesson]
    learn(driver, lesson.name, steps=-1)
    open_map(driver)
    driver.keys("enter")
    assert driver.scene.exercise.key == lesson.keys[-1]
    driver.wait(2, fps=5)
    driver.keys("enter")
    assert driver.scene.exercise.key == lesson.keys[-1]
    assert [text for text in driver.texts() if "Skip" in text] == ["Skip the lesson"]
    assert "A short lesson first" in driver.texts()
    driver.scene.skip()
    driver.app.update(0)
    assert (driver.at, driver.scene.stage.name) == ("TitleCardScene", "the-kite")


def test_a_real_win_is_kept_and_leads_to_the_next_stage_with_no_press(driver, new_driver):
    learn(driver, STAGES["morning-walk"].lesson)
    level = driver.play(Setup.checked("first-light", 1))
    while driver.at == "PlayScene":
        if level.piece.active and not level.over:
            driver.keys(*(KEYS[button] for button in tidy_move(level)), "space")
        driver.wait(0.2, fps=10)
    driver.wait(2, fps=10)
    earned = Journey(driver.app.archive.records).stars()
    assert driver.texts().count("New!") == earned > 0
    assert "Going on in" in shown(driver)
    driver.wait(15, fps=10)
    assert (stack(driver), driver.scene.stage.name) == (["TitleScene", "TitleCardScene"], "morning-walk")
    driver.app.close()
    assert Journey(new_driver().app.archive.records).stars() == earned


def test_only_stars_that_the_player_lacked_are_new(driver):
    add_game(driver, "first-light")
    driver.play(Setup.checked("first-light"))
    win(driver)
    driver.wait(2)
    earned = Journey(driver.app.archive.records).stars()
    assert driver.texts().count("New!") == earned - 1 > 0


@pytest.mark.parametrize("hesitate", [lambda d: d.keys("down", "up"), lambda d: d.app.handle(Interrupted())])
def test_moving_the_focus_or_leaving_the_window_stops_the_timer(driver, hesitate):
    start(driver, "morning-walk")
    win(driver)
    hesitate(driver)
    driver.wait(12, fps=10)
    assert driver.at == "StageWonScene"
    driver.keys("escape")
    assert (stack(driver), driver.scene.stage.name) == (["TitleScene", "JourneyMapScene"], "the-kite")


def test_a_boss_greets_and_parts_and_the_map_opens_on_the_next_world(driver):
    reach(driver, "sprouts-garden")
    open_map(driver)
    driver.keys("enter")
    driver.wait(0.3)
    assert GREETINGS[2] in shown(driver)
    driver.keys("space")
    win(driver)
    assert "Sprout is defeated!" in driver.texts()
    driver.keys("enter")
    driver.wait(0.6)
    assert PARTINGS[2] in shown(driver)
    driver.keys("enter")
    assert (stack(driver), driver.scene.stage.name) == (["TitleScene", "JourneyMapScene"], "the-shallows")
    assert {"worlds/deep", "faces/player-calm"} <= set(driver.screen().drawn("picture"))


def test_every_world_has_a_picture_and_a_boss_with_lines():
    assert set(map(ruler_of, WORLDS)) == GREETINGS.keys() == PARTINGS.keys()
    assert all(resource_path("pictures", "worlds", f"{world.theme}.webp").exists() for world in WORLDS)
    assert {stage.lesson for stage in STAGES.values()} - {""} <= lessons_in("lessons").keys()


def test_the_last_boss_leads_to_the_ending_and_credits_which_the_map_then_offers(driver):
    start(driver, "zeniths-throne")
    win(driver)
    for _ in range(2):
        driver.keys("enter")
        driver.wait(0.6)
    assert "36/36" in driver.texts()
    assert {f"faces/{bot}-win" for bot in range(1, 11)} <= set(driver.screen().drawn("picture"))
    driver.keys("enter")
    rolled = set()
    for _ in range(12):
        driver.wait(4, fps=5)
        rolled.update(driver.texts())
    assert {title for title, _ in CREDITS} | {"Thank you for playing!"} <= rolled
    driver.keys("enter")
    driver.click("Ending")
    assert stack(driver) == ["TitleScene", "JourneyMapScene", "FinaleScene"]


def test_losses_bring_help_and_then_a_way_round(driver):
    start(driver, "morning-walk")
    lose(driver)
    assert labels(driver) == ["Try again", "Watch replay", "Map"]
    assert "The stack reached the top" in driver.texts()
    driver.keys("enter")
    lose(driver)
    assert labels(driver) == ["Try again", "Try on Relaxed", "Assists", "Lesson", "Watch replay", "Map"]
    for label in ("Assists", "Slower falling", "Back", "Try again"):
        driver.click(label)
    assert driver.scene.session.setup.options["slower"]
    lose(driver)
    driver.click("Try on Relaxed")
    assert driver.scene.session.setup.options["difficulty"] == "easy"
    lose(driver)
    assert not [label for label in labels(driver) if label.startswith("Try on")]
    learn(driver, STAGES["the-kite"].lesson)
    driver.click("Skip this stage")
    assert (driver.at, driver.scene.stage.name) == ("TitleCardScene", "the-kite")


def test_the_arrows_walk_the_road_across_worlds_and_a_locked_stage_does_not_start(driver):
    reach(driver, "the-shallows")
    open_map(driver)
    driver.keys("left")
    assert (driver.scene.stage.name, driver.scene.mood.place) == ("sprouts-garden", "dawn")
    driver.keys("up", "right", "down", "right", "enter")
    assert (driver.at, driver.scene.stage.name) == ("JourneyMapScene", "kelp-gap")
    assert "Win 2-1 to open it" in labels(driver)


def test_the_mouse_chooses_a_stage_by_a_click_and_not_by_passing_over_it(driver):
    reach(driver, "still-air")
    open_map(driver)
    driver.app.handle(PointerMoved(*driver.scene.menu.box_of(labels(driver).index("1-2")).center))
    assert driver.scene.stage.name == "still-air"
    driver.click("1-2")
    assert (driver.at, driver.scene.stage.name) == ("JourneyMapScene", "morning-walk")
    driver.click("1-2")
    assert driver.at == "TitleCardScene"


@pytest.mark.parametrize("by_map", [True, False])
def test_a_suspended_stage_is_continued_and_ends_on_the_map(driver, by_map):
    driver.play(Setup.checked("first-light"))
    driver.keys("space")
    driver.wait(2)
    driver.keys("escape")
    driver.click("Save and quit")
    driver.settle()
    if by_map:
        open_map(driver)
    driver.click("Continue")
    driver.wait_for(lambda: driver.at == "PauseScene")
    driver.click("End game")
    driver.wait(0.6)
    driver.click("Map")
    assert stack(driver) == ["TitleScene", "JourneyMapScene"]


@pytest.mark.parametrize("name", ["Mine", None])
def test_a_stage_that_is_no_part_of_the_journey_shows_its_stars_and_keeps_none(driver, tmp_path, name):
    path = tmp_path / "first-light.toml"
    path.write_text(f'name = "{name}"\nkind = "stage"\ngoal = {{ lines = 1 }}\n')
    driver.play(Setup.checked(path if name else modified(STAGES["first-light"], ["fading"])))
    win(driver)
    assert (driver.at, "Finish the stage" in shown(driver)) == ("SideStageWonScene", True)
    assert Journey(driver.app.archive.records).stars() == 0
    driver.click("Result")
    driver.wait(0.6)
    driver.click("Play again")
    lose(driver)
    assert stack(driver) == ["TitleScene", "ResultsScene"]


def test_a_retry_from_a_stages_replay_ends_in_the_usual_results(driver):
    driver.play(Setup.checked("first-light"))
    lose(driver)
    driver.click("Watch replay")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.keys("t")
    lose(driver)
    assert driver.at == "ResultsScene"
    assert Journey(driver.app.archive.records).progress["first-light"].losses == 1


@pytest.mark.parametrize("won", [True, False])
def test_only_a_won_try_at_a_stage_is_a_best_to_beat(driver, won):
    driver.play(Setup.checked("first-light")).tally.score = 500
    (win if won else lose)(driver)
    driver.click("Play again" if won else "Try again")
    driver.wait(0.1)
    assert ("Best" in driver.texts()) == won


def test_the_counters_follow_the_rows_of_a_focus_and_the_clock(driver):
    level = driver.play(Setup.checked("still-air"))
    focus = level.find(Focus)
    focus.ticks_left, focus.sunk = 100, 2
    assert {"2/3", "2/6", "2/9", "End Focus now"} <= set(driver.texts())
    driver.play(Setup.checked("first-light"))
    driver.wait(1.5)
    assert "0:01" in driver.texts()
    assert "0:01/" in shown(driver)


def test_choosing_normal_is_remembered_after_a_restart(driver, new_driver):
    open_map(driver)
    driver.keys("right", "enter")
    assert (driver.at, driver.app.settings["journey"]["difficulty"]) == ("JourneyMapScene", "normal")
    driver.app.close()
    open_map(later := new_driver())
    assert later.at == "JourneyMapScene"


def test_the_toast_for_a_boss_is_below_the_stages_name(driver):
    driver.play(Setup.checked(WORLDS[0].stages[-1], 1))
    win(driver)
    driver.wait(1.5)
    driver.app.draw(canvas := Recorder())
    (y,) = (y for kind, what, _, y in canvas.calls if what == "Achievement earned")
    assert driver.scene.header.bottom < y < driver.scene.body.center[1]


def test_the_credits_name_every_dependency():
    named = " ".join(text for _, text in CREDITS).lower()
    needed = [re.match(r"[\w-]+", each)[0] for each in requires("tetris-arcade")]
    assert [name for name in needed if name not in named] == []
