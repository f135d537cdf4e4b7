"""Importing in the window, and the imported games in Records."""

import json
from concurrent.futures import Future

from tests.play.imports import files
from tests.profile.faulty_disk import FaultyDisk
from tests.profile.imports.downloads import downloads, drop, match, save, wait, with_a_wrong_round
from tetris.engine.input import FileDropped, FocusLost
from tetris.profile.imports.warm_up import load_readers


def labels(driver):
    return [item.label for item in driver.scene.menu.items]


def rows(driver):
    """Give each game's result, opponent and owner."""
    driver.app.update(0)
    return [(row.cells[1], row.cells[2], row.cells[4]) for row in driver.scene.imported.menu.items]


def import_the_downloads(driver, tmp_path):
    drop(driver, downloads(tmp_path / "in"))
    driver.keys("enter", "enter")


def test_one_file_asks_for_the_name_once_and_opens_from_that_side(driver, new_driver, tmp_path):
    drop(driver, save(tmp_path / "a.ttrm", match("Ada", "Ben")))
    assert labels(driver) == ["Ada", "Ben", "None of these"]
    driver.click("Ben")
    wait(driver)
    assert driver.scene.playback.replay.closing.name == "Ben"
    driver.settle()
    drop(later := new_driver(), save(tmp_path / "b.ttrm", with_a_wrong_round(match("Zed", "Ben", day=2))))
    assert later.scene.playback.replay.closing.name == "Ben"
    assert any("Round 2 is left out" in notice for notice in later.app.notices.waiting)
    assert not later.app.archive.records.by_file


def test_a_folder_suggests_the_commonest_name_and_is_summed_up_and_listed(driver, tmp_path):
    drop(driver, downloads(tmp_path / "in"))
    assert driver.scene.menu.current.label == "Ada"
    driver.keys("enter")
    assert driver.scene.counts == [("Added", 3), ("Already there", 0), ("Refused", 1)]
    assert labels(driver)[1].startswith("quick.ttrm Quick Play")
    driver.keys("enter")
    assert rows(driver) == [
        ("2–0", "Zoë – Comet", "Not yours"),
        ("Won 2–0", "Zed", ""),
        ("Lost 0–2", "Ben", ""),
    ]


def test_another_name_files_the_games_again(driver, tmp_path):
    import_the_downloads(driver, tmp_path)
    driver.keys("t")
    driver.click("Comet")
    assert [row[::2] for row in rows(driver)] == [
        ("Lost 0–2", ""),
        ("2–0", "Not yours"),
        ("2–0", "Not yours"),
    ]
    driver.keys("t")
    driver.click("None of these")
    assert [row[2] for row in rows(driver)] == ["Not yours"] * 3 and "Charts" not in driver.texts()[-4:]


def test_only_solo_games_are_charted_here(driver, tmp_path):
    import_the_downloads(driver, tmp_path)
    driver.keys("e")
    assert driver.at == "RecordsScene"
    drop(driver, save(tmp_path / "cheese.json", files.cheese()))
    driver.keys("escape")
    driver.wait(0.1)
    driver.keys("e")
    assert (driver.scene.figure.title, len(driver.scene.values)) == ("Time", 1)


def test_a_game_is_watched_without_its_original_and_can_be_deleted(driver, tmp_path, home):
    import_the_downloads(driver, tmp_path)
    (tmp_path / "in" / "b.ttrm").unlink()
    driver.keys("down", "enter")
    wait(driver)
    assert driver.scene.playback.replay.closing.won
    driver.keys("escape", "delete")
    driver.click("Delete it")
    assert [row[1] for row in rows(driver)] == ["Zoë – Comet", "Ben"]
    assert len(list((home / "imports").glob("*.zip"))) == 2


def test_cancelling_keeps_the_games_so_far(driver, tmp_path, home):
    first, *others = (save(tmp_path / f"{day}.ttrm", match(day=day)) for day in (1, 2, 3))
    driver.app.handle(FileDropped(first, tuple(others)))
    driver.wait_for(lambda: driver.scene.batch.total)
    driver.click("Cancel")
    wait(driver)
    driver.keys("escape")
    assert dict(driver.scene.counts) == {"Added": 1, "Already there": 0, "Refused": 0, "Not imported": 2}
    assert len(list((home / "imports").glob("*.zip"))) == 1


def test_pasting_in_records_needs_no_name(driver):
    driver.click("Records")
    driver.down("v", ctrl=True)
    assert (driver.at, "holds no replay" in driver.app.notices.waiting[0]) == ("RecordsScene", True)
    driver.host.copied = json.dumps(files.cheese())
    driver.click("Import")
    driver.click("Paste")
    wait(driver)
    assert driver.scene.playback.setup.mode.name == "jstris-cheese"
    driver.keys("escape")
    driver.down("v", ctrl=True)
    wait(driver)
    driver.keys("escape")
    driver.click("Imported")
    assert [row[1:] for row in rows(driver)] == [("", "")]


def test_a_game_that_cannot_be_saved_still_opens_and_a_refused_one_says_why(
    driver, tmp_path, home, monkeypatch
):
    drop(driver, save(tmp_path / "quick.ttrm", match() | {"gamemode": "zenith"}))
    assert (driver.at, driver.app.notices.waiting[-1][:22]) == ("TitleScene", "quick.ttrm: Quick Play")
    FaultyDisk(monkeypatch, home / "imports").fill()
    drop(driver, save(tmp_path / "a.ttrm", match()))
    assert (driver.at, "cannot be saved" in driver.app.notices.waiting[-1]) == ("ViewerScene", True)


def test_a_dropped_file_does_not_wait_for_the_background_workers(driver, tmp_path):
    driver.host.submit = driver.host.submit_slow = lambda *job: Future()  # These never end.
    drop(driver, save(tmp_path / "a.json", files.cheese()))
    assert driver.at == "ViewerScene"


def test_the_readers_are_loaded_once_when_the_player_goes_to_another_window(driver):
    jobs = []
    driver.host.submit_urgent = jobs.append
    for _ in range(2):
        driver.app.handle(FocusLost())
    assert jobs == [load_readers]
