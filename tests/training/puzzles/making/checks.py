"""Check a puzzle without the search that made it."""

from collections import defaultdict
from heapq import nlargest
from typing import NamedTuple

from tetris import new_game
from tetris.bot.api import STRIDE, BuildStep, fill_down, from_cells, full_rows
from tetris.engine.commands import Command
from tetris.training.demonstrator import Demonstrator
from tetris.training.exercises.attempt import Attempt
from tetris.training.puzzles.puzzle import PuzzleTheme


def attempt_with(puzzle, steps):
    """Play steps with real keys, under the puzzle's referee."""
    hands = []

    def controllers(setup, level):
        hands.append(Demonstrator(level, steps, gap=1))
        return hands

    attempt = Attempt(puzzle.exercise(), {}, controllers)
    attempt.session.start()
    while not hands[0].done and not attempt.referee.verdict:
        attempt.session.step()
    return attempt


def is_solved_in_a_new_game(puzzle):
    """Play the solution with real keys, and judge the goal by nothing but `state()`."""
    game = new_game("practice", seed=0, board=list(puzzle.board), queue=puzzle.hold + puzzle.queue)
    hands = Demonstrator(
        game, [BuildStep(each.piece, from_cells(each.cells)) for each in puzzle.solution], gap=1
    )
    while not hands.done:
        for action in hands.poll():
            if not isinstance(action, Command):
                (game.press if action.down else game.release)(action.button)
        game.update()
    state, target = game.state(), puzzle.target
    dug = sum("X" in row for row in puzzle.board) - sum("X" in row for row in state["board"])
    goals = {
        PuzzleTheme.SPIN: state["last_lock"] == {"lines": target, "spin": "full"},
        PuzzleTheme.DIG: dug == target,
        PuzzleTheme.SURVIVE: len(state["board"]) + max(0, target - state["attack"]) <= 20,
        PuzzleTheme.COMBO: state["combo"] == target,
        PuzzleTheme.FINISH: state["attack"] == target,
        PuzzleTheme.PERFECT_CLEAR: not state["board"],
    }
    return state["pieces"] == puzzle.pieces and goals[puzzle.theme]


class Survey(NamedTuple):
    first_moves: set
    """Each of these starts a line that reaches the target."""
    is_beaten: bool
    """Some line passes the target, or reaches it with fewer pieces."""
    is_exhaustive: bool


def survey(puzzle, budget):
    """Try every move of `budget` positions, with no plans or bounds. Of more, keep the likeliest."""
    goal, target = puzzle.theme.goal, puzzle.target
    layer, winning, is_beaten, is_exhaustive = {puzzle.start: frozenset()}, set(), False, True
    for left in range(puzzle.pieces, 0, -1):
        if len(layer) > budget // left:
            kept = nlargest(budget // left, layer, key=lambda state: _promise(goal, state))
            layer, is_exhaustive = {state: layer[state] for state in kept}, False
        budget -= len(layer)
        must_clear = left == 1 or puzzle.theme is PuzzleTheme.COMBO
        children = defaultdict(frozenset)
        for state, firsts in layer.items():
            for move in state.moves():
                if must_clear and not full_rows(state.board | move.cells) and goal.count(state) < target:
                    continue
                child, starts = state.played(move), firsts or frozenset({(move.name, move.cells)})
                if (count := goal.count(child)) >= target:
                    is_beaten |= count > target or left > 1
                    winning |= starts
                elif left > 1 and (puzzle.theme is not PuzzleTheme.SPIN or "T" in child.hand):
                    children[child] |= starts
        layer = children
    return Survey(winning, is_beaten, is_exhaustive)


def _promise(goal, state):
    covered = fill_down(state.board)
    return 3 * goal.count(state) - covered.bit_count() - (covered ^ covered >> 1).bit_count() / STRIDE
