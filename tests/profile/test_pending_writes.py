"""If a write fails, it is retried until it succeeds."""

import gc
import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from tests.profile.helpers import finish_one, query, resume, scores, suspend_one, told
from tests.support import Driver, play_a_little, rerun, top_out
from tetris.engine.input import FileDropped, Typed
from tetris.game.modes.setup import Setup
from tetris.profile import disk, disk_writer
from tetris.profile.games.replay_files import load_replay
from tetris.profile.rescue import rescue


def short_session():
    """Change a setting, finish a game of two pieces, and quit."""
    driver = Driver()
    driver.app.settings.set("sound", "music", 15)
    game = driver.play(Setup.checked("marathon", 5))
    path = driver.scene.recording.path
    driver.keys("space")
    driver.wait(0.05)
    driver.keys("space")
    driver.scene.end()
    driver.settle()
    return game, path.name, driver.app.close()


@pytest.mark.parametrize("for_good", [False, True], ids=["once", "for good"])
def test_each_write_rename_and_sync_fails_in_turn(driver, home, tmp_path, faults, for_good, request):
    old_score = finish_one(driver)
    _, suspended = suspend_one(driver)
    driver.app.settings.set("sound", "effects", 35)
    driver.app.close()
    before, spare = shutil.copytree(home, tmp_path / "before"), tmp_path / "Tetris unsaved"
    faults.steps.clear()
    short_session()
    steps = list(faults.steps)
    assert {call for _, call, _ in steps} >= {"open", "write", "fsync", "replace", "INSERT", "COMMIT"}
    gc.freeze()  # Each collection below then skips the objects that exist already.
    request.addfinalizer(gc.unfreeze)

    for step in steps:
        shutil.rmtree(home)
        shutil.rmtree(spare, ignore_errors=True)
        shutil.copytree(before, home)
        faults.steps, faults.failures = [], 0
        (faults.fail_for_good_from if for_good else faults.fail_once_at)(step)
        game, name, last_words = short_session()
        faults.free()
        gc.collect()  # Lets go of its locks, as the end of its process would.
        assert faults.failures, step
        assert bool(last_words) == for_good, (step, last_words)

        for old in (before / "replays").glob("*.replay"):
            assert (home / "replays" / old.name).read_bytes() == old.read_bytes()
        assert (old_score,) in query(home / "scores.sqlite3", "SELECT score FROM games")
        assert "effects = 35" in (home / "settings.toml").read_text()
        if (home / "replays" / name).exists():
            rerun(load_replay(home / "replays" / name))  # As far as it goes, it is sound.

        for rescued in spare.glob("*"):  # As the player is told to.
            shutil.copy(rescued, home / "replays" if rescued.suffix == ".replay" else home)
        assert rerun(load_replay(home / "replays" / name)).game.state() == game.state()
        if not for_good:
            assert not spare.exists()
            assert len(query(home / "scores.sqlite3", "SELECT * FROM games")) == 2
        later = Driver()
        later.app.close()
        assert sorted(scores(later)) == sorted([old_score, game.tally.score]), step
        assert [each.path for each in later.app.archive.suspended] == [suspended]
        assert (later.app.settings["sound"]["music"], later.app.settings["sound"]["effects"]) == (15, 35)


@pytest.fixture
def small_disk(home):
    home.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=256k", "tetris-test", home]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("a file system cannot be mounted here")
    yield home
    subprocess.run(["umount", "-l", home], check=True)


@pytest.mark.parametrize("freed_in", ["the pause", "the results"])
def test_a_real_full_disk(small_disk, new_driver, freed_in):
    driver = new_driver()
    with suppress(OSError):
        (small_disk / "ballast").write_bytes(bytes(300_000))
    game = play_a_little(driver)
    driver.app.settings.set("sound", "music", 15)
    assert "No space left" in told(driver)
    driver.keys("escape") if freed_in == "the pause" else top_out(driver)
    driver.settle()
    (small_disk / "ballast").unlink()
    driver.app.quit()
    assert (driver.app.finished, driver.app.close()) == (True, [])
    (replay,) = (small_disk / "replays").glob("*.replay")
    assert rerun(load_replay(replay)).game.state() == game.state()
    later = new_driver()
    assert (len(scores(later) or later.app.archive.suspended), later.app.settings["sound"]["music"]) == (
        1,
        15,
    )


def quit_from_title(driver):
    driver.keys("escape")
    driver.click("Quit")


@pytest.mark.parametrize("leave", [finish_one, suspend_one])
def test_a_game_is_written_at_exit_once_there_is_room(driver, new_driver, faults, leave):
    faults.fill()
    leave(driver)
    faults.free()
    quit_from_title(driver)
    assert (driver.app.finished, driver.app.close()) == (True, [])
    later = new_driver()
    assert len(scores(later)) + len(later.app.archive.suspended) == 1


