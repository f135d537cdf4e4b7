"""What earlier releases stored opens whole."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.profile.helpers import finish_one, query, told
from tests.support import GOLDEN, rerun
from tetris.engine.game import Ending, FinalPlace
from tetris.game.modes.catalog import MODES, find_mode
from tetris.profile.games.database import Database
from tetris.profile.games.record import Role
from tetris.profile.games.replay_files import load_replay, stamp_of
from tetris.profile.progress.ladder import matches_against
from tetris.profile.progress.medals import best_standing

OLD_COLUMNS = "file, mode, options, name, date, ranked, won, ticks, score, level, lines, pieces, splits"
OLD_ROWS = f"SELECT {OLD_COLUMNS} FROM games ORDER BY file"
# Dies, with no chance to tidy up, as the given statement or rename begins.
KILLED = """
import itertools, os, sqlite3, sys
from pathlib import Path
from tetris.profile.games.database import Database

steps, connect, replace = itertools.count(), sqlite3.connect, os.replace
def step(*_):
    if next(steps) == limit: os._exit(9)
def traced(*given, **named):
    step()
    connection = connect(*given, **named)
    connection.execute("PRAGMA cache_size = 1")  # So that a half-done change reaches the file.
    connection.set_trace_callback(step)
    return connection
sqlite3.connect, os.replace = traced, lambda *paths: (step(), replace(*paths), step())

