import random

import pytest

from tetris import new_game, perfect_clear, placements
from tetris.bot.advisers import run_now
from tetris.bot.bitboard import BELOW, full_rows, without_rows
from tetris.bot.placements import bitboard_of, resting_places
from tetris.bot.solving.building import Hand
from tetris.engine.background_task import BackgroundTask
from tetris.engine.rng import Rng, Stream
from tetris.training import finder
from tetris.training.exercises.clear_drills import unfinished_clear

BOX = ["XXXXXX...."] * 4


def left_after(board, steps):
    for name, cells in steps:
        assert cells in placements(board, name)
        rows = [list(row) for row in board[::-1]] + [["."] * 10 for _ in range(6)]
        for x, y in cells:
            rows[y][x] = "X"
        board = ["".join(row) for row in rows[::-1] if "." in row and set(row) != {"."}]
    return board


def by_brute_force(board, hand, lines):
    if not lines:
        return True
    for name, later in hand.choices():
        for cells in resting_places(board, name):
            full = full_rows(board | cells)
            fits = not cells & ~BELOW[lines]
            if fits and by_brute_force(without_rows(board | cells, full), later, lines - full.bit_count()):
                return True
    return False


def test_it_agrees_with_trying_every_move():
    rng, dice, answers = Rng(1, Stream.PIECES), random.Random(1), []
    for _ in range(12):
        board, _ = unfinished_clear(dice.choice([3, 4]), rng)
        for _ in range(6):
            queue = "".join(dice.choices("IJLOSTZ", k=5))
            steps = perfect_clear(board, queue)
            answers.append(steps is not None)
            assert answers[-1] == by_brute_force(bitboard_of(board), Hand(queue), 4), (board, queue)
            assert steps is None or left_after(board, steps) == []
    assert 8 < sum(answers) < 64


@pytest.mark.parametrize(
    ("board", "queue", "more", "names"),
    [
        (BOX, "OOOO", {}, "OOOO"),
        (BOX, "OOO", {}, None),
        (BOX, "OOO", {"hold": "O"}, "OOOO"),
        (BOX, "SOOOO", {}, "OOOO"),
        (BOX, "SSOOOO", {}, None),
        (BOX, "SOOOO", {"hold": "S"}, None),
        (BOX, "OOOO", {"lines": 3}, None),
        (BOX[:2], "OO", {"lines": 2}, "OO"),
        (BOX[:1], "OOO", {}, None),
        ([], "OOOOO", {"lines": 2}, "OOOOO"),
        (["XXXXXXXXX."] * 8, "II", {"lines": 8}, "II"),
    ],
)
def test_hold_and_lines(board, queue, more, names):
    steps = perfect_clear(board, queue, **more)
    assert (steps and "".join(name for name, _ in steps)) == names


def test_from_an_empty_board():
    assert left_after([], perfect_clear([], "JSTZOLISIOL")) == []


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ({"board": ["X"]}, "board"),
        ({"queue": "Q"}, "queue"),
        ({"hold": "IO"}, "hold"),
        ({"lines": 0}, "lines"),
    ],
)
def test_a_wrong_argument_is_named(wrong, named):
    with pytest.raises(ValueError, match=f"^{named}"):
        perfect_clear(**{"board": BOX, "queue": "O"} | wrong)


def finding(**start):
    task = BackgroundTask(
        finder.find_perfect_clear(new_game("practice", seed=1, **start), [].append), run_now
    )
    while not task.done:
        task.update()
    return task.result.headline


def test_the_finder_looks_higher_when_the_pieces_in_sight_make_no_low_clear():
    reports = []
    level = new_game("practice", seed=3, board=BOX)
    task = BackgroundTask(finder.find_perfect_clear(level, reports.append), run_now)
    while not task.done and not any(each.headline.startswith("At least") for each in reports):
        task.update()
    assert not task.done


def test_the_finder_tells_impossible_from_out_of_sight_and_from_giving_up(monkeypatch):
    assert finding(board=BOX, queue="OOOO") == "Perfect clear"
    assert finding(board=BOX, queue="S" * 6) == "No perfect clear"
    assert finding(board=["XX........"] * 6) == "Too far to see"
    monkeypatch.setattr(finder, "MOST_SLICES", 1)
    monkeypatch.setattr(finder, "solve_slice", lambda *_: finder.SolverStatus.NOT_YET)
    assert finding(board=BOX, queue="OOOO") == "Gave up"
