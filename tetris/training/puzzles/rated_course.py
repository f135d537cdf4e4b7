"""The course of rated puzzles."""

from tetris.engine.background_task import TaskSteps
from tetris.engine.text.words import joined, tr
from tetris.training.exercises.courses import Drill
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.progress import Log
from tetris.training.puzzles.history import RatingChange
from tetris.training.puzzles.puzzle import Puzzle, PuzzleExercise, PuzzleTheme
from tetris.training.puzzles.request import PuzzleRequest, PuzzleSource
from tetris.training.puzzles.supply import PuzzleSupply


class RatedCourse(Drill):
    """A rated course deals puzzles at the player's level, and rates the first try at each."""

    def __init__(self, log: Log, supply: PuzzleSupply, request: PuzzleRequest) -> None:
        super().__init__(log)
        self.supply, self.history, self._request = supply, supply.history, request
        self._stock, self._first_rating = supply.stock, supply.history.overall.value
        self.is_repeat = False
        self.change: RatingChange | None = None
        """This is set once the puzzle in play has moved the rating."""

    def is_a_stand_in(self, puzzle: Puzzle) -> bool:
        """Say whether an ordinary puzzle was dealt because none from the player's games was ready."""
        return self._request.source is PuzzleSource.OWN_GAMES and not puzzle.move_number

    def deal(self) -> TaskSteps[Exercise | None]:
        puzzle = None if self._deals == self._request.length else (yield from self._next_puzzle())
        if not puzzle:
            return None
        self.is_repeat, self.change = puzzle.key in self.history.seen, None
        return puzzle.exercise()

    def _next_puzzle(self) -> TaskSteps[Puzzle | None]:
        theme, _, source = self._request
        if source is PuzzleSource.OWN_GAMES:
            self.supply.put_games_first()
            own = next(iter(self._stock.from_own_games()), None)
            if own or not self.supply.has_games_to_search:
                return own
        else:
            due = next((each for each in self.history.due() if theme in (None, each.theme)), None)
            if source is PuzzleSource.MISSED or (due and not self.is_repeat):
                return due
        while not (puzzle := self._stock.next_puzzle(theme)):
            yield from self.supply.making(theme or list(PuzzleTheme)[self._deals % len(PuzzleTheme)])
        return puzzle

    def note(self, exercise: Exercise, success: bool, is_first_try: bool) -> None:
        super().note(exercise, success, is_first_try)
        if is_first_try and isinstance(exercise, PuzzleExercise):
            self.change = self.history.record(exercise.puzzle, success)

    @property
    def standing(self) -> str:
        if not self._request.length:
            return super().standing
        return tr("Puzzles left: {count}", count=self._request.length - self._deals)

    @property
    def closing_text(self) -> str:
        rating = self.history.overall
        change = f"{rating.value - self._first_rating:+}"
        summary = tr(
            "You solved {successes} of {deals}. Your rating is {rating} ({change}).",
            successes=self._successes,
            deals=self._deals,
            rating=rating.label,
            change=change,
        )
        endings = {
            PuzzleSource.OWN_GAMES: tr("Your latest games have no more puzzles."),
            PuzzleSource.MISSED: tr("No missed puzzle is due today."),
        }
        return joined(" ", [summary if self._deals else "", endings.get(self._request.source, "")])