for limit, path in enumerate(map(Path, sys.argv[1:])):
    if not os.fork():
        Database(path).store(Database(path).read())
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.wait()[1]))
"""


def test_old_games_get_their_statistics_from_their_replays(new_driver, home):
    (home / "replays").mkdir(parents=True)
    database = shutil.copy(GOLDEN / "scores.sqlite3", home)
    before = query(database, OLD_ROWS)
    for file, mode, *_ in before:
        shutil.copy(GOLDEN / f"{mode}.replay", home / "replays" / file)
    assert told(new_driver()) == ""
    assert (query(database, OLD_ROWS), query(database, "PRAGMA user_version")) == (before, [(6,)])
    assert query(home / "scores-version-1.sqlite3", OLD_ROWS) == before
    assert query(home / "scores-version-1.sqlite3", "PRAGMA user_version") == [(1,)]
    assert query(database, "SELECT file FROM games WHERE keys IS NULL") == []

    ((keys, faults, clears),) = query(
        database, "SELECT keys, faults, clears FROM games WHERE mode = 'sprint'"
    )
    tally = rerun(load_replay(GOLDEN / "sprint.replay")).game.tally
    assert (keys, faults) == (tally.keys, tally.faults) != (0, 0)

    assert sum(int(kind) * count for kind, count in json.loads(clears).items()) == 40
    assert query(database, "SELECT garbage > 0, opponent FROM games WHERE mode = 'dig'") == [(1, None)]


def test_a_match_has_its_opponent_and_attack(new_driver, home):
    (home / "replays").mkdir(parents=True)
    shutil.copy(GOLDEN / "versus.replay", home / "replays")
    new_driver()
    assert query(home / "scores.sqlite3", "SELECT attack > 0, opponent LIKE 'bot%' FROM games") == [(1, 1)]


def test_a_game_has_the_same_row_when_played_and_when_read_back(driver, new_driver, home):
    finish_one(driver)
    columns = f"SELECT {OLD_COLUMNS}, keys, faults, attack, garbage, best_combo, clears FROM games"
    played = query(home / "scores.sqlite3", columns)
    (home / "scores.sqlite3").unlink()
    new_driver()
    assert query(home / "scores.sqlite3", columns) == played
    assert played[0][13] > 0


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_a_kill_at_any_point_loses_nothing(tmp_path, monkeypatch, new_driver):
    before, homes = (
        query(GOLDEN / "scores.sqlite3", OLD_ROWS),
        [tmp_path / str(number) for number in range(60)],
    )
    for home in homes:
        home.mkdir()
    databases = [shutil.copy(GOLDEN / "scores.sqlite3", home) for home in homes]
    endings = subprocess.check_output([sys.executable, "-c", KILLED, *databases], text=True).split()
    assert (endings[20], endings[-1]) == ("9", "0")  # The kills reach from its start to past its end.
    for draft in tmp_path.glob("*/.*"):
        os.utime(draft, (1e9, 1e9))  # A recent one would be kept, in case another window is using it.
    for home in homes[: endings.index("0") + 1]:
        monkeypatch.setenv("TETRIS_HOME", str(home))
        driver = new_driver()
        assert (told(driver), driver.app.close()) == ("", [])
        assert query(home / "scores.sqlite3", OLD_ROWS) == before
        assert [query(backup, OLD_ROWS) for backup in home.glob("scores-version-1*")] == [before]
        assert not list(home.glob(".*"))


def test_the_samples_of_version_2_open(new_driver, home):
    shutil.copytree(GOLDEN / "scores-2", home)
    stored = Database(home / "scores.sqlite3").read()
    assert {(each.table.mode.name, each.kept, each.statistics.keys > 0) for each in stored} == {
        ("marathon", True, True),
        ("sprint", False, True),
    }
    (home / "scores.sqlite3").unlink()
    assert list(new_driver().app.archive.records.by_file.values()) == [
        each for each in stored if not each.kept
    ]


def test_the_sample_of_version_3_opens():
    stored = Database(GOLDEN / "scores-3" / "scores.sqlite3").read()
    own = next(each for each in stored if each.table.mode.name == "own")
    assert (len(stored), own.table.mode) == (2, find_mode(GOLDEN / "modes" / "own.toml"))
    assert own.closing.tally == own.closing.pieces > 0


def test_the_sample_of_version_4_opens():
    daily, battle = Database(GOLDEN / "scores-4" / "scores.sqlite3").read()
    assert (daily.day.isoformat(), battle.table.mode.name) == ("2026-12-26", "battle")
    assert sum(daily.statistics.fault_places.values()) == daily.statistics.faults > 0


def test_version_2_is_upgraded_at_the_first_write(home):
    shutil.copytree(GOLDEN / "scores-2", home)
    database = Database(home / "scores.sqlite3")
    before, added = database.read(), Database(GOLDEN / "scores-3" / "scores.sqlite3").read()
    database.store(added)
    assert database.read() == before + added


def test_the_sample_of_version_5_opens():
    battle, retry = Database(GOLDEN / "scores-5" / "scores.sqlite3").read()
    assert (battle.role, battle.ending, retry.role, retry.retried_after.ticks) == (
        Role.PLAYED,
        Ending.LOST,
        Role.RETRIED,
        300,
    )
    assert (GOLDEN / "scores-5" / f"{battle.owner}.owner").exists()


def test_a_database_of_version_5_keeps_its_games_and_then_stores_places(tmp_path):
    database = Database(Path(shutil.copy(GOLDEN / "scores-5" / "scores.sqlite3", tmp_path)))
    before = database.read()
    placed = before[0]._replace(file="placed.replay", final_place=FinalPlace(3, 4))
    database.store([placed])
    assert sorted(database.read(), key=lambda each: each.file) == sorted(
        [*before, placed], key=lambda each: each.file
    )
    assert len(Database(GOLDEN / "scores-6" / "scores.sqlite3").read()) == len(before)


@pytest.mark.parametrize("with_database", [True, False])
def test_a_folder_from_before_the_marks_keeps_its_medals_and_gets_its_totals_corrected(
    new_driver, home, with_database
):
    """It has four Sprints, two pruned; a match, a Marathon and three retries of them; a watched battle."""
    shutil.copytree(GOLDEN / "folder-4", home)
    with closing(sqlite3.connect(home / "scores.sqlite3")) as database, database:
        for path in home.glob("replays/*"):  # As on the computer that wrote them.
            database.execute("UPDATE games SET stamp = ? WHERE file = ?", (stamp_of(path), path.name))
    if not with_database:
        (home / "scores.sqlite3").unlink()
    before = {path: path.read_bytes() for path in home.glob("replays/*")}
    for _ in range(2):
        driver = new_driver()
        records = driver.app.archive.records
        assert (told(driver), len(records.by_file), len(records.watchable)) == ("", 10, 8)
        assert (records.totals["games"], records.totals["lines"]) == (6, 40)
        assert {mode.name: round(seconds * 60) for mode, seconds in records.seconds.items()} == {
            "sprint": 4374,
            "versus": 344 + 18 + 18,
            "marathon": 258 + 48,
        }
        assert (best_standing(records, MODES["sprint"]).medal, matches_against(records, 2)) == (2, [False])
    assert before == {path: path.read_bytes() for path in home.glob("replays/*")}


@pytest.mark.parametrize("bad", ["[" * 100_000, "5", '{"file": "a"}', "torn {"], ids=lambda bad: bad[:8])
def test_a_bad_line_among_the_pruned_totals_is_reported_and_the_rest_count(new_driver, home, bad):
    home.mkdir()
    good = (GOLDEN / "scores-2" / "pruned.jsonl").read_text().strip()
    row = json.loads(good) | {"file": "b"}
    worse = [row | {"clears": "[" * 100_000}, row | {"keys": "many"}]
    (home / "pruned.jsonl").write_text("\n".join([good, bad, *map(json.dumps, worse)]))
    driver = new_driver()
    assert told(driver) == "pruned.jsonl: 3 lines cannot be read, and are not counted. The first is line 2."
    assert driver.app.archive.records.totals["games"] == 1
