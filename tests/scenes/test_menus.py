"""What the menus show follows what the player has chosen."""

import pytest

from tests.profile.helpers import suspend_one
from tests.support import pick
from tetris.game.modes.catalog import MODES, find_mode, stored_mode
from tetris.profile.progress.ladder import next_opponent


def test_a_row_stays_under_the_pointer_while_its_value_adds_or_removes_others(driver):
    pick(driver, "versus")
    driver.wait(1)
    x, y = next((x, y) for _, what, x, y in driver.screen().calls if what == "Opponent")
    for opponent in ("human", "bot", "human"):
        driver.click_at(x, y)
        driver.wait(0.1)
        chosen = driver.app.settings.chosen_for(MODES["versus"])
        assert (driver.at, chosen["opponent"]) == ("ModeChoiceScene", opponent)


def test_a_new_player_meets_the_same_bot_on_the_card_and_on_the_ladder(driver):
    chosen = driver.app.settings.chosen_for(MODES["versus"])
    assert chosen["strength"] == next_opponent(driver.app.archive.records)


def test_the_preview_follows_the_puzzle_that_is_chosen(driver):
    driver.click("Learn")
    driver.click("Puzzles")
    driver.wait(1)
    before = driver.screen().calls
    driver.click("Puzzle")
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
    driver.click("Appearance")
    driver.wait_for(lambda: driver.app.scenery.place != "title")
    driver.click("Sound")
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
