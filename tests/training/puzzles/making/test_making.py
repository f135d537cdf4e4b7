import json
from functools import cache

import pytest
from msgspec.structs import replace

from tests.training.puzzles.making.checks import attempt_with, is_solved_in_a_new_game, survey
from tests.training.review.games import bot_game
from tetris.app.cli.main import main
from tetris.bot.advisers import run_now
from tetris.bot.api import STRONGEST, BuildStep, from_cells
from tetris.engine.background_task import BackgroundTask
from tetris.engine.rng import Rng, Stream
from tetris.game.mechanics.attacks import Attacks
from tetris.training.puzzles.fairness import is_fair
from tetris.training.puzzles.making.games import BoardSnapshot, Sparring
from tetris.training.puzzles.making.mining import make_puzzle
from tetris.training.puzzles.making.misses import explain_miss
from tetris.training.puzzles.making.own_games import find_puzzles
from tetris.training.puzzles.making.setting import Challenge, PuzzleSetter
from tetris.training.puzzles.making.solver import GoalSolver, SearchTooLargeError
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.state import PuzzleState
from tetris.training.review.tracking import rounds_in

SLOT = ("........Z.", ".......ZZ.", ".SS....ZLJ", "SSL...LLLJ", "LLLI.ZOOJJ", ".XXXXXXXXX", "XXXXXX.XXX")
CHEESE = ("...OOJ....", "XXXXXXX.XX", "XXXXXXXXX.", "XXXXXXXXX.", "X.XXXXXXXX")
TALL = (".S........", "TSS......L", "TTS...JLLL", "TZOO..JJJI", *["XXXX.XXXXX"] * 2, *[".XXXXXXXXX"] * 7)


@cache
def puzzle_of(rows, queue, theme, pieces=2, target=1):
    return PuzzleSetter(Challenge(BoardSnapshot(rows, queue), theme, pieces, target)).puzzle()


def step(name, *cells):
    return BuildStep(name, from_cells(cells))


def missed(puzzle, *steps):
    attempt = attempt_with(puzzle, steps)
    assert not attempt.referee.verdict.success
    return attempt, explain_miss(puzzle, attempt.referee.played)


@pytest.mark.parametrize("theme", PuzzleTheme)
def test_a_mined_puzzle_is_solved_by_real_keys_and_by_few_first_moves(theme):
    puzzle = make_puzzle(1, theme, 900)
    assert puzzle.theme is theme and abs(puzzle.rating - 900) < 400 and len(puzzle.queue) <= 6
    assert is_solved_in_a_new_game(puzzle)
    assert attempt_with(puzzle, puzzle.exercise().solution).referee.verdict.success
    found = survey(puzzle, 600)
    assert 1 <= len(found.first_moves) <= 2 and not found.is_beaten


def test_the_wanted_rating_is_followed():
    easy, hard = (make_puzzle(1, PuzzleTheme.PERFECT_CLEAR, rating) for rating in (600, 2400))
    assert easy.rating < 900 and hard.rating > 2100 and easy.pieces < hard.pieces


@pytest.mark.parametrize(
    "theme", [PuzzleTheme.SPIN, PuzzleTheme.DIG, PuzzleTheme.FINISH, PuzzleTheme.SURVIVE]
)
def test_the_solver_drops_no_move_that_trying_everything_finds(theme):
    goal, solved = theme.goal, 0
    for rows, queue, _ in list(Sparring((6,), 8, 2).positions(Rng(2, Stream.BOT)))[:30:2]:
        start = PuzzleState.of(rows, queue[:3], 2)
        best = {
            move: max(goal.count(after.played(last)) for last in after.moves())
            for move in start.moves()
            for after in [start.played(move)]
        }
        if (target := max(best.values())) > goal.count(start):
            solved += 1
            winning = set(GoalSolver(goal, 1000).winning_moves(start, target))
            assert winning == {move for move, count in best.items() if count == target}
    assert solved


def test_a_solver_that_runs_out_of_budget_gives_no_answer():
    with pytest.raises(SearchTooLargeError):
        GoalSolver(PuzzleTheme.FINISH.goal, 3).can_reach(PuzzleState.of(SLOT, "OSZJT", 4), 7)


def test_the_target_is_the_best_that_can_be_done():
    assert puzzle_of(SLOT, "TJO", PuzzleTheme.SPIN).target == 2
    assert puzzle_of(CHEESE, "ZLI", PuzzleTheme.DIG).target == 3


def test_a_goal_that_many_moves_or_fewer_pieces_reach_makes_no_puzzle():
    well = ("XXXXXXXXX.",) * 4
    assert not puzzle_of(well, "OSI", PuzzleTheme.DIG)
    assert not puzzle_of(("LLLLLLLLL.", *well[1:]), "OIS", PuzzleTheme.DIG)


def test_the_referee_accepts_a_line_that_is_not_the_solution():
    two_ways = puzzle_of(("..LLJJJJ..",) * 2, "OOT", PuzzleTheme.PERFECT_CLEAR)
    assert attempt_with(two_ways, two_ways.exercise().solution[::-1]).referee.verdict.success


