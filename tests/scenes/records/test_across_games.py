"""The page of figures and habits over all of a player's matches."""

from concurrent.futures import Future

import pytest

from tests.profile.imports.downloads import downloads, drop
from tests.profile.progress.history import game
from tests.scenes.records.across_games import open_across_games, summarise
from tetris.engine.game import Statistics
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.setup import Setup
from tetris.profile.games.record import Role, Table
from tetris.profile.progress.matches import MATCH_FIGURES
from tetris.profile.reviews import survey
from tetris.training.habits.habits import Habit
from tetris.training.review import review
from tetris.training.review.aims import MoveVerdict
from tetris.training.review.jobs import step_of
from tetris.training.review.report import Fault, JudgedMove, Judgement


def add_matches(driver, count):
    for number in range(count):
        played = Statistics(attack=30, garbage=12, ticks_in_play=3600 if number < count - 10 else 3000)
        driver.app.archive.records.add(game("versus", number, statistics=played, opponent="bot 1"))


def play_a_match(driver, seed):
    driver.play(Setup.checked("versus", seed, {"opponent": "human"}))
    (level, _), keys = driver.scene.game.levels, driver.app.keys.printed_keymap("left_player")
    while driver.at == "PlayScene":
        driver.keys(keys["left"][0], keys["hard_drop"][0])
        driver.wait(0.1)
    driver.settle()
    driver.app.scenes.pop_to_root()
    assert level.tally.pieces >= 10


@pytest.fixture
def judged(monkeypatch):
    """Call every move a hole, without the engine, and list the batches that were asked about."""
    batches = []

    def judge(aim, questions):
        batches.append(questions)
        hole = Judgement(MoveVerdict.MISTAKE, 2, 50, Fault.HOLE, 1)
        return [JudgedMove(at.moment, at.number, step_of(at.move), hole) for _, at, _ in questions]

    monkeypatch.setattr(review, "judge_moves", judge)
    monkeypatch.setattr(review, "warm_up", id)
    monkeypatch.setattr("tetris.training.review.jobs.defeat_of", lambda lost: None)
    return batches


def test_with_no_match_it_says_how_to_begin(driver):
    records = driver.app.archive.records
    records.add(game("sprint"))
    records.add(game("versus", 1, opponent="bot 1")._replace(role=Role.WATCHED))
    records.add(game("versus", 2)._replace(table=Table.of(BATTLE, {"game": "race"})))
    records.add(game("versus", 3, opponent="party")._replace(table=Table.of(BATTLE, {})))
    open_across_games(driver)
    assert "Play a match" in " ".join(driver.texts())
    driver.keys("enter")
    assert driver.at == "VsCpuScene"


def test_a_thousand_matches_show_at_once_and_only_one_is_opened(driver):
    add_matches(driver, 1000)
    jobs, submit = [], driver.host.submit

    def hold_back(job, *arguments):
        if getattr(job, "func", None) is not survey._open_match:
            return submit(job, *arguments)
        jobs.append(job.args[0].path.name)
        return Future()

    driver.host.submit = hold_back
    open_across_games(driver)
    assert {"1.67", "30.1", "12.0", "Last 10: 2.00", "Reviewed: 0 of 1,000"} <= set(driver.texts())
    driver.wait(1)
    assert jobs == ["999.replay"]


def test_imported_matches_count_if_they_are_the_players(driver, tmp_path):
    drop(driver, downloads(tmp_path / "in"))
    driver.keys("enter", "enter")
    page = open_across_games(driver)
    driver.keys("left", "left")
    assert page.figure is MATCH_FIGURES[-1] and page.chart.values == [0, 100]


def test_matches_are_reviewed_once_while_the_page_is_open(driver, new_driver, judged, home):
    for seed in (1, 2):
        play_a_match(driver, seed)
    page = open_across_games(driver)
    driver.wait_for(lambda: page.games.summaries)
    assert page.games.latest(1).summaries and "Reviewed: 1 of 2" in driver.texts()
    driver.click("Imported")
    driver.wait(1)
    assert len(page.games.summaries) == 1
    driver.click("Across games")
    driver.wait_for(lambda: not page.is_busy)
    assert {"77.9", "Holes and blocked wells", "Tetrises"} <= set(driver.texts())
    driver.app.writer.wait()
    assert len(list((home / "reviews").glob("*.json"))) == 3
    judged.clear()
    assert len(open_across_games(new_driver()).games.summaries) == 2
    (home / "reviews" / survey.SUMMARIES_FILE).write_text("damaged")
    page = open_across_games(later := new_driver())
    later.wait_for(lambda: len(page.games.summaries) == 2)
    assert not judged


def test_a_match_whose_replay_is_gone_keeps_its_figures(driver):
    add_matches(driver, 2)
    page = open_across_games(driver)
    driver.wait_for(lambda: not page.is_busy)
    assert "2.00" in driver.texts() and "No habit stands out" in " ".join(driver.texts())


def test_one_press_starts_the_drill_of_any_habit(driver):
    add_matches(driver, 1)
    page, started = open_across_games(driver), {}
    driver.keys("down")
    for habit in Habit:
        summarise(page, [habit])
        page.menu.focus(1)
        driver.scene.enter_page()
        assert {habit.title, "3.0× a round, each -6.0% to win"} <= set(driver.texts())
        driver.keys("enter")
        driver.app.update(0)
        started[habit] = driver.scene
        assert driver.at in ("PlayScene", "ExerciseScene", "RatedPuzzleScene")
        driver.app.scenes.pop()
        driver.app.update(0)
    assert started[Habit.COVERED_GARBAGE].exercise.title == "Dig"
    assert started[Habit.OUTPACED].session.setup.seats[1].pace == 2.3
    assert started[Habit.HIGH_STACK].session.setup.options["rate"] == 58
