"""What the menus show follows what the player has chosen."""

import pytest

from tests.profile.helpers import suspend_one
from tests.support import top_out
from tetris.game.modes.catalog import MODES, find_mode, stored_mode
from tetris.profile.progress.ladder import next_opponent

DOORS = {
    "Play": "PlayMenuScene",
    "Together": "TogetherScene",
    "Learn": "LearnScene",
    "Records": "RecordsScene",
    "Settings": "SettingsScene",
}


def labels(driver):
    return [item.label for item in driver.scene.menu.items]


@pytest.mark.parametrize(
    ("down", "select", "back"), [("down", "enter", "escape"), ("pad_down", "pad_a", "pad_b")]
)
def test_the_title_has_five_doors_that_each_lead_there_and_back(driver, down, select, back):
    assert labels(driver) == list(DOORS)
    for scene in DOORS.values():
        driver.keys(select)
        assert driver.at == scene
        driver.keys(back, down)
    assert (driver.at, driver.scene.menu.current.label) == ("TitleScene", "Play")


def test_continue_is_above_the_doors_only_while_there_is_a_game_to_continue(driver, new_driver):
    state, _ = suspend_one(driver)
    later = new_driver()
    assert labels(driver) == labels(later) == ["Continue", *DOORS]
    later.keys("enter")
    later.wait_for(lambda: later.at == "PauseScene")
    later.keys("enter")
    assert later.scene.game.state() == state
    top_out(later)
    later.keys("escape")
    later.settle()
    assert (labels(later), later.scene.menu.current.label) == (list(DOORS), "Play")


@pytest.mark.parametrize("played_last", [None, "Sprint"])
def test_marathon_is_three_presses_from_launch(new_driver, played_last):
    if played_last:
        earlier = new_driver()
        for label in ("Play", played_last, "Start"):
            earlier.click(label)
        earlier.app.close()
    driver = new_driver()
    driver.keys("enter", "enter", "enter")
    assert (driver.at, driver.scene.mode) == ("PlayScene", MODES["marathon"])


def test_escape_on_the_title_asks_before_it_quits(driver):
    driver.keys("escape")
    assert "Quit the game?" in driver.texts()
    driver.keys("escape")
    assert driver.at == "TitleScene"
    driver.keys("escape", "enter")
    assert driver.app.finished


def test_a_row_stays_under_the_pointer_while_its_value_adds_or_removes_others(driver):
    driver.click("Play")
    driver.click("Vs CPU")
    driver.wait(1)
    x, y = next((x, y) for _, what, x, y in driver.screen().calls if what == "Match")
    for match in ("battle", "race", "duel", "battle"):
        driver.click_at(x, y)
        driver.wait(0.1)
        assert (driver.at, driver.app.settings["cpu"]["match"]) == ("VsCpuScene", match)


def test_a_new_player_meets_the_same_bot_by_default_and_under_vs_cpu(driver):
    chosen = driver.app.settings.chosen_for(MODES["versus"])
    driver.click("Play")
    driver.click("Vs CPU")
    assert chosen["strength"] == driver.scene.opponent == next_opponent(driver.app.archive.records)


def test_the_options_key_of_learn_works_while_the_tabs_have_the_focus(driver):
    driver.click("Learn")
    driver.click("Openers")
    driver.keys("e", "down", "enter", "right")
    assert driver.app.settings["openers"]["side"] == "mirrored"


def test_the_preview_follows_the_puzzle_that_is_chosen(driver):
    driver.click("Learn")
    driver.click("Puzzles")
    driver.wait(1)
    before = driver.screen().calls
    driver.click("Theme")
    driver.wait(1)
    assert [call for call in driver.screen().calls if call[0] == "sprite"] != [
        call for call in before if call[0] == "sprite"
    ]


def test_a_game_that_is_continued_has_its_own_scenery_while_it_is_paused(driver, new_driver):
    suspend_one(driver)
    later = new_driver()
    later.click("Continue")
    later.wait_for(lambda: later.at == "PauseScene")
    later.wait(1)
    assert later.app.scenery.place == later.app.scenes.beneath[-1].mode.place != "title"


def test_the_scenery_of_a_preview_does_not_stay(driver):
    driver.click("Settings")
    driver.click("Graphics")
    driver.wait_for(lambda: driver.app.scenery.place != "title")
    driver.click("General")
    driver.wait(1)
    assert driver.app.scenery.place == "title"


@pytest.mark.parametrize(
    ("shapes", "goal", "cause"), [("IO", "t_spin_doubles", "no T is dealt"), ("TO", "tetrises", "four cells")]
)
def test_a_goal_needs_its_piece_but_a_stored_game_still_opens(tmp_path, shapes, goal, cause):
    (tmp_path / "a.toml").write_text(f'name = "A"\nshapes = "{shapes}"\ngoal = {{ {goal} = 1 }}')
    with pytest.raises(ValueError, match=f"line 3.*{cause}"):
        find_mode(tmp_path / "a.toml")
    assert stored_mode("a", f'{{"name":"A","shapes":"{shapes}","goal.{goal}":1}}').title == "A"


def test_a_queue_that_is_all_the_game_must_hold_the_piece_that_its_goal_needs(tmp_path):
    (tmp_path / "a.toml").write_text('name = "A"\ndealing = "none"\nqueue = "IO"\ngoal = { spins = 1 }')
    with pytest.raises(ValueError, match="no T is dealt"):
        find_mode(tmp_path / "a.toml")
