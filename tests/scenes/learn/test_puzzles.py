"""Rated puzzles and the rush, played through the scenes with keys."""

from datetime import timedelta

import pytest

from tests.training.hands import miss, play_steps, start
from tests.training.review.games import bot_game
from tetris.bot.api import STRONGEST, BuildStep
from tetris.game.modes.setup import Setup
from tetris.profile.progress import streaks
from tetris.profile.puzzles.latest_games import LatestGames
from tetris.training.puzzles.making.difficulty import natural_solution
from tetris.training.puzzles.making.solver import GoalSolver
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.request import PuzzleRequest
from tetris.training.puzzles.supply import PuzzleSupply
from tetris.training.review.tracking import rounds_in

_REFILL = PuzzleSupply.update


@pytest.fixture(autouse=True)
def no_refilling(monkeypatch):
    monkeypatch.setattr(PuzzleSupply, "update", lambda self: None)


def search_games(driver, until):
    supply = driver.app.flow.puzzle_launcher.supply
    driver.wait_for(lambda: _REFILL(supply) or until(supply))


def history_of(driver):
    return driver.app.flow.puzzle_launcher.supply.history


def shown(driver):
    return " ".join(driver.texts())


def rated(driver, *request):
    driver.app.flow.puzzles(PuzzleRequest(*request))
    driver.wait(0.05)
    return driver.scene


def solve(driver):
    attempt = driver.scene.attempt
    play_steps(driver, attempt.level, driver.scene.exercise.solution)
    assert attempt.referee.verdict.success


@pytest.mark.parametrize("theme", PuzzleTheme)
def test_a_solved_puzzle_shows_its_change_and_waits(driver, theme):
    scene = rated(driver, theme, 1)
    puzzle = scene.exercise.puzzle
    assert puzzle.theme is theme and puzzle.instruction in shown(driver)
    assert ("Attack: double 1" in shown(driver)) is (theme in (PuzzleTheme.FINISH, PuzzleTheme.SURVIVE))
    solve(driver)
    driver.wait(2)
    change = history_of(driver).overall.value - 1500
    assert change > 0 and {f"+{change}", str(puzzle.rating), "Solved"} <= set(driver.texts())
    driver.keys("enter")
    driver.wait(0.05)
    assert f"You solved 1 of 1. Your rating is {1500 + change}? (+{change})." in shown(driver)


def test_a_miss_is_explained_and_neither_the_solution_nor_a_retry_wins_it_back(driver):
    scene = start(driver, "Puzzles", "Rated puzzles")
    miss(driver)
    driver.wait(2)
    assert "lost it." in shown(driver) and "It comes back in 1 day." in shown(driver)
    assert "danger" in driver.screen().drawn("line")
    driver.keys("h")
    driver.wait_for(lambda: scene.attempt.referee.verdict)
    assert scene.attempt.level.won
    driver.keys("r")
    solve(driver)
    (value,) = history_of(driver).overall.values
    assert value < 1500


@pytest.mark.parametrize(
    ("keys", "is_lost"),
    [("h", True), ("enter", True), ("space r", True), ("space escape", True), ("left r escape", False)],
)
def test_every_way_to_dodge_a_puzzle_counts_as_a_miss(driver, keys, is_lost):
    first = rated(driver, PuzzleTheme.DIG).exercise
    driver.wait(1.1)
    driver.keys(*keys.split())
    assert (history_of(driver).overall.value < 1500) is is_lost
    assert (rated(driver, PuzzleTheme.DIG).exercise.key != first.key) is is_lost


def test_a_second_press_of_next_gives_nothing_up(driver):
    rated(driver)
    solve(driver)
    driver.keys("enter", "enter")
    assert history_of(driver).overall.played == 1


def test_a_missed_puzzle_is_dealt_again_the_next_day_without_a_rating(new_driver, monkeypatch):
    driver, tomorrow = new_driver(), streaks.today() + timedelta(1)
    key = rated(driver).exercise.key
    driver.keys("h")
    driver.app.close()
    monkeypatch.setattr(streaks, "today", lambda: tomorrow)
    driver = new_driver()
    assert start(driver, "Puzzles", "Missed puzzles").exercise.key == key
    solve(driver)
    assert "It comes back in 3 days." in shown(driver) and history_of(driver).overall.played == 1


