"""A rated puzzle: its data, its themes, and the exercise and referee with which it is played."""

from dataclasses import dataclass, field
from enum import Enum
from zlib import crc32

from msgspec import Struct

from tetris.bot.api import BuildStep, Move, from_cells
from tetris.engine.text.words import tr, tr_as
from tetris.game.formats.replay import LAST_TICK
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.setup import Setup
from tetris.game.tally import Lock
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.exercises.referees import AttemptVerdict, ExerciseReferee
from tetris.training.puzzles import goals
from tetris.training.puzzles.origin import PuzzleOrigin
from tetris.training.puzzles.state import WELL_HEIGHT, PuzzleState
from tetris.training.review.report import Step

LOWEST_RATING, HIGHEST_RATING = 600, 2600


class PuzzleTheme(Enum):
    """A puzzle theme names a skill. The values are stored, and printed by `tetris puzzles --json`."""

    SPIN = "spin"
    DIG = "dig"
    SURVIVE = "survive"
    COMBO = "combo"
    FINISH = "finish"
    PERFECT_CLEAR = "perfect-clear"

    @property
    def title(self) -> str:
        return _THEMES[self][0]

    @property
    def goal(self) -> goals.PuzzleGoal:
        return _THEMES[self][1]


_THEMES = {
    PuzzleTheme.SPIN: (tr_as("puzzle theme", "Find the spin"), goals.SpinGoal()),
    PuzzleTheme.DIG: (tr_as("puzzle theme", "Dig"), goals.DigGoal()),
    PuzzleTheme.SURVIVE: (tr_as("puzzle theme", "Survive"), goals.SurviveGoal()),
    PuzzleTheme.COMBO: (tr_as("puzzle theme", "Keep the combo"), goals.ComboGoal()),
    PuzzleTheme.FINISH: (tr_as("puzzle theme", "Finish"), goals.FinishGoal()),
    PuzzleTheme.PERFECT_CLEAR: (tr("Perfect clear"), goals.PerfectClearGoal()),
}


class Puzzle(Struct, frozen=True, omit_defaults=True):
    """A puzzle is a board, a few pieces and a goal. It is plain data, which msgspec can store."""

    board: tuple[str, ...]
    """The rows are as `new_game` takes them, top first."""
    queue: str
    hold: str
    theme: PuzzleTheme
    target: int
    """The theme's goal must reach this count, with no more pieces than the solution has."""
    rating: int
    solution: tuple[Step, ...]
    move_number: int = 0
    """A puzzle from the player's own game has the number of the piece there. Any other has 0."""
    origin: PuzzleOrigin | None = None

    @property
    def key(self) -> str:
        """Return the training log's key. It depends on the position and the theme, but not on colours."""
        checksum = crc32(f"{self.start.board:x}/{self.hold}{self.queue}".encode())
        return f"rated/{self.theme.value}/{checksum:08x}"

    @property
    def pieces(self) -> int:
        return len(self.solution)

    @property
    def incoming(self) -> int:
        return self.target if self.theme is PuzzleTheme.SURVIVE else 0

    @property
    def instruction(self) -> str:
        return self.theme.goal.instruction(self.target, self.pieces)

    @property
    def start(self) -> PuzzleState:
        return PuzzleState.of(self.board, self.hold + self.queue, self.pieces)

    def exercise(self) -> "PuzzleExercise":
        """Build the exercise. This is quick enough for a frame."""
        definition = position(self.board, self.queue) | {"height": WELL_HEIGHT, "held": self.hold}
        if self.incoming:
            definition |= {"mechanics.attacks": True}
        steps = [BuildStep(step.piece, from_cells(step.cells)) for step in self.solution]
        return PuzzleExercise(
            self.key, self.theme.title, self.instruction, definition, PuzzleReferee(self), steps, puzzle=self
        )


@dataclass(frozen=True)
class PuzzleExercise(Exercise):
    """A puzzle exercise starts with the puzzle's incoming rows on the meter, where they wait."""

    puzzle: Puzzle = field(kw_only=True)

    def start(self, setup: Setup) -> Level:
        level = super().start(setup)
        if meter := level.find(Attacks):
            meter.wait_ticks = LAST_TICK
            meter.receive(self.puzzle.incoming)
        return level


class PuzzleReferee(ExerciseReferee):
    """This referee accepts any line that reaches the goal. It never searches, so it runs in a frame."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self._state = puzzle, puzzle.start
        self.played: tuple[Move, ...] = ()
        """After a miss, `explain_miss` takes these moves."""
        self._count = puzzle.theme.goal.count(self._state)

    def judge(self, level: Level, lock: Lock) -> AttemptVerdict | None:
        puzzle, name = self.puzzle, level.board.last_piece
        move = Move(name != self._state.hand[0], name, from_cells(lock.cells), lock.spin)
        self.played, self._state = (*self.played, move), self._state.played(move)
        if puzzle.theme is PuzzleTheme.COMBO and not lock.lines:
            return self._miss()
        self._count = puzzle.theme.goal.count(self._state)
        is_solved = puzzle.theme.goal.is_met(self._state, puzzle.target)
        if not is_solved and self._state.left and not level.over:
            return None
        if not is_solved:  # No rows rise, since they would push the mistake out of sight.
            return self._miss()
        if meter := level.find(Attacks):
            meter.raise_all()
        return AttemptVerdict(True, tr("Solved"))

    def _miss(self) -> AttemptVerdict:
        return AttemptVerdict(False, tr("Not this time. {short}.", short=self._result))

    @property
    def _result(self) -> str:
        return self.puzzle.theme.goal.result(self._count, self.puzzle.target)

    def remarks(self) -> list[str]:
        return [tr("Pieces left: {count}", count=self._state.left), self._result]
