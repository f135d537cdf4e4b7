"""Records opens on the player's last game."""

from tests.profile.helpers import finish_one, suspend_one


def watch_the_first_row(driver):
    driver.click("Records")
    driver.settle()
    driver.keys("enter")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    return driver.scene.playback.setup.seed


def test_one_press_in_records_watches_the_last_game(driver, new_driver):
    for seed in (1, 2, 3):
        finish_one(driver, seed)
    assert watch_the_first_row(driver) == watch_the_first_row(new_driver()) == 3


def test_a_suspended_game_is_listed_above_the_finished_ones(driver):
    suspend_one(driver, mode="sprint")
    finish_one(driver)
    driver.click("Records")
    driver.settle()
    assert [row.cells[0] for row in driver.scene.games.menu.items] == ["Sprint", "Marathon"]


def test_records_without_a_game_says_what_will_be_there(driver):
    driver.click("Records")
    driver.settle()
    driver.keys("enter", "down", "delete", "t")
    assert (driver.at, "Every game that you play is kept here." in driver.texts()) == ("RecordsScene", True)
