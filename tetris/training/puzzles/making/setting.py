"""Turn one position into a puzzle, if a goal can be set there that only one idea reaches."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tetris.bot.api import Effort, Move, analyse, fill_down, height
from tetris.training.puzzles.goals import PuzzleGoal
from tetris.training.puzzles.making.difficulty import natural_solution
from tetris.training.puzzles.making.games import HIGHEST_STACK, IN_SIGHT, BoardSnapshot
from tetris.training.puzzles.making.plans import PIECE_CELLS, plans_for
from tetris.training.puzzles.making.solver import GoalSolver, SearchTooLargeError
from tetris.training.puzzles.puzzle import Puzzle, PuzzleTheme
from tetris.training.puzzles.state import WIDTH, PuzzleState
from tetris.training.review.judging import step_of

FEWEST_PIECES, MOST_PIECES = 2, IN_SIGHT - 1
MOST_FIRST_MOVES = 2
"""The hold often lets one idea begin with either of two pieces."""
PROOF_BUDGET = 1500
_ENGINE_EFFORT = Effort(2000, MOST_PIECES)
_DANGEROUS_STACK, _MOST_INCOMING, _LEAST_RESCUE = 14, 12, 3
_MOST_NEW_HOLES = 2
_MOST_SPARE_CELLS = {2: 8, 3: 12, 4: 9, 5: 6, 6: 6}
"""With more cells to spare than this, so many pieces nearly always have many solutions or a long proof."""


class Challenge(NamedTuple):
    """A challenge is a goal for a position, which may turn out to make a puzzle."""

    snapshot: BoardSnapshot
    theme: PuzzleTheme
    pieces: int
    target: int

    @property
    def start(self) -> PuzzleState:
        """The hand has one piece to spare, if that is in sight."""
        rows, queue, hold = self.snapshot
        return PuzzleState.of(rows, (hold + queue)[: self.pieces + 1], self.pieces)


def challenges(snapshot: BoardSnapshot, theme: PuzzleTheme) -> list[Challenge]:
    """List the goals of a theme that are worth trying here."""
    rows, queue, hold = snapshot
    state = PuzzleState.of(rows, hold + queue, MOST_PIECES)
    if not 0 < height(state.board) <= HIGHEST_STACK or not _suits(state, theme):
        return []
    if theme is PuzzleTheme.COMBO:
        return _longest_combo(snapshot)
    if theme is PuzzleTheme.PERFECT_CLEAR:
        sizes = range(FEWEST_PIECES, min(MOST_PIECES, len(state.hand)) + 1)
        fitting = [pieces for pieces in sizes if not (state.board.bit_count() + 4 * pieces) % WIDTH]
        return [Challenge(snapshot, theme, pieces, 1) for pieces in fitting]
    return list(_along_the_best_line(snapshot, theme, state))


def _suits(state: PuzzleState, theme: PuzzleTheme) -> bool:
    match theme:
        case PuzzleTheme.SPIN:
            return "T" in state.hand
        case PuzzleTheme.DIG:
            return state.garbage >= theme.goal.least_target
        case PuzzleTheme.SURVIVE:
            return height(state.board) >= _DANGEROUS_STACK
    return True


def _longest_combo(snapshot: BoardSnapshot) -> list[Challenge]:
    goal, found = PuzzleTheme.COMBO.goal, []
    for pieces in range(goal.least_target, min(IN_SIGHT, len(snapshot.hold + snapshot.queue)) + 1):
        challenge = Challenge(snapshot, PuzzleTheme.COMBO, pieces, pieces)
        try:
            if not GoalSolver(goal, PROOF_BUDGET).can_reach(challenge.start, pieces):
                break
        except SearchTooLargeError:
            break
        found = [challenge]
    return found


def _along_the_best_line(
    snapshot: BoardSnapshot, theme: PuzzleTheme, state: PuzzleState
) -> Iterator[Challenge]:
    """Ask at each piece for what the engine's line gains with it, or else for a gain that it passes by."""
    goal = theme.goal
    most = goal.count(state)
    least = max(goal.least_target, most + _LEAST_RESCUE if theme is PuzzleTheme.SURVIVE else 0)
    for line in analyse(state.situation, 1, effort=_ENGINE_EFFORT).best:
        for pieces, move in enumerate(line.moves, 1):
            state = state.played(move)
            target, most = max(least, most + 1, goal.count(state)), max(most, goal.count(state))
            if pieces >= FEWEST_PIECES:
                yield Challenge(snapshot, theme, pieces, target)


class PuzzleSetter:
    """A puzzle setter raises a challenge's target as far as it goes, and proves that the result is fair."""

    def __init__(self, challenge: Challenge) -> None:
        self._challenge, self._start = challenge, challenge.start
        self.solver = GoalSolver(challenge.theme.goal, PROOF_BUDGET)
        self.first_moves: Sequence[Move] = ()

    def puzzle(self) -> Puzzle | None:
        """Return None if the goal is out of reach, if many lines reach it, or if the proof is too long."""
        try:
            return self._proved_puzzle()
        except SearchTooLargeError:
            return None

    def _proved_puzzle(self) -> Puzzle | None:
        (rows, _, hold), theme, pieces, target = self._challenge
        solver, start = self.solver, self._start
        if _spare_cells(solver.goal, start, target) > _MOST_SPARE_CELLS[pieces] or not solver.can_reach(
            start, target
        ):
            return None
        target = solver.best_from(start, target)
        if any(solver.can_reach(start._replace(left=fewer), target) for fewer in range(1, pieces)):
            return None
        if theme is PuzzleTheme.SURVIVE and target > _MOST_INCOMING:
            return None
        self.first_moves = list(islice(solver.winning_moves(start, target), MOST_FIRST_MOVES + 1))
        if not 0 < len(self.first_moves) <= MOST_FIRST_MOVES:
            return None
        moves, rating = natural_solution(solver, start, target)
        if _new_holes(start, moves) > _MOST_NEW_HOLES:
            return None
        return Puzzle(rows, start.hand[len(hold) :], hold, theme, target, rating, tuple(map(step_of, moves)))


def _spare_cells(goal: PuzzleGoal, state: PuzzleState, target: int) -> int:
    """Count the cells that the pieces have beyond what the cheapest plan needs."""
    step, pieces = goal.next_step(state, target)
    cells = PIECE_CELLS * pieces
    return cells - min(map(int.bit_count, plans_for(goal, state, step, pieces)), default=cells)


def _new_holes(state: PuzzleState, moves: Sequence[Move]) -> int:
    """Count the covered cells that a line adds. A solution that wrecks the stack would teach a bad habit."""
    before = (fill_down(state.board) ^ state.board).bit_count()
    for move in moves:
        state = state.played(move)
    return (fill_down(state.board) ^ state.board).bit_count() - before
