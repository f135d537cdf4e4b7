"""The choice of puzzles, and the refilling of the stock."""

from itertools import count
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tests.support import GOLDEN
from tests.training.puzzles.test_history import new_history, of_theme
from tetris.bot.advisers import run_now
from tetris.engine.background_task import BackgroundTask
from tetris.profile.games.replay_files import load_replay
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.rated_course import RatedCourse
from tetris.training.puzzles.request import PuzzleRequest, PuzzleSource
from tetris.training.puzzles.rush import PuzzleRush
from tetris.training.puzzles.stock import MadePuzzles, PuzzleStock, built_in_puzzles
from tetris.training.puzzles.supply import PuzzleSupply


@pytest.fixture
def orders(monkeypatch):
    """List what the generator is asked for. It answers at once, and always with a rating of 600."""
    asked, numbers = [], count()

    def make_puzzle(seed, theme, rating):
        asked.append((theme, rating))
        return replace(of_theme(theme)[0], queue="T" * (9 + next(numbers)), rating=600)

    monkeypatch.setattr("tetris.training.puzzles.supply.make_puzzle", make_puzzle)
    return asked


@pytest.fixture
def supply(orders):
    stock = PuzzleStock(new_history(), MadePuzzles(), lambda made: None)
    return PuzzleSupply(stock, SimpleNamespace(update=lambda: True, latest=dict), run_now)


def dealt(course):
    task = BackgroundTask(course.deal(), run_now)
    while not task.done:
        task.update()
    return task.result


def test_every_built_in_puzzle_is_solved_by_its_solution():
    for puzzle in built_in_puzzles().values():
        state = puzzle.start
        for step in puzzle.exercise().solution:
            state = state.played(
                next(m for m in state.moves() if (m.name, m.cells) == (step.name, step.cells))
            )
        assert puzzle.theme.goal.is_met(state, puzzle.target), puzzle.key


@pytest.mark.parametrize("strength", [900, 1800])
def test_the_puzzles_find_the_players_level_and_mix_the_themes(supply, strength):
    puzzles = []
    for _ in range(30):
        puzzles.append(puzzle := supply.stock.next_puzzle(None))
        supply.history.record(puzzle, puzzle.rating < strength)
    assert abs(supply.history.overall.value - strength) < 200
    assert abs(sum(each.rating for each in puzzles[-10:]) / 10 - strength) < 250
    assert len({each.key for each in puzzles}) == 30 and len({each.theme for each in puzzles}) >= 5


def test_a_short_theme_is_refilled_and_then_the_worker_rests(supply, orders):
    for _ in range(20):
        supply.update()
    assert orders == []
    for puzzle in of_theme(PuzzleTheme.DIG):
        supply.history.record(puzzle, solved=True)
    for _ in range(200):
        supply.update()
    assert orders[:12] == [(PuzzleTheme.DIG, supply.history.by_theme[PuzzleTheme.DIG].value)] * 12
    assert len(orders) == 12 + 3  # The search for near ones gives up.


def test_an_empty_theme_deals_a_puzzle_that_is_made_on_the_spot(supply, orders):
    supply.history.record_rush(0, of_theme(PuzzleTheme.SPIN))
    exercise = dealt(RatedCourse(None, supply, PuzzleRequest(PuzzleTheme.SPIN)))
    assert (exercise.key in built_in_puzzles(), len(orders)) == (False, 1)


def test_a_damaged_game_is_passed_over(supply):
    replay = load_replay(GOLDEN / "marathon.replay")
    replay.header["seed"] += 1
    games = SimpleNamespace(update=lambda: True, latest=lambda: {"damaged": lambda: replay})
    supply = PuzzleSupply(supply.stock, games, run_now)
    for _ in range(3):
        supply.update()
    assert dealt(RatedCourse(None, supply, PuzzleRequest(source=PuzzleSource.OWN_GAMES))) is None
    assert supply.stock.searched_games == {"damaged"}


def test_an_ordinary_puzzle_stands_in_until_one_from_a_game_is_found(supply, orders, monkeypatch):
    own = replace(of_theme(PuzzleTheme.DIG)[0], queue="IIII", move_number=5)

    def find_puzzles(replay, keep):
        keep(own)
        while True:
            yield int

    monkeypatch.setattr("tetris.training.puzzles.supply.find_puzzles", find_puzzles)
    monkeypatch.setattr("tetris.training.puzzles.supply._loaded", lambda load: "a replay")
    supply.history.record_rush(0, of_theme(PuzzleTheme.SPIN))  # An empty theme must wait its turn.
    games = SimpleNamespace(update=lambda: True, latest=lambda: {"a": 0})
    course = RatedCourse(
        None, PuzzleSupply(supply.stock, games, run_now), PuzzleRequest(source=PuzzleSource.OWN_GAMES)
    )
    assert course.is_a_stand_in(dealt(course).puzzle)
    for _ in range(3):
        course.supply.update()
    assert dealt(course).puzzle == own and not course.is_a_stand_in(own) and orders == []


def test_a_long_way_to_a_t_spin_single_is_not_kept(supply):
    double = next(each for each in of_theme(PuzzleTheme.SPIN) if each.pieces == 4)
    for target in (1, 2):
        supply.stock.add(puzzle := replace(double, queue="TIIII", target=target))
        assert (puzzle in supply.stock.unseen()) is (target == 2)


def test_rushes_get_harder_never_run_out_and_leave_puzzles_for_rated_play(supply):
    for seed in range(12):
        rush = PuzzleRush(None, supply.stock, seed)
        ratings = {(exercise := dealt(rush)).key: exercise.puzzle.rating for _ in range(24)}.values()
        rush.finish()
        first, middle, last = (sum(list(ratings)[at : at + 8]) / 8 for at in (0, 8, 16))
        assert len(ratings) == 24 and first + 200 < middle < last - 200
    assert min(len(supply.stock.unseen(theme)) for theme in PuzzleTheme) == 6
