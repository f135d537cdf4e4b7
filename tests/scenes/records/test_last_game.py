"""Finding the last game under Records, and watching it."""

import pytest

from tests.support import play_a_little, top_out
from tetris import Button
from tetris.game.modes.setup import Setup
from tetris.profile.settings.keymaps import DEFAULT_KEYS


def open_records(driver):
    driver.app.scenes.pop_to_root()
    driver.settle()
    driver.click("Records")
    driver.settle()


def test_enter_watches_the_last_game_even_under_a_suspended_one(driver):
    play_a_little(driver, "ultra")
    top_out(driver)
    play_a_little(driver, "sprint")
    open_records(driver)
    assert "Suspended" in driver.texts()
    driver.keys("enter")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    assert driver.scene.playback.setup.mode.name == "ultra"


@pytest.mark.parametrize(("loser", "result"), [(0, "Player 2 wins"), (1, "Player 1 wins")])
def test_a_game_between_two_people_names_its_winner(driver, loser, result):
    driver.play(Setup.checked("versus", 1, {"opponent": "human"}))
    drop = DEFAULT_KEYS[("left_player", "right_player")[loser]][Button.HARD_DROP.value][0]
    while driver.at == "PlayScene":
        driver.keys(drop)
        driver.wait(0.1)
    open_records(driver)
    assert {"Versus", result, "Two players"} <= set(driver.texts())


def test_the_viewer_keeps_its_keys_under_more_and_its_arrows_can_be_clicked(driver):
    play_a_little(driver, pieces=12)
    top_out(driver)
    driver.click("Watch replay")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    viewer = driver.scene
    assert "Hard drop" not in driver.texts()
    for label in ("↑", "→", "More", "Show the keys pressed"):
        driver.click(label)
    assert (viewer.speed, viewer.playback.game.tick >= 300, "Hard drop" in driver.texts()) == (2, True, True)
