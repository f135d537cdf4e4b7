"""Records, rivals and `tetris stats`, from real games and made-up pasts."""

import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.profile.progress.history import long_past
from tests.support import GOLDEN, tap, tapped, tidy_move, top_out
from tetris import Button, new_game
from tetris.app.cli.main import main
from tetris.game.modes.setup import Setup
from tetris.play.playback import Playback
from tetris.play.rival import Rival
from tetris.profile.games.database import Database
from tetris.profile.games.records import Records
from tetris.profile.games.replay_files import load_replay
from tetris.training.demonstrator import Demonstrator
from tetris.training.exercises.attempt import Attempt
from tetris.training.exercises.finesse_drill import COLUMNS, PIECES, finesse_exercise, places_of

PAGES = ("Replays", "High scores", "Medals", "Achievements", "Statistics", "Across games", "Imported")


def sprint(driver, ticks_between=1, **how):
    scene = driver.app.flow.play(Setup.checked("sprint", 1), **how)
    driver.settle()
    return finish(driver, scene, ticks_between)


def finish(driver, scene, ticks_between):
    scene.skip_countdown()
    session = scene.session
    while not scene.game.over:
        session.perform(
            action for button in (*tidy_move(scene.game), Button.HARD_DROP) for action in tapped(button)
        )
        driver.wait(ticks_between / 60)
    driver.wait(3)
    driver.settle()
    return driver.app.archive.records.by_file[scene.recording.path.name]


def test_the_last_releases_games_show_their_medals_and_charts(new_driver, home):
    (home / "replays").mkdir(parents=True)
    for record in Database(shutil.copy(GOLDEN / "scores.sqlite3", home / "scores.sqlite3")).read():
        shutil.copy(GOLDEN / f"{record.table.mode.name}.replay", home / "replays" / record.file)
    driver = new_driver()
    driver.click("Records")
    driver.settle()
    driver.click("Medals")
    assert "medals/3" in driver.screen().drawn("picture")
    driver.click("Statistics")
    driver.click("Charts")
    charts, charted = driver.scene.charts, set()
    for _ in range(40):
        charted |= {(charts.table.mode.name, charts.name)} if charts.chart.dots else set()
        driver.keys(*["down", "right", "up"] * (len(charted) % 2), "right")
    assert {("sprint", "result"), ("marathon", "result")} <= {(mode, "result") for mode, _ in charted}
    assert len({name for _, name in charted}) == 5
    driver.keys("up", "right")
    assert "Drill those places" in driver.texts()


def test_games_indexed_before_faults_had_places_are_read_again(new_driver, home):
    (home / "replays").mkdir(parents=True)
    shutil.copy(GOLDEN / "sprint.replay", home / "replays")
    new_driver().app.close()
    with closing(sqlite3.connect(home / "scores.sqlite3")) as database, database:
        database.execute("UPDATE games SET fault_places = NULL")
    (record,) = new_driver().app.archive.records.by_file.values()
    assert sum(record.statistics.fault_places.values()) == record.statistics.faults > 0


def test_a_fault_is_counted_at_the_pieces_outer_edge():
    level = new_game("sprint", queue="JL")
    tap(level, *[Button.LEFT] * 3, Button.HARD_DROP, *[Button.RIGHT] * 4, Button.HARD_DROP)
    assert level.statistics().fault_places == {"J 0": 1, "L 9": 1}


@pytest.mark.parametrize("name", PIECES)
def test_every_place_of_the_finesse_drill_can_be_made(name):
    for cells in places_of(name, COLUMNS):
        exercise = finesse_exercise(name, cells)
        attempt = Attempt(
            exercise, {}, lambda _, level, steps=exercise.solution: [Demonstrator(level, steps)]
        )
        attempt.session.start()
        attempt.session.advance(10)
        assert attempt.referee.verdict.success, cells


