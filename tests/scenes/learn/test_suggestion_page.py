from datetime import date, timedelta
from types import SimpleNamespace

import msgspec
import pytest

from tests.support import GOLDEN, play_a_little, top_out
from tests.training.hands import solve
from tetris.game.totals import Totals
from tetris.profile.daily import needs_survey
from tetris.profile.listed_games import GameFile
from tetris.profile.progress import streaks
from tetris.profile.progress.matches import PlayedMatch
from tetris.profile.reviews.survey import SUMMARIES_FILE, Summaries
from tetris.training.daily.plan import DailyPlan, Need, PlanPart
from tetris.training.habits.habits import Habit, HabitCost, ReviewSummary

DAY = date(2027, 1, 2)


@pytest.fixture
def today(monkeypatch):
    days = [DAY]
    monkeypatch.setattr(streaks, "today", lambda: days[-1])
    return days


def plan_of(driver):
    return driver.app.flow.learning.daily.plan


def open_learn(driver):
    driver.click("Learn")
    driver.wait_for(lambda: plan_of(driver))
    driver.wait(0.05)
    return plan_of(driver)


def store(home, *parts):
    home.mkdir()
    text = msgspec.json.encode({"version": 1, "plan": DailyPlan(streaks.today(), list(parts))})
    (home / "suggestion.json").write_bytes(text)


def test_a_newcomer_resumes_in_another_run_and_is_done_until_tomorrow(new_driver, today):
    driver = new_driver()
    first = [part.subject for part in open_learn(driver).parts]
    assert "You are new here, so begin with the keys." in " ".join(driver.texts())
    driver.keys("enter")
    solve(driver), solve(driver)
    driver.app.close()

    driver = new_driver()
    assert [part.subject for part in open_learn(driver).parts] == first
    driver.click("Continue")
    assert driver.scene.exercise.key == "lessons/first/3" and "3 of 5" in driver.texts()
    solve(driver), solve(driver), solve(driver)
    driver.wait(0.1)
    assert driver.at == "LearnScene" and "1 of 4" in driver.texts()
    driver.keys("e", "e", "e")
    assert "Done for today" in driver.texts()

    today.append(DAY + timedelta(days=1))
    driver.wait(0.1)
    assert "Today's training" in driver.texts() and plan_of(driver).parts[0].subject == "flat"


def test_a_skipped_part_is_not_done_and_can_be_brought_back_in_another_run(new_driver):
    driver = new_driver()
    open_learn(driver)
    driver.keys("e", "e", "e", "e")
    driver.app.close()

    driver = new_driver()
    plan, texts = open_learn(driver), driver.texts()
    assert (texts.count("Skipped"), texts.count("Done"), plan.progress) == (4, 0, 0)
    assert "0 of 4" in texts and "Play a game" in texts
    driver.keys("e")
    assert plan.next_part.subject == "first" and "Skipped" not in driver.texts()


@pytest.mark.parametrize(("solved", "label"), [(0, "Skipped"), (1, "Done")])
def test_a_part_is_done_only_if_half_of_its_exercises_were_played(new_driver, home, solved, label):
    store(home, PlanPart(Need.FINESSE, "O 0", 2, 30))
    driver = new_driver()
    open_learn(driver)
    driver.keys("enter")
    if solved:
        solve(driver)
    driver.wait(1.1)
    driver.keys(*["enter"] * (2 - solved))
    driver.wait(0.1)
    assert driver.at == "LearnScene" and {"Skipped", "Done"} & set(driver.texts()) == {label}


def test_other_training_is_not_credited_to_a_part_that_was_left(driver):
    plan = open_learn(driver)
    driver.keys("enter", "escape")
    driver.click("Lessons")
    driver.click("Start")
    solve(driver)
    assert plan.progress == 0


def test_drills_and_puzzles_end_after_their_count(new_driver, home, monkeypatch):
    monkeypatch.setattr("tetris.training.puzzles.supply.PuzzleSupply.update", lambda self: None)
    parts = [(Need.FINESSE, "O 0"), (Need.DUE_OPENER, "tki-3"), (Need.NEW_THEME, "dig")]
    store(home, *(PlanPart(need, subject, 1, 30) for need, subject in parts))
    driver = new_driver()
    plan = open_learn(driver)
    for _ in range(2):
        driver.keys("enter")
        solve(driver)
        driver.wait_for(lambda: driver.at == "LearnScene")
    driver.keys("enter")
    driver.wait(1.1)
    assert driver.scene.exercise.key.startswith("rated/dig/")
    driver.keys("enter", "enter")
    driver.wait(0.1)
    assert driver.at == "LearnScene" and plan.progress == 1


def test_a_game_counts_once_it_has_been_played(new_driver, home):
    store(home, PlanPart(Need.HABIT, "high stack", 1, 180), PlanPart(Need.NEW_THEME, "dig", 1, 30))
    driver = new_driver()
    plan = open_learn(driver)
    driver.keys("enter")
    assert driver.scene.mode.name == "sparring"
    driver.scene.skip_countdown()
    driver.wait(20, fps=5)
    top_out(driver)
    driver.keys("escape")
    assert driver.at == "LearnScene" and plan.next_part.subject == "dig"


def test_the_plan_draws_on_reviewed_matches_and_on_openers_broken_in_games(driver, home, monkeypatch):
    play_a_little(driver)
    top_out(driver)
    driver.app.scenes.pop_to_root()
    driver.settle()
    match = PlayedMatch("match", None, Totals(pieces=20_000, ticks=600_000), True, GameFile(home, "me"))
    summary = ReviewSummary(80, 100, 2, (HabitCost(Habit.COVERED_GARBAGE, 3, 20),))
    (home / "reviews").mkdir(exist_ok=True)
    (home / "reviews" / SUMMARIES_FILE).write_bytes(msgspec.json.encode(Summaries(by_key={"match": summary})))
    monkeypatch.setattr(needs_survey, "played_matches", lambda *_: [match])
    monkeypatch.setattr(needs_survey, "find_misses", lambda *_: [SimpleNamespace(key="", broken="tki-3")])
    parts = [(part.need, part.subject) for part in open_learn(driver).parts]
    assert parts[:2] == [(Need.HABIT, "covered garbage"), (Need.BROKEN_OPENER, "tki-3")]


def test_the_sample_plan_opens_and_loses_only_a_part_whose_subject_is_gone(new_driver, home, today):
    home.mkdir()
    text = (GOLDEN / "suggestion-1.json").read_text(encoding="utf-8")
    (home / "suggestion.json").write_text(text.replace("tki-3", "fumen-00000000"), encoding="utf-8")
    driver = new_driver()
    assert [part.subject for part in open_learn(driver).parts] == ["stalls", "JL 12", "dig"]
    assert "4/23" in driver.texts()


@pytest.mark.parametrize("text", ["{", '{"version": 2}'])
def test_a_plan_that_cannot_be_read_is_chosen_again(new_driver, home, text):
    home.mkdir()
    (home / "suggestion.json").write_text(text, encoding="utf-8")
    assert open_learn(new_driver()).parts[0].subject == "first"