def test_a_miss_names_the_piece_that_lost_it_and_what_was_left():
    puzzle = puzzle_of(CHEESE, "ZLI", PuzzleTheme.DIG)
    first = puzzle.exercise().solution[0]
    attempt, miss = missed(puzzle, first, step("I", (0, 3), (0, 4), (0, 5), (0, 6)))
    assert attempt.referee.verdict.text == "Not this time. Garbage cleared: 1 of 3."
    assert miss.text == (
        "Piece 2, the I, lost it. After it, you could dig only 1 of the 3 rows. "
        "It was the right piece, in the wrong place."
    )
    _, miss = missed(
        puzzle, step("L", (0, 4), (1, 4), (2, 4), (2, 5)), step("Z", (7, 3), (7, 4), (8, 4), (8, 5))
    )
    assert miss.number == 1 and miss.cells == [(0, 3), (1, 3), (2, 3), (2, 4)]


def test_a_miss_says_which_piece_should_have_gone():
    puzzle = puzzle_of(SLOT, "TJO", PuzzleTheme.SPIN)
    _, miss = missed(
        puzzle, step("T", (4, 2), (3, 3), (4, 3), (5, 3)), step("O", (4, 2), (5, 2), (4, 3), (5, 3))
    )
    assert miss.text == "Piece 1, the T, lost it. After it, no T-spin was left. The J had to go before it."


def test_a_miss_says_when_the_piece_had_to_be_spun_in():
    puzzle = puzzle_of(("LLLLLLL...", "LLL..LLLL.", "LLLL..LLLL"), "JLZ", PuzzleTheme.PERFECT_CLEAR)
    _, miss = missed(puzzle, puzzle.exercise().solution[0], step("Z", (0, 3), (1, 3), (1, 2), (2, 2)))
    assert miss.text.endswith("It was the right piece, but it had to be spun in.")
    assert not is_fair(replace(puzzle, rating=700)) and is_fair(replace(puzzle, rating=1300))


def test_a_combo_is_lost_at_the_piece_that_clears_nothing():
    puzzle = make_puzzle(1, PuzzleTheme.COMBO, 900)
    idle = next(move for move in puzzle.start.moves() if not puzzle.start.played(move).combo)
    attempt, miss = missed(puzzle, BuildStep(idle.name, idle.cells))
    assert attempt.level.tally.pieces == 1 and "It cleared no line." in miss.text


def test_incoming_rows_wait_for_the_last_piece_and_rise_unless_they_would_hide_a_miss():
    puzzle = puzzle_of(TALL, "OIL", PuzzleTheme.SURVIVE, target=10)
    waste = step("O", (7, 11), (8, 11), (7, 12), (8, 12))
    waiting = attempt_with(puzzle, [waste])
    for _ in range(600):
        waiting.session.step()
    assert waiting.level.find(Attacks).incoming == puzzle.target and len(waiting.level.board.rows) == len(
        TALL
    )
    attempt, miss = missed(puzzle, waste, step("I", (5, 9), (5, 10), (5, 11), (5, 12)))
    rows = attempt.level.board.rows
    assert len(rows) < 20 and {rows[y][x] for x, y in miss.cells} == {"O"}
    assert len(attempt_with(puzzle, puzzle.exercise().solution).level.board.rows) == 20


def test_a_puzzle_from_a_game_accepts_the_engines_move_and_not_the_players():
    replay = bot_game("dig", 2, 0, 24)
    found = []
    task = BackgroundTask(find_puzzles(replay, found.append), run_now)
    while not (found or task.done):
        task.update()
    (puzzle,) = found
    assert not task.done  # The first puzzle does not wait for the rest of the game.
    placement = next(iter(rounds_in(replay))).sides[0].placements[puzzle.move_number - 1]
    solver, situation = GoalSolver(puzzle.theme.goal, 10_000), placement.situation
    assert (puzzle.board, puzzle.hold) == (placement.rows[::-1], situation.hold)
    engine_move = STRONGEST.style.advise(situation, STRONGEST.effort).moves[0]
    assert solver.can_reach(puzzle.start.played(engine_move), puzzle.target)
    assert not solver.can_reach(puzzle.start.played(placement.move), puzzle.target)
    assert attempt_with(puzzle, puzzle.exercise().solution).referee.verdict.success


def test_the_command_repeats_for_a_seed_and_prints_both_forms(capsys):
    assert main(["puzzles", "1", "--seed", "3", "--json"]) == 0
    (puzzle,) = json.loads(capsys.readouterr().out)
    assert puzzle.keys() >= {"board", "queue", "hold", "theme", "rating", "solution"}
    assert all(each.keys() == {"piece", "cells"} and len(each["cells"]) == 4 for each in puzzle["solution"])
    assert main(["puzzles", "1", "--seed", "3"]) == 0
    text = capsys.readouterr().out
    assert all(part in text for part in (puzzle["goal"], f"Queue {puzzle['queue']}", *puzzle["board"]))
