"""Today's game and its streak."""

import os
import sys
import time
from datetime import date, datetime, timedelta, timezone

import pytest

from tests.profile.progress.history import game
from tests.support import top_out
from tetris.game.modes.daily import Daily
from tetris.profile.games.records import Records
from tetris.profile.progress import streaks
from tetris.profile.progress.streaks import Streaks

DAY = date(2026, 12, 25)


@pytest.fixture
def calendar(monkeypatch):
    now = [DAY]
    monkeypatch.setattr(streaks, "today", lambda: now[0])
    return now


def open_today(driver):
    driver.click("Play")
    driver.click("Today’s game")


def begin(driver):
    driver.app.scenes.pop_to_root()
    driver.settle()
    open_today(driver)
    driver.click(next(item.label for item in driver.scene.menu.items if "Copy" not in item.label))
    driver.wait_for(lambda: driver.at in ("PlayScene", "PauseScene"))
    if driver.at == "PauseScene":
        driver.keys("escape")
    driver.scene.skip_countdown()
    driver.wait(0.2)
    driver.keys("space")
    return driver.scene


def streak(driver):
    return Streaks.of(driver.app.archive).current(streaks.today())


def test_a_date_gives_the_same_game_in_every_release():
    games = [Daily(DAY + timedelta(days=days)) for days in (0, 1, 400)]
    assert [(each.mode.name, each.seed) for each in games] == [
        ("ultra", 339517131),
        ("hundred", 229864245),
        ("siege", 497144264),
    ]
    assert len({Daily(DAY + timedelta(days=days)).mode for days in range(13)}) == 13


@pytest.mark.parametrize(
    ("played", "length", "longest"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([-2, -1], 2, 2),
        ([-3, -2], 0, 2),
        ([-4, -3, -2, 0], 1, 3),
        ([-1, 0, 1], 3, 3),
        ([-1, 365], 1, 1),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, length, longest):
    days = {DAY + timedelta(days=each) for each in played}
    assert (Streaks(days).current(DAY), Streaks(days).longest()) == (length, longest)


def test_only_the_first_try_counts_and_its_line_is_copied(driver, new_driver, calendar):
    first = begin(driver)
    first.restart()
    driver.settle()
    second = driver.scene
    assert second.session.setup.seed == first.session.setup.seed == Daily(DAY).seed
    second.skip_countdown()
    top_out(driver)
    assert any("kept apart" in text for text in driver.texts())
    driver = new_driver()
    assert driver.app.archive.records.first_tries == {DAY: first.recording.path.name}
    assert not driver.app.archive.records.tables()
    open_today(driver)
    driver.click("Copy the result")
    assert driver.host.copied == f"Tetris 2026-12-25 · {Daily(DAY).mode.title} not finished · ☆☆☆☆ · streak 1"


def test_a_game_across_midnight_belongs_to_the_day_it_began(driver, calendar):
    begin(driver)
    calendar[0] += timedelta(days=1)
    top_out(driver)
    assert (list(driver.app.archive.records.first_tries), streak(driver)) == ([DAY], 1)
    assert begin(driver).session.setup.seed == Daily(calendar[0]).seed
    top_out(driver)
    assert streak(driver) == 2


def test_a_first_try_that_is_put_aside_is_continued_not_begun_again(driver, calendar):
    path = begin(driver).recording.path
    assert begin(driver).recording.path == path
    top_out(driver)
    assert driver.app.archive.records.first_tries == {DAY: path.name}


def test_a_clock_set_back_gives_no_second_try_and_loses_no_day(driver, new_driver, home, calendar):
    for days in (0, 1, 0):
        calendar[0] = DAY + timedelta(days=days)
        header = begin(driver).recording.header
        top_out(driver)
    assert ("day" in header, header["rankable"], streak(driver)) == (False, False, 2)
    (home / "scores.sqlite3").unlink()
    assert streak(new_driver()) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="it has no tzset")
def test_a_journey_across_time_zones_keeps_the_days_as_they_were_played(driver, new_driver, monkeypatch):
    noon = datetime(2026, 12, 25, 12, tzinfo=timezone.utc).timestamp()
    try:
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: noon)
            for zone, length in (("WEST+11", 1), ("EAST-14", 2), ("WEST+11", 2)):
                patch.setitem(os.environ, "TZ", zone)
                time.tzset()
                begin(driver)
                top_out(driver)
                assert streak(new_driver()) == length
    finally:
        time.tzset()
    assert list(driver.app.archive.records.first_tries) == [DAY, DAY + timedelta(days=1)]


def test_a_day_in_a_header_counts_only_with_that_days_game(driver, new_driver, calendar):
    path = begin(driver).recording.path
    top_out(driver)
    path.write_text(path.read_text().replace('"day":"2026-12-25"', '"day":"2026-12-12"'))
    assert not new_driver().app.archive.records.first_tries


def test_a_game_that_is_put_aside_and_finished_the_next_day_keeps_the_streak(driver, new_driver, calendar):
    calendar[0] = date.today() - timedelta(days=2)
    begin(driver)
    top_out(driver)
    calendar[0] += timedelta(days=1)
    begin(driver)
    driver.app.close()
    calendar[0] += timedelta(days=1)
    later = new_driver()
    open_today(later)
    assert streak(later) == 2
    later.click(f"Finish the game of {calendar[0] - timedelta(days=1)}")
    later.wait_for(lambda: later.at == "PauseScene")
    later.keys("escape")
    later.scene.skip_countdown()
    later.scene.end()
    lengths = []
    for _ in range(3):
        lengths.append(streak(later))
        calendar[0] += timedelta(days=1)
    assert lengths == [2, 2, 0]


@pytest.mark.parametrize("the_other", ["counts down", "plays", "has put it aside", "has finished"])
def test_two_copies_of_the_program_get_one_first_try(new_driver, calendar, the_other):
    first, second = new_driver(), new_driver()
    first.app.flow.play_todays_game() if the_other == "counts down" else begin(first)
    if the_other == "has put it aside":
        first.app.scenes.pop_to_root()
    if the_other == "has finished":
        top_out(first)
    first.settle()
    second.app.flow.play_todays_game()
    second.app.scenes.settle()
    assert ("day" in second.scene.recording.header, second.scene.recording.header["rankable"]) == (
        False,
        False,
    )


def test_leaving_during_the_countdown_does_not_use_up_the_try(driver, calendar):
    driver.app.flow.play_todays_game()
    driver.settle()
    driver.scene.restart()
    driver.app.scenes.settle()
    assert "day" in driver.scene.recording.header
    assert "day" in begin(driver).recording.header


def test_of_two_first_tries_from_two_computers_only_the_earlier_counts():
    records = Records([game("ultra", number, day=DAY, score=100 + number) for number in range(2)])
    assert [each.closing.score for each in records.top(*records.tables())] == [100]
