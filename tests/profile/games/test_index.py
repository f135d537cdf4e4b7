"""The replays are the truth, and the index follows them."""

import json
import shutil
import sys
from concurrent.futures import Future

import pytest

from tests.profile.helpers import finish_one, query, resume, scores, suspend_one, told
from tests.support import GOLDEN, Driver, ListeningHost, play_a_little, rerun, top_out
from tetris.app.app import App
from tetris.app.cli.main import main
from tetris.game.modes.setup import Setup
from tetris.profile.games.replay_files import load_replay


def files(driver):
    return sorted(driver.app.archive.records.watchable)


def put(home, name, golden="sprint"):
    (home / "replays").mkdir(parents=True, exist_ok=True)
    return shutil.copy(GOLDEN / f"{golden}.replay", home / "replays" / name)


def test_recording_does_not_wait_for_indexing_which_shows_its_progress(home):
    for number in range(30):
        put(home, f"{number}.replay")
    driver = Driver.__new__(Driver)
    driver.host = ListeningHost()
    driver.host.submit_slow = lambda *job: Future()  # It never ends.
    driver.app = App(driver.host)
    driver.app.read_stored_games()
    while not driver.app.archive.progress:
        driver.app.archive.wait(0.01)
    driver.wait(0.1)
    assert "Reading replays: 0 of 30" in driver.texts()
    play_a_little(driver)
    driver.app.writer.wait()
    assert rerun(load_replay(driver.scene.recording.path)).game.tally.pieces == 3
    assert driver.app.close() == []


def test_it_follows_additions_changes_and_removals(driver, new_driver, home):
    path = put(home, "a.replay")
    for change, modes in [
        (lambda: None, ["sprint"]),
        (lambda: put(home, "a.replay", "dig"), ["dig"]),
        (lambda: path.write_text("nonsense"), []),
        (lambda: put(home, "a.replay", "ultra"), ["ultra"]),
        (path.unlink, []),
    ]:
        change()
        driver.click("Records")
        driver.settle()
        driver.keys("escape")
        assert [record.table.mode.name for record in driver.app.archive.records.by_file.values()] == modes
        assert query(home / "scores.sqlite3", "SELECT mode FROM games") == [(mode,) for mode in modes]


@pytest.mark.parametrize("figure", ["score", "lines", "level", "pieces"])
def test_an_edited_result_is_listed_but_unranked(driver, new_driver, home, figure):
    finish_one(driver)
    (path,) = (home / "replays").glob("*.replay")
    game, _, closing = path.read_text().partition(" end ")
    edited = json.loads(closing) | {figure: json.loads(closing)[figure] + 1}
    path.write_text(f"{game} end {json.dumps(edited)}\n")
    later = new_driver()
    assert (scores(later), files(later)) == ([], [path.name])
    assert path.name in told(later)


@pytest.mark.parametrize(
    "name",
    [
        "山田\u3000太郎.replay",
        "no\u00a0break.replay",
        "👩\u200d🚀.replay",
        "BEST.REPLAY",
    ]
    + ["new\nline.replay", "caf\udce9.replay", "x" * 248 + ".replay"] * (sys.platform == "linux"),
    ids=lambda name: ascii(name[:12]),
)
def test_any_name_is_listed(new_driver, home, name):
    put(home, name)
    (home / "suspended").mkdir()
    for _ in ("from the file", "from the database"):
        driver = new_driver()
        assert (files(driver), told(driver)) == ([name], "")


def test_every_file_that_is_skipped_is_named(new_driver, home, capsys):
    names = [put(home, f"{number}.replay.txt").name for number in range(5)]
    (home / "replays" / "old").mkdir()
    driver = new_driver()
    assert "3 more files" in told(driver)
    driver.click("Records")
    assert main(["scores"]) == 0
    for said in ("\n".join(driver.texts()), capsys.readouterr().err):
        assert all(f"{name} is skipped" in said for name in [*names, "old"])


