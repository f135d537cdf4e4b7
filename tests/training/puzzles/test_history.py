"""Ratings, and the days on which missed puzzles come back."""

from datetime import date, timedelta

import pytest

from tetris.training.puzzles.glicko import Rating
from tetris.training.puzzles.history import PuzzleHistory
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.stock import built_in_puzzles


def of_theme(theme):
    return [each for each in built_in_puzzles().values() if each.theme is theme]


def new_history(days=(date(2027, 1, 1),)):
    return PuzzleHistory([], lambda result: None, lambda: days[-1])


def test_the_worked_example_of_glickmans_paper():
    games = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    value, deviation, volatility = Rating(1500, 200, 0.06).after(games)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)
    assert Rating(1500, 200, 0.06).rested(1).deviation == pytest.approx(200.2714, abs=0.0001)


def test_only_the_first_result_moves_the_rating_and_only_its_own_theme():
    history, puzzle = new_history(), of_theme(PuzzleTheme.DIG)[10]
    change = history.record(puzzle, solved=False)
    assert change.overall == change.theme == history.overall.value - 1500 < 0
    assert history.record(puzzle, solved=True) is None
    assert history.overall.values == [1500 + change.overall]
    assert [theme for theme, track in history.by_theme.items() if track.played] == [PuzzleTheme.DIG]


def test_a_missed_puzzle_comes_back_at_growing_intervals_and_a_miss_starts_them_again():
    days, puzzle, due_on = [date(2027, 1, 1)], of_theme(PuzzleTheme.SPIN)[0], []
    history = new_history(days)
    history.record(puzzle, solved=False)
    history.record(puzzle, solved=True)  # This is too early to count.
    for number in range(1, 200):
        days.append(days[-1] + timedelta(1))
        if history.due():
            due_on.append(number)
            history.record(puzzle, solved=number != 4)
    assert due_on == [1, 4, 5, 8, 15, 36, 96]


def test_the_weakest_theme_needs_two_themes_to_compare():
    history = new_history()
    for theme, solved in ((PuzzleTheme.SPIN, True), (PuzzleTheme.COMBO, False)):
        assert history.weakest_theme() is None
        for puzzle in of_theme(theme)[:3]:
            history.record(puzzle, solved)
    assert history.weakest_theme() is PuzzleTheme.COMBO
