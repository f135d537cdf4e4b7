"""The drill that trains each habit."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.engine.text.words import joined, tr
from tetris.game.modes.catalog import MODES
from tetris.game.modes.mode import Mode, Options
from tetris.game.modes.setup import Setup
from tetris.game.modes.versus import BOT_PACE, opponent_options
from tetris.game.totals import Totals
from tetris.training.exercises.courses import Course, LessonCourse
from tetris.training.exercises.finesse_drill import COLUMNS, PIECES, FinesseDrill
from tetris.training.exercises.lessons import lessons_in
from tetris.training.exercises.progress import Log
from tetris.training.habits.habits import Habit
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.request import PuzzleRequest

_STRETCH = 1.15
"""A partner or a feed of garbage is this much faster than the player."""
_PARTNER_STRENGTH = 5
_SLOWEST_FEED, _FASTEST_FEED = 15, 200
_PUZZLES_IN_A_DRILL = 10


class GameDrill(NamedTuple):
    """A game drill trains a habit with a game of some mode."""

    title: str
    mode: Mode
    options: Options

    def setup(self, own: Options) -> Setup:
        """`own` holds the player's options for the mode, of which the handling and the rules are kept."""
        return Setup.checked(self.mode, options={**Setup.usual(self.mode, own).options, **self.options})


class CourseDrill(NamedTuple):
    """A course drill trains a habit with a lesson, puzzles or other exercises."""

    title: str
    course: Callable[[Log], Course]


class PuzzleDrill(NamedTuple):
    """A puzzle drill trains a habit with rated puzzles of one theme."""

    title: str
    request: PuzzleRequest


HabitDrill = GameDrill | CourseDrill | PuzzleDrill


def drill_for(habit: Habit, totals: Totals) -> HabitDrill:
    """`totals` cover the player's latest matches, and set how hard the drill is."""
    drills: dict[Habit, Callable[[], HabitDrill]] = {
        Habit.MISDROPS: lambda: CourseDrill(
            FinesseDrill.title, lambda log: FinesseDrill(log, PIECES, COLUMNS)
        ),
        Habit.HOLES: lambda: _game("tetrises"),
        Habit.UNEVEN_STACK: lambda: _lesson("lessons", "flat"),
        Habit.IGNORED_PREVIEWS: lambda: _lesson("puzzles", "looking-ahead"),
        Habit.COVERED_GARBAGE: lambda: _puzzles(PuzzleTheme.DIG),
        Habit.NOT_CANCELLING: lambda: _puzzles(PuzzleTheme.SURVIVE),
        Habit.HIGH_STACK: lambda: _garbage_feed(totals),
        Habit.SPOILED_SLOTS: lambda: _puzzles(PuzzleTheme.SPIN),
        Habit.WEAK_ATTACK: lambda: _puzzles(PuzzleTheme.FINISH),
        Habit.OUTPACED: lambda: _faster_partner(totals),
        Habit.STALLS: lambda: _game("sprint"),
    }
    return drills[habit]()


def _game(name: str, **options: int) -> GameDrill:
    return GameDrill(MODES[name].title, MODES[name], options)


def _lesson(folder: str, name: str) -> CourseDrill:
    lesson = lessons_in(folder)[name]
    return CourseDrill(lesson.title, lambda log: LessonCourse(log, lesson))


def _puzzles(theme: PuzzleTheme) -> PuzzleDrill:
    return PuzzleDrill(theme.title, PuzzleRequest(theme, _PUZZLES_IN_A_DRILL))


def _garbage_feed(totals: Totals) -> GameDrill:
    """Feed a few more rows a minute than the player cancels and digs."""
    rate = round(_STRETCH * (totals.attack_a_minute + totals.garbage_a_minute))
    return _game("sparring", rate=min(max(rate, _SLOWEST_FEED), _FASTEST_FEED))


def _faster_partner(totals: Totals) -> GameDrill:
    wanted = 10 * _STRETCH * totals.pieces_a_second
    tenths = next((each for each in BOT_PACE.choices if each and each >= wanted), BOT_PACE.choices[-1])
    options = {**opponent_options(_PARTNER_STRENGTH), BOT_PACE.name: tenths}
    return GameDrill(joined(" · ", [tr("Vs CPU"), BOT_PACE.label(tenths)]), MODES["versus"], options)