def test_a_restored_game_is_offered_again(driver, new_driver):
    state, path = suspend_one(driver)
    good = path.read_text()
    for damaged in (good.replace('"seed":1', '"seed":2'), "junk"):
        path.write_text(damaged)
        later = new_driver()
        later.app.flow.continue_game(path)
        later.wait(0.1)
        assert path.name in told(later)
        later.app.close()
        assert not [
            game for game in new_driver().app.archive.suspended if game.path == path and not game.damaged
        ]
        path.write_text(good)
        assert path in [game.path for game in new_driver().app.archive.suspended if not game.damaged]
    assert resume(new_driver()).state() == state


@pytest.mark.parametrize("leave", [finish_one, suspend_one])
def test_the_player_deletes_after_a_confirmation(driver, new_driver, home, leave):
    kept = put(home, "kept.replay")
    leave(driver)
    driver.click("Records")
    driver.settle()
    if driver.scene.games.menu.current.file == kept.name:
        driver.keys("up" if driver.scene.games.menu.index else "down")
    for answer in (["enter"], ["escape"], ["down", "enter"]):
        assert len(list((home / "replays").glob("*.replay"))) == 2
        driver.keys("delete", *answer)
        driver.settle()
    assert (list((home / "replays").glob("*.replay")), len(driver.scene.games.menu.items)) == ([kept], 1)
    later = new_driver().app.archive
    assert (later.records.totals["games"], later.suspended, list(home.glob("suspended/*"))) == (1, [], [])


def test_a_game_that_another_copy_is_playing_cannot_be_deleted(driver, new_driver):
    _, path = suspend_one(driver)
    driver.click("Records")
    driver.settle()
    resume(new_driver())
    driver.keys("delete", "down", "enter")
    assert (path.exists(), told(driver)) == (True, "That game is open in another window.")


def test_an_hour_of_classic_is_an_hour_everywhere(driver, home):
    game = driver.play(Setup.checked("classic", 1))
    game.tick = round(3600 * game.tick_rate) + 1
    driver.keys("left")
    driver.scene.end()
    driver.wait(1)
    driver.click("Details")
    shown = ["1:00:00" in "".join(driver.texts())]
    driver.keys("escape")
    driver.app.archive.refresh = lambda: None  # The hour was not really played.
    for screen in ("Records", "Statistics"):
        driver.click(screen)
        shown.append("1:00:00" in driver.texts())
    assert shown == [True] * 3


def test_a_row_that_another_copy_has_finished_meanwhile_is_not_deleted(driver, new_driver):
    _, path = suspend_one(driver)
    driver.click("Records")
    driver.settle()
    other = new_driver()
    resume(other)
    other.wait(2)
    top_out(other)
    driver.keys("delete", "down", "enter")
    assert (path.exists(), "has changed" in told(driver)) == (True, True)


def test_what_is_not_a_replay_is_never_deleted(new_driver, home):
    path = put(home, "notes.txt")
    driver = new_driver()
    driver.click("Records")
    driver.keys("delete")
    assert (driver.at, path.exists()) == ("RecordsScene", True)


def test_a_damaged_copy_does_not_unrank_the_game(new_driver, home):
    lines = put(home, "b.replay").read_text().splitlines(keepends=True)
    (home / "replays" / "a.replay").write_text("".join(lines[:20] + lines[40:]))
    (record,) = new_driver().app.archive.records.by_file.values()
    assert (record.file, record.closing.ranked) == ("b.replay", True)


def test_a_replay_that_came_back_can_go_for_good(new_driver, home):
    home.mkdir()
    database = shutil.copy(GOLDEN / "scores.sqlite3", home)
    ((name,),) = query(database, "SELECT file FROM games WHERE mode = 'sprint'")
    assert name in new_driver().app.archive.records.by_file
    path = put(home, name)
    new_driver()
    path.unlink()
    assert name not in new_driver().app.archive.records.by_file


def test_old_scores_whose_replays_were_deleted_are_not_dropped_in_silence(new_driver, home):
    home.mkdir()
    database = shutil.copy(GOLDEN / "scores.sqlite3", home)
    put(home, query(database, "SELECT file FROM games WHERE mode = 'sprint'")[0][0])
    assert "scores-version-1.sqlite3 still has their scores" in told(new_driver())
