"""The exact search that decides whether a puzzle's goal can be reached."""

from collections.abc import Iterator

from tetris.bot.api import Move, full_rows
from tetris.training.puzzles.goals import PuzzleGoal
from tetris.training.puzzles.making.plans import PIECE_CELLS, fewest_pieces, is_part_of_a_piece, plans_for
from tetris.training.puzzles.state import PuzzleState


class SearchTooLargeError(Exception):
    """A solver raises this when it has used up its budget, so its answer is unknown."""


class GoalSolver:
    """A goal solver tries every placement and use of the hold that could still reach a target."""

    def __init__(self, goal: PuzzleGoal, budget: int) -> None:
        """The budget counts the states examined in all of this solver's searches, so that results repeat."""
        self.goal, self._budget = goal, budget
        self._known: dict[tuple[PuzzleState, int], bool] = {}

    @property
    def states(self) -> int:
        return len(self._known)

    def can_reach(self, state: PuzzleState, target: int) -> bool:
        if self.goal.is_met(state, target):
            return True
        if not state.left or self.goal.is_hopeless(state, target):
            return False
        if (known := self._known.get((state, target))) is None:
            if self.states >= self._budget:
                raise SearchTooLargeError
            known = self._known[state, target] = any(self.winning_moves(state, target))
        return known

    def winning_moves(self, state: PuzzleState, target: int) -> Iterator[Move]:
        """Yield each move after which the target can be reached, trying the most promising first."""
        return (
            move for move in self.promising_moves(state, target) if self.can_reach(state.played(move), target)
        )

    def promising_moves(self, state: PuzzleState, target: int) -> list[Move]:
        """List the moves that leave some plan within reach of the pieces that follow."""
        step, pieces = self.goal.next_step(state, target)
        needs_rows = self.goal.count(state) < step
        if not (plans := plans_for(self.goal, state, step, pieces) if needs_rows else [0]):
            return []
        most_left, kept = PIECE_CELLS * (pieces - 1), []
        for move in state.moves():
            uncovered = ~move.cells
            rests = [rest for plan in plans if (rest := plan & uncovered).bit_count() <= most_left]
            if rests and _can_be_filled(rests, state, move, pieces - 1):
                kept.append((min(rest.bit_count() for rest in rests), move.cells, move))
        return [move for _, _, move in sorted(kept, key=lambda each: each[:2])]

    def best_from(self, state: PuzzleState, reached: int) -> int:
        """Return the highest target that can be reached, given one that can."""
        while self.can_reach(state, reached + 1):
            reached += 1
        return reached


def _can_be_filled(rests: list[int], state: PuzzleState, move: Move, pieces: int) -> bool:
    """Say whether the pieces after a move might fill what is left of some plan. A clear moves those cells."""
    if pieces == 1 and not full_rows(state.board | move.cells):
        names = state.hand.replace(move.name, "", 1)[:2]
        return any(is_part_of_a_piece(rest, names) for rest in rests)
    return any(fewest_pieces(rest) <= pieces for rest in rests)
