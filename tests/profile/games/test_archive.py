import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from tests.profile.helpers import MARATHON, finish_one, resume, scores, suspend_one, told
from tests.support import GOLDEN, play_a_little, rerun, top_out
from tetris.engine.input import Typed
from tetris.game.modes.catalog import MODES
from tetris.profile.games.record import Table
from tetris.profile.games.replay_files import load_replay


def test_a_suspended_game_outlives_another_game_and_a_restart(driver, new_driver):
    state, path = suspend_one(driver)
    finish_one(driver, seed=2)
    driver.app.close()
    later = new_driver()
    game = resume(later)
    assert game.state() == state
    later.wait(2)
    top_out(later)
    assert rerun(load_replay(path)).game.state() == game.state()
    assert (len(scores(later)), new_driver().app.archive.suspended) == (2, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_resuming_after_a_torn_line_with_a_key_down(driver, new_driver, encoding):
    _, path = suspend_one(driver)
    path.write_text(path.read_text() + "108 +left\n109 +har", encoding=encoding)
    later = new_driver()
    game = resume(later)
    later.wait(3)
    assert game.piece.x > 0  # Left was let go.
    top_out(later)
    assert rerun(load_replay(path)).game.state() == game.state()


def test_two_copies_do_not_resume_the_same_game(driver, new_driver):
    suspend_one(driver)
    other = new_driver()
    resume(driver)
    other.click("Continue")
    other.wait(0.1)
    assert (other.at, list(other.app.notices.waiting)) == (
        "TitleScene",
        ["That game is open in another window."],
    )
    assert "Continue" not in new_driver().texts()


def test_two_processes_lose_no_score(home, new_driver):
    code = (
        "from tests.support import *\nd = Driver()\n"
        "for seed in range(6): play_a_little(d, seed=seed); top_out(d)\n"
        "d.app.close(); assert not d.app.notices.waiting"
    )
    copies = [subprocess.Popen([sys.executable, "-c", code], cwd=GOLDEN.parent.parent) for _ in range(2)]
    assert [copy.wait() for copy in copies] == [0, 0]
    with closing(sqlite3.connect(home / "scores.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM games").fetchone() == (12,)
    top = scores(new_driver())
    assert len(top) == 10 and top == sorted(top, reverse=True)


@pytest.mark.parametrize(
    "damage", [lambda data: b"junk" * 500, lambda data: data[:5000]], ids=["junk", "cut"]
)
def test_a_damaged_database_is_set_aside_and_rebuilt(driver, new_driver, home, damage):
    score = finish_one(driver)
    broken = damage((home / "scores.sqlite3").read_bytes())
    (home / "scores.sqlite3").write_bytes(broken)
    later = new_driver()
    assert (scores(later), len(later.app.notices.waiting)) == ([score], 1)
    assert (home / "scores.sqlite3.damaged-1").read_bytes() == broken
    assert not new_driver().app.notices.waiting


@pytest.mark.parametrize(
    ("pragma", "words"), [("user_version = 99", "newer"), ("application_id = 5", "another")]
)
def test_a_database_that_is_not_ours_is_left_alone(driver, new_driver, home, pragma, words):
    finish_one(driver)
    with closing(sqlite3.connect(home / "scores.sqlite3")) as database:
        database.execute(f"PRAGMA {pragma}")
    before = (home / "scores.sqlite3").read_bytes()
    later = new_driver()
    assert told(later).count(words) == 1
    finish_one(later, seed=2)
    assert (len(scores(later)), (home / "scores.sqlite3").read_bytes()) == (2, before)


@pytest.mark.parametrize("content", ["", "tetris-replay 1\n{", "tetris-replay 9\n{}\n"])
def test_a_bad_file_among_the_replays_is_reported_and_kept(new_driver, home, content):
    (home / "replays").mkdir(parents=True)
    (home / "replays" / "odd.replay").write_text(content)
    driver = new_driver()
    assert ["odd.replay" in notice for notice in driver.app.notices.waiting] == [True]
    finish_one(driver)
    assert (home / "replays" / "odd.replay").read_text() == content


def test_the_sample_database_opens(new_driver, home):
    home.mkdir()
    shutil.copy(GOLDEN / "scores.sqlite3", home)
    driver = new_driver()
    best = driver.app.archive.records.best(Table(MODES["sprint"], "{}"))
    assert (best.closing.name, best.closing.lines, len(best.closing.splits)) == ("Zoë", 40, 4)
    assert not driver.app.notices.waiting


def test_a_stuck_disk_does_not_hold_up_play(driver):
    stuck = threading.Event()
    driver.app.writer.do(stuck.wait)
    game = play_a_little(driver)
    assert (game.tally.pieces, driver.scene.session.transcript.path.exists()) == (3, False)
    stuck.set()


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("x'); DROP TABLE g;--", None),
        ('../{m} "%s" \\', None),
        ("Мария 日本 🙂", None),
        ("山田\u3000太郎", None),
        ("Jean\u00a0Luc", None),
        ("می\u200cروم", None),
        ("👩\u200d🚀", None),
        ("a\x1b[2J\nb", "a[2Jb"),
    ],
)
def test_a_name_stays_text_and_is_remembered(driver, new_driver, home, typed, stored):
    play_a_little(driver)
    top_out(driver)
    driver.click("Enter name")
    driver.keys("m", "r")
    driver.app.handle(Typed(typed))
    driver.keys("enter")
    driver.settle()
    assert not driver.app.notices.waiting  # M did not mute.
    for _ in ("from the database", "from the replay"):
        assert new_driver().app.archive.records.last_name == (stored or typed)
        (home / "scores.sqlite3").unlink()


def test_a_damaged_row_is_damage_too(driver, new_driver, home):
    score = finish_one(driver)
    with closing(sqlite3.connect(home / "scores.sqlite3")) as database, database:
        database.execute("UPDATE games SET options = '{x'")
    assert (scores(new_driver()), (home / "scores.sqlite3.damaged-1").exists()) == ([score], True)


def test_a_renamed_or_copied_replay_counts_once(driver, new_driver, home):
    finish_one(driver)
    (original,) = (home / "replays").glob("*.replay")
    shutil.copy(original.rename(original.with_name("best.replay")), original.with_name("copy.replay"))
    for _ in range(2):
        assert [record.file for record in new_driver().app.archive.records.top(MARATHON)] == ["best.replay"]


def test_a_suspended_game_that_diverges_goes_on_from_before_the_damage(driver, new_driver):
    _, path = suspend_one(driver, mode="practice", pieces=9)
    damaged = path.read_text() + "400 check 00000000\n"
    path.write_text(damaged)
    later = new_driver()
    assert (resume(later).tick, path.read_text()) == (324, damaged)
    later.app.close()
    assert [game.path for game in new_driver().app.archive.suspended if game.damaged] == [path]


def test_a_restarted_game_is_kept_but_not_ranked(driver):
    play_a_little(driver)
    driver.keys("escape")
    driver.click("Restart")
    assert (scores(driver), len(driver.app.archive.records.watchable)) == ([], 1)
