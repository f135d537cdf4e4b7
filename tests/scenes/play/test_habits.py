"""What a newcomer and a sprinter meet, game after game."""

import shutil
from collections import Counter

from tests.support import GOLDEN, top_out
from tetris.game.modes.setup import Setup
from tetris.profile.progress.next_step import finesse_step


def test_a_lost_first_game_offers_the_lesson_on_stacking(driver):
    driver.play(Setup.checked("marathon", 1))
    top_out(driver)
    driver.click("Lesson: Stacking flat")
    assert driver.scene.course.title == "Stacking flat"


def test_a_name_is_asked_for_only_once(driver):
    focused = []
    for seed in (1, 2):
        driver.play(Setup.checked("marathon", seed))
        top_out(driver)
        focused.append(driver.scene.menu.current.label)
    assert focused == ["Enter name", "Retry"]


def test_a_race_shows_pace_and_keys_first_and_a_failed_try_keeps_the_medal(driver):
    driver.app.paths.replays.mkdir(parents=True, exist_ok=True)
    shutil.copy(GOLDEN / "sprint.replay", driver.app.paths.replays)
    driver.app.archive.refresh()
    driver.settle()
    driver.play(Setup.checked("sprint", 2))
    top_out(driver)
    assert {"Pieces a second", "Keys a piece", "Finesse faults", "Gold"} <= set(driver.texts())


def test_a_tap_restarts_from_the_pause_and_short_tries_are_folded_away(driver):
    driver.app.settings.set("restart", "key", "tap")
    driver.play(Setup.checked("sprint", 1))
    for seconds in (1, 2, 16):
        driver.scene.skip_countdown()
        driver.keys("space")
        driver.wait(seconds)
        driver.keys("escape", "r")
    driver.keys("escape")
    driver.click("Save and quit")
    driver.settle()
    driver.click("Replays")
    before = len(driver.scene.menu.items)
    driver.click("Short tries: 2")
    driver.click("Show short tries")
    assert (len(driver.scene.menu.items) - before, "0:16" in driver.texts()) == (2, True)


def test_the_advice_on_faults_names_the_two_worst_pieces_in_one_place():
    spread_thin = Counter({(name, 0): 4 for name in "IJLOSTZ"})
    step = finesse_step(spread_thin + Counter({("I", 9): 12, ("S", 9): 8}))
    assert "the I and S pieces at the right wall" in step.reason
