from itertools import count, permutations, product

import pytest

from tetris import new_game
from tetris.bot.advisers import run_now
from tetris.bot.api import (
    BagDraw,
    ChanceProblem,
    ClearProblem,
    Hand,
    SolverStatus,
    bitboard_of,
    chance_slice,
    solve,
)
from tetris.bot.bitboard import clear_rows, full_rows
from tetris.bot.placements import resting_places
from tetris.bot.solving import chances
from tetris.engine.background_task import BackgroundTask
from tetris.training.finder import find_perfect_clear

ALL = "IJLOSTZ"
NOTCH = ["XXXXX....X", "XXXXXX...X", "XXXXX...XX", "XXXXXXX..X"]
LOW = ["XXXXXX....", "XXXXXX...."]
WIDE = ["X........X", "XX.......X", "XXX......X", "XXXXXX...X"]
IDS = count()


def worked_out(problem):
    search_id = next(IDS)
    while not (chance := chance_slice(problem, search_id)).is_final:
        pass
    return chance


def is_solvable(board, hand, heights):
    return any(solve(ClearProblem(board, hand, lines)) is not None for lines in heights)


def kept_by(problem, hands, name, cells):
    board = problem.board | cells
    heights = [lines - full_rows(board).bit_count() for lines in problem.heights]
    rests = [rest for hand in hands for first, rest in hand.choices() if first == name]
    return sum(is_solvable(clear_rows(board), rest, heights) for rest in rests)


@pytest.mark.parametrize(
    ("rows", "hand", "draws", "heights"),
    [
        (NOTCH, Hand("TL"), [BagDraw(ALL, 2)], (4,)),
        (NOTCH, Hand("TL", forced=1), [BagDraw("JS", 1), BagDraw(ALL, 1)], (4,)),
        (NOTCH, Hand("J", has_hold=False), [BagDraw(ALL, 2)], (4,)),
        (LOW, Hand("JSZSZO"), [BagDraw("JIT", 2)], (2, 4)),
    ],
)
def test_the_chance_and_the_best_move_agree_with_solving_each_queue(rows, hand, draws, heights):
    problem = ChanceProblem(bitboard_of(rows), hand, tuple(draws), heights)
    tails = product(*(map("".join, permutations(*draw)) for draw in draws))
    hands = [hand._replace(queue=hand.queue + "".join(tail)) for tail in tails]
    chance = worked_out(problem)
    solvable = sum(is_solvable(problem.board, each, heights) for each in hands)
    assert (chance.solvable, chance.queues, chance.is_exact) == (solvable, len(hands), True)
    assert chance.is_best and chance.kept == kept_by(problem, hands, *chance.move[:2])
    if len(heights) == 1:
        moves = [(name, cells) for name, _ in hand.choices() for cells in resting_places(problem.board, name)]
        assert chance.kept == max(kept_by(problem, hands, *move) for move in moves)


def findings(level):
    found = []
    task = BackgroundTask(find_perfect_clear(level, found.append), run_now)
    while not task.done:
        task.update()
    return [*found, task.result]


def test_the_chance_does_not_depend_on_the_hidden_pieces():
    levels = [new_game("practice", seed=seed, board=WIDE, queue="SZOJLT") for seed in (1, 2)]
    assert levels[0].generator.queue != levels[1].generator.queue
    first, second = (findings(level)[-1] for level in levels)
    assert first == second and first.headline.startswith("Chance: ")


def test_only_the_rest_of_the_bag_can_come_next(monkeypatch):
    monkeypatch.setattr(chances, "_SLICE_SECONDS", 0)
    level = new_game("practice", seed=1, board=WIDE)
    asked = []
    monkeypatch.setattr("tetris.training.finder.solve_slice", lambda *_: SolverStatus.IMPOSSIBLE)
    monkeypatch.setattr(
        "tetris.training.finder.chance_slice",
        lambda *arguments: asked.append(arguments[0]) or chance_slice(*arguments),
    )
    shares = [each.progress for each in findings(level)[:-1]]
    assert asked[0].draws == (BagDraw("".join(set(ALL) - set(asked[0].hand.queue)), 1),)
    assert shares and shares == sorted(shares)


def test_a_search_that_runs_too_long_gives_a_lower_bound_and_says_so(monkeypatch):
    monkeypatch.setattr(chances, "_MOST_EFFORT", 600)
    result = findings(new_game("practice", seed=1))[-1]
    assert result.headline.startswith("At least ")
    assert "too long" in result.detail and "Another may be better" in result.detail
