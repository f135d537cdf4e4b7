"""Nothing is deleted or forgotten unless the player asks."""

import shutil

from tests.profile.helpers import finish_one, resume, suspend_one, told
from tests.support import pick, play_a_little
from tetris.game.modes.catalog import find_mode
from tetris.game.modes.setup import Setup
from tetris.profile.games.database import Database


def replays(home):
    return set(home.glob("replays/*.replay"))


def restart_sprint(driver, times):
    driver.play(Setup.checked("sprint"))
    for _ in range(times):
        driver.scene.skip_countdown()
        driver.keys("space")
        driver.scene.restart()
        driver.app.scenes.settle()
    driver.app.scenes.pop_to_root()
    driver.settle()


def play_for(driver, mode, seconds):
    driver.play(Setup.checked(mode))
    driver.keys("space")
    driver.wait(seconds, fps=5)
    driver.scene.end()
    driver.app.scenes.pop_to_root()
    driver.settle()


def test_no_number_of_restarts_deletes_a_game(driver, new_driver, home):
    play_for(driver, "versus", 1)
    play_for(driver, "zen", 1)
    restart_sprint(driver, 210)
    driver.app.close()
    before = replays(home)
    later = new_driver()
    later.click("Records")
    assert (len(before), replays(home), later.app.archive.records.totals["games"]) == (212, before, 212)
    # Of the short tries, only the newest game is listed.
    assert [row.cells[0] for row in later.scene.games.menu.items] == ["Sprint", "Zen", "Versus"]


def test_short_tries_are_deleted_in_one_confirmed_step_and_nothing_else_is(driver, new_driver, home):
    finish_one(driver)
    play_for(driver, "sprint", 16)
    play_for(driver, "versus", 1)
    kept = replays(home)
    restart_sprint(driver, 4)
    changed = min(replays(home) - kept)
    driver.click("Records")
    driver.settle()
    driver.keys("e", "escape", "e", "enter")
    driver.settle()
    assert len(replays(home)) == len(driver.scene.games.menu.items) == 7
    driver.keys("e")
    shutil.copy(min(kept), changed)
    driver.click("Delete 4 short tries")
    driver.settle()
    assert (replays(home), len(driver.scene.games.menu.items)) == ({*kept, changed}, 3)
    assert new_driver().app.archive.records.totals["games"] == 3


def test_the_card_of_each_mode_offers_its_own_game(driver):
    older, _ = suspend_one(driver, mode="sprint")
    suspend_one(driver, mode="ultra")
    pick(driver, "marathon")
    assert not [text for text in driver.texts() if text.startswith("Continue")]
    driver.keys("escape")
    pick(driver, "sprint")
    (label,) = [text for text in driver.texts() if text.startswith("Continue")]
    assert resume(driver, label).state() == older


def test_the_options_of_a_players_own_mode_are_kept(new_driver, home):
    (home / "modes").mkdir(parents=True)
    path = home / "modes" / "mine.toml"
    path.write_text('name = "My dig"\nbased_on = "dig"\n')
    driver = new_driver()
    driver.click("Play")
    for label in ("More modes", "Your modes", "My dig", "Garbage rows"):
        driver.click(label)
    driver.app.close()
    later = new_driver()
    assert (later.app.settings.options_for(find_mode(path))["rows"], told(later)) == (100, "")
    path.write_text('name = "My dig"\n[options.rows]\nsets = ["height"]\nchoices = [20, 30]\n')
    assert later.app.settings.options_for(find_mode(path))["rows"] == 20


def test_the_stored_games_are_read_after_the_first_frame_and_not_again_for_each_list(
    driver, new_driver, monkeypatch
):
    finish_one(driver)
    driver.app.close()
    reads, read = [], Database.read
    monkeypatch.setattr(Database, "read", lambda database: (reads.append(1), read(database))[1])
    with monkeypatch.context() as patch:
        patch.setattr(type(driver.app), "read_stored_games", lambda app: None)
        later = new_driver()
    assert (reads, "New here?" in " ".join(later.texts())) == ([], False)
    play_a_little(later, seed=2)
    later.scene.end()  # The verdict needs them, so it waits.
    assert later.app.archive.records.totals["games"] == 2
    later.app.scenes.pop_to_root()
    later.settle()
    later.click("Records")
    later.settle()
    assert (len(reads), len(later.scene.games.menu.items)) == (1, 2)