@pytest.mark.parametrize("count", [0, 3, 10_000])
def test_every_page_works_with_any_number_of_games(driver, count):
    driver.app.archive.records, driver.app.archive.refresh = Records(long_past(count)), lambda: None
    driver.click("Records")
    assert driver.scene.tabs.titles == list(PAGES)
    for title in (*PAGES, "Statistics", "Finesse faults", "Charts"):
        driver.click(title)
        page = driver.scene.page
        assert page.tab.title == title
        assert title != "Statistics" or f"{count:,}" in driver.texts()
        driver.keys("down")
        if page.menu.items and page.menu.current.adjustable:
            driver.keys("right", "right")
        driver.keys("down")
        assert (driver.scene.page, len(driver.screen().calls) < 1000) == (page, True)
    driver.keys("escape", "escape")
    driver.click("Play")
    driver.click("Today’s game")
    driver.keys(*["left"] * 5, "right")
    assert ("Streak" in driver.texts(), driver.at) == (True, "TodayScene")


def test_the_results_the_records_and_the_modes_scene_show_the_medal(driver):
    sprint(driver, 45)
    assert {"New medal: Silver"} < set(driver.texts())
    assert any(text.startswith("Gold at 1:05 · ") for text in driver.texts())
    driver.keys("escape")
    driver.wait(0.1)
    driver.click("Records")
    driver.click("Medals")
    assert driver.scene.page.menu.items[0].label == "Sprint"
    assert any(text.startswith("Gold at 1:05 · ") for text in driver.texts())
    driver.keys("escape")
    for label in ("Play", "Sprint"):
        driver.click(label)
        assert "medals/2" in driver.screen().drawn("picture")


def test_a_chosen_seed_is_kept_apart(driver):
    record = sprint(driver, keep_seed=True)
    assert (record.closing.won, record.closing.ranked, driver.app.archive.records.tables()) == (
        True,
        False,
        [],
    )


def test_any_replay_is_raced_on_its_own_pieces(driver):
    slow = sprint(driver, 4)
    driver.click("Watch replay")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.keys("e")
    driver.click("Race it, on the same pieces")
    scene = driver.scene
    quick = finish(driver, scene, 2)
    assert (quick.closing.pieces, quick.closing.ranked) == (slow.closing.pieces, False)
    assert scene.race.rival.lead == pytest.approx(slow.seconds - quick.seconds, abs=0.05)


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("*.replay")), ids=lambda path: path.stem)
def test_a_replay_of_any_kind_is_level_with_itself(driver, path):
    replay = load_replay(path)
    rival, again = Rival(replay), Playback(replay)
    for tick in range(min(900, replay.last_tick)):
        again.run_to(tick)
        rival.follow(again.game)
        assert rival.lead == 0
    driver.app.flow.race(replay)
    driver.wait(3)
    assert any(" s " in text for text in driver.texts())


def test_vs_cpu_starts_a_match_and_keeps_the_record(driver):
    driver.click("Play")
    driver.click("Vs CPU")
    driver.keys("enter")
    assert [seat.name for seat in driver.scene.session.setup.seats] == ["You", "Pebble"]
    driver.scene.skip_countdown()
    top_out(driver)
    driver.keys("escape")
    driver.wait(0.1)
    assert "Won 0, lost 1" in driver.texts()


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", 'Zoë, "語";=1'])
def test_stats_has_each_game_and_a_name_stays_text(driver, capsys, name):
    record = sprint(driver)
    driver.scene._rename(name)
    driver.app.close()
    assert main(["stats", "--json"]) == 0
    (row,) = json.loads(capsys.readouterr().out)
    assert (row["name"], row["mode"], row["medal"], row["keys"]) == (
        name,
        "sprint",
        "platinum",
        record.statistics.keys,
    )
    assert main(["stats", "--csv"]) == 0
    (cells,) = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert (list(cells), cells["ticks"]) == (list(row), str(row["ticks"]))
    assert cells["name"] == "'" * (name[0] != "Z") + name
    assert main(["stats"]) == 0
    assert capsys.readouterr().out.split()[:3] == ["Sprint", "1", "game"]
