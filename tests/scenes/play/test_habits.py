"""What a newcomer and a sprinter meet, game after game."""

import shutil
from collections import Counter

from tests.support import GOLDEN, top_out
from tetris.engine.input import Typed
from tetris.game.modes.setup import Setup
from tetris.profile.progress.next_step import finesse_step


def test_a_lost_first_game_offers_the_lesson_on_stacking(driver):
    driver.play(Setup.checked("marathon", 1))
    top_out(driver)
    driver.click("Lesson: Stacking flat")
    assert driver.scene.course.title == "Stacking flat"


def test_a_name_is_entered_only_once_and_never_stands_before_playing_again(driver):
    driver.play(Setup.checked("marathon", 1))
    top_out(driver)
    assert driver.scene.menu.current.label == "Play again"
    driver.click("Enter name")
    driver.app.handle(Typed("Ada"))
    driver.keys("enter")
    driver.play(Setup.checked("marathon", 2))
    top_out(driver)
    assert (driver.scene.menu.current.label, "Change name" in driver.texts()) == ("Play again", True)
    assert [record.closing.name for record in driver.app.archive.records.by_file.values()] == ["Ada"] * 2


def test_a_failed_race_keeps_the_medal_and_details_its_pace_and_keys(driver):
    driver.app.paths.replays.mkdir(parents=True, exist_ok=True)
    shutil.copy(GOLDEN / "sprint.replay", driver.app.paths.replays)
    driver.app.archive.refresh()
    driver.settle()
    driver.play(Setup.checked("sprint", 2))
    top_out(driver)
    assert "Gold" in driver.texts()
    driver.click("Details")
    assert {"Pieces a second", "Keys a piece", "Finesse faults"} <= set(driver.texts())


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
    driver.click("Records")
    before = len(driver.scene.menu.items)
    driver.click("Short tries: 2")
    driver.click("Show short tries")
    assert (len(driver.scene.menu.items) - before, "0:16" in driver.texts()) == (2, True)


def test_the_advice_on_faults_names_the_two_worst_pieces_in_one_place():
    spread_thin = Counter({(name, 0): 4 for name in "IJLOSTZ"})
    step = finesse_step(spread_thin + Counter({("I", 9): 12, ("S", 9): 8}))
    assert "the I and S pieces at the right wall" in step.reason
