"""The puzzle rush: as many puzzles as possible in three minutes, each harder than the last."""

from collections import Counter

from tetris.engine.background_task import TaskSteps
from tetris.engine.rng import Rng, Stream
from tetris.training.exercises.courses import Course
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.progress import Log
from tetris.training.puzzles.puzzle import LOWEST_RATING, Puzzle, PuzzleExercise
from tetris.training.puzzles.stock import PuzzleStock

RUSH_SECONDS, RUSH_MISSES = 180, 3
_RATING_STEP, _RATING_SPREAD = 60, 120
_SEEN_PENALTY = 200
_KEPT_FOR_RATED_PLAY = 6
"""A rush leaves this many unseen puzzles of each theme."""


class PuzzleRush(Course):
    """A puzzle rush deals from the stock, so it never waits. It moves no rating."""

    standing = ""

    def __init__(self, log: Log, stock: PuzzleStock, seed: int) -> None:
        super().__init__(log)
        self._stock, self._rng = stock, Rng(seed, Stream.BOT)
        self.seconds_left = float(RUSH_SECONDS)
        self.score, self.best_before = 0, stock.history.best_rush
        self.missed: list[Puzzle] = []
        self._shown: dict[str, Puzzle] = {}

    @property
    def is_over(self) -> bool:
        return not self.seconds_left or len(self.missed) >= RUSH_MISSES

    def run_clock(self, seconds: float) -> None:
        self.seconds_left = max(0.0, self.seconds_left - seconds)

    def deal(self) -> TaskSteps[Exercise | None]:
        yield from ()  # Choosing a puzzle is too quick to need a background job.
        if self.is_over or not (puzzle := min(self._choices(), key=self._mismatch, default=None)):
            return None
        self._shown[puzzle.key] = puzzle
        return puzzle.exercise()

    def _choices(self) -> list[Puzzle]:
        seen = self._stock.history.seen
        left = {key: each for key, each in self._stock.general.items() if key not in self._shown}
        unseen = Counter(each.theme for key, each in left.items() if key not in seen)
        return [
            each for key, each in left.items() if key in seen or unseen[each.theme] > _KEPT_FOR_RATED_PLAY
        ]

    def _mismatch(self, puzzle: Puzzle) -> int:
        wanted = LOWEST_RATING + _RATING_STEP * len(self._shown)
        penalty = _SEEN_PENALTY if puzzle.key in self._stock.history.seen else 0
        return abs(puzzle.rating - wanted) + penalty + self._rng.below(_RATING_SPREAD)

    def note(self, exercise: Exercise, success: bool, is_first_try: bool) -> None:
        if success:
            self.score += 1
        elif isinstance(exercise, PuzzleExercise):
            self.missed.append(exercise.puzzle)

    def finish(self) -> None:
        """Store the score. The puzzles then count as seen, so the missed ones come back without a rating."""
        history = self._stock.history
        history.record_rush(self.score, self._shown.values())
        for puzzle in self.missed:
            history.record(puzzle, solved=False)