def test_a_setting_is_tried_again_while_the_game_runs(monkeypatch, new_driver, faults, home):
    monkeypatch.setattr(disk_writer, "RETRY_SECONDS", 0.01)
    driver, written, rename = new_driver(), threading.Event(), disk.rename
    monkeypatch.setattr(disk, "rename", lambda *paths: (rename(*paths), written.set()))
    faults.fill()
    driver.keys("m")
    driver.wait(4)
    assert "cannot be saved (No space left on device)" in told(driver)
    faults.free()
    assert written.wait(30)
    assert "muted = true" in (home / "settings.toml").read_text()
    assert "Saving works again" in told(driver)


def test_with_nowhere_to_write_play_goes_on_with_one_notice(new_driver, home):
    home.write_text("a file where the folder should be")
    driver = new_driver()
    assert told(driver).count("cannot be saved") == 1
    driver.app.notices.waiting.clear()
    first, second = finish_one(driver), finish_one(driver, seed=2)
    assert (told(driver), sorted(scores(driver))) == ("", sorted([first, second]))


@pytest.fixture
def stuck(driver, faults):
    """Asked to quit, with a game that cannot be written."""
    faults.fill()
    finish_one(driver)
    driver.app.quit()
    assert "Could not write 1 game: No space left on device." in driver.texts()
    return driver


def test_quitting_waits_until_trying_again_works(stuck, faults, home):
    stuck.click("Try again")
    assert (stuck.at, "Still not saved" in told(stuck)) == ("UnsavedScene", True)
    stuck.keys("escape")
    quit_from_title(stuck)
    faults.free()
    stuck.click("Try again")
    assert (stuck.app.finished, len(list(home.glob("replays/*.replay")))) == (True, 1)


@pytest.mark.parametrize("way", ["typed", "dropped"])
def test_another_folder_takes_the_game(stuck, tmp_path, way):
    folder = tmp_path / "clé USB"
    for _ in ("before it exists", "after"):
        assert "Not saved" in stuck.texts()
        if way == "dropped":
            stuck.app.handle(FileDropped(folder))
        else:
            stuck.click("Save in another folder")
            stuck.app.handle(Typed(f'"{folder}"'))
            stuck.keys("enter")
        folder.mkdir(exist_ok=True)
    stuck.click("Quit")
    (replay,) = folder.glob("*/*.replay")
    assert (stuck.app.finished, rerun(load_replay(replay)).game.over) == (True, True)
    assert "replay could not" not in "".join(stuck.app.close())


def test_closing_the_window_again_saves_elsewhere_and_says_where(stuck, tmp_path):
    stuck.app.quit()
    assert stuck.app.finished
    assert f"Look in {tmp_path / 'Tetris unsaved'}" in stuck.app.close()[0]
    assert len(list(tmp_path.glob("Tetris unsaved/*.replay"))) == 1


@pytest.mark.parametrize("harm", ["file", "folder", "overwritten"])
@pytest.mark.parametrize("resumed", [False, True])
def test_a_replay_that_goes_during_play_is_written_again(driver, new_driver, home, harm, resumed):
    if resumed:
        suspend_one(driver)
    game = resume(driver) if resumed else play_a_little(driver)
    path = driver.scene.recording.path
    driver.keys("escape")
    driver.settle()
    if harm == "folder":
        shutil.rmtree(home, ignore_errors=True)  # Windows keeps the locked marker.
    else:
        path.unlink() if harm == "file" else path.write_text("something else")
    driver.click("Save and quit")
    driver.app.close()
    assert resume(new_driver()).state() == game.state()


def test_drafts_that_a_kill_left_are_cleaned_up_and_another_windows_stay(new_driver, home):
    (home / "replays").mkdir(parents=True)
    names = [".settings.toml.4000001.draft", ".tetris-7.4000001.draft", "replays/.tetris-7.4000001.draft"]
    for name in [*names, "letter.draft"]:
        (home / name).write_text("half")
        os.utime(home / name, (1e9, 1e9))
    (home / ".tetris-8.4000002.draft").write_text("in use")
    new_driver()
    assert {path.name for path in home.rglob("*.draft")} == {"letter.draft", ".tetris-8.4000002.draft"}


def test_a_file_is_synced_before_it_replaces_the_old_one(faults, home):
    disk.write_atomically(home / "file", b"text")
    assert [call for _, call, _ in faults.steps] == ["open", "write", "fsync", "replace"]


@pytest.mark.parametrize("leave", [finish_one, suspend_one])
def test_a_replay_is_synced_after_its_last_line(driver, home, monkeypatch, leave):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor)))
    leave(driver)
    driver.settle()
    (replay,) = map(os.stat, home.glob("replays/*.replay"))
    assert (replay.st_ino, replay.st_size) in [(each.st_ino, each.st_size) for each in synced]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_a_linked_file_is_written_through_its_link(tmp_path):
    (link := tmp_path / "link").symlink_to(tmp_path / "real")
    disk.write_atomically(link, b"text")
    assert (link.is_symlink(), (tmp_path / "real").read_bytes()) == (True, b"text")


def test_a_rescue_keeps_the_files_of_an_earlier_one(tmp_path):
    for content in (lambda: b"first", lambda: b"second"):
        folder = rescue([disk_writer.PendingWrite("settings.toml", pytest.fail, content)], tmp_path)
    assert {path.read_bytes() for path in folder.iterdir()} == {b"first", b"second"}