@pytest.mark.parametrize("ending", ["Time is up.", "The rush is over."])
def test_a_rush_ends_with_the_clock_or_the_third_miss_and_keeps_its_best(new_driver, ending):
    driver = new_driver()
    scene = start(driver, "Puzzles", "Puzzle rush")
    driver.wait(1)
    assert scene.course.seconds_left == 180
    for _ in range(2):
        solve(driver)
        driver.wait(0.6)
    if ending == "Time is up.":
        driver.wait(scene.course.seconds_left + 0.4, fps=5)
    else:
        for _ in range(3):
            driver.keys("r", "h", "enter")
            driver.wait(1.2)
    driver.keys("space")
    assert {"New best: 2", ending} <= set(driver.texts())
    driver.app.close()
    history = history_of(new_driver())
    assert (history.best_rush, history.overall.played) == (2, 0)


def test_the_rating_page_names_the_weakest_theme_and_starts_it(driver):
    stock = driver.app.flow.puzzle_launcher.supply.stock
    for theme in [PuzzleTheme.SPIN, PuzzleTheme.DIG] * 3:
        stock.history.record(stock.next_puzzle(theme), solved=theme is PuzzleTheme.SPIN)
    for label in ("Learn", "Puzzles", "Your rating"):
        driver.click(label)
    assert {track.label for track in stock.history.by_theme.values()} <= set(driver.texts())
    driver.click("0 of 3 solved · your weakest")
    assert driver.scene.exercise.puzzle.theme is PuzzleTheme.DIG


def test_the_engines_own_move_is_accepted_in_a_puzzle_from_the_players_game(driver, monkeypatch):
    replay = bot_game("dig", 2, 1, 16)
    monkeypatch.setattr(LatestGames, "latest", lambda self: {"dig": lambda: replay})
    scene = start(driver, "Puzzles", "From your games")
    assert "so this is an ordinary puzzle." in shown(driver)
    search_games(driver, lambda supply: supply.stock.from_own_games())
    solve(driver)
    driver.wait(1.1)
    driver.keys("enter")
    puzzle, attempt = scene.exercise.puzzle, scene.attempt
    assert f"From your game: Dig · Piece {puzzle.move_number}." in shown(driver)
    situation = next(iter(rounds_in(replay))).sides[0].placements[puzzle.move_number - 1].situation
    first = STRONGEST.style.advise(situation, STRONGEST.effort).moves[0]
    rest = natural_solution(GoalSolver(puzzle.theme.goal, 10_000), puzzle.start.played(first), puzzle.target)
    play_steps(driver, attempt.level, [BuildStep(move.name, move.cells) for move in (first, *rest.moves)])
    assert attempt.referee.verdict.success


@pytest.mark.parametrize("mode", ["versus", "marathon"])
def test_the_tower_that_gives_a_game_up_makes_no_puzzle_and_is_searched_once(driver, mode):
    start(driver, "Puzzles", "From your games")
    assert "play a game" in driver.app.notices.waiting[0]
    driver.app.scenes.pop_to_root()
    game = driver.play(Setup.checked(mode, 1))
    for number in range(30):
        driver.keys(*["x"] * (number == 4), "space")  # Even with a stray key in the middle of it.
        driver.wait(0.1)
    assert game.over
    driver.app.scenes.pop_to_root()
    driver.settle()
    start(driver, "Puzzles", "From your games")
    search_games(driver, lambda supply: not supply.has_games_to_search)
    solve(driver)
    driver.wait(1.1)
    driver.keys("enter")
    driver.wait_for(lambda: driver.at == "QuestionScene")
    assert "Your latest games have no more puzzles." in shown(driver)
    assert not driver.app.flow.puzzle_launcher.supply.has_games_to_search
