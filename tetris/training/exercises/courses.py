"""Courses, which are series of exercises."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from tetris.engine.background_task import TaskSteps, single_job
from tetris.engine.text.words import joined, tr, tr_as
from tetris.game.modes.setup import fresh_seed
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.lessons import Lesson, lessons_in
from tetris.training.exercises.progress import Log, TrainingResult, solved


class Course(ABC):
    """A course deals one exercise after another, and logs the player's results."""

    title = ""
    waiting_text = tr_as("please wait", "Dealing")

    def __init__(self, log: Log) -> None:
        self._log = log

    @abstractmethod
    def deal(self) -> TaskSteps[Exercise | None]:
        """Return the next exercise, or None at the end."""

    @property
    @abstractmethod
    def standing(self) -> str:
        """Say in a few words how far the player has come."""

    @property
    def closing_text(self) -> str:
        return tr("That was the last.")

    @property
    def next_course(self) -> "Course | None":
        return None

    def note(self, exercise: Exercise, success: bool, is_first_try: bool) -> None:
        if success:
            self._log.add(TrainingResult(exercise.key, True))


class LessonCourse(Course):
    """A lesson course goes through the steps of one lesson or chapter of puzzles."""

    def __init__(self, log: Log, lesson: Lesson, first: int = 0) -> None:
        super().__init__(log)
        self.lesson, self._index = lesson, first - 1
        self.title = lesson.title

    @property
    def closing_text(self) -> str:
        left = len(set(self.lesson.keys) - solved(self._log.outcomes))
        skipped = tr("You skipped {count}. They are still under Learn.", count=left) if left else ""
        return joined(" ", [tr("That is the end of {title}.", title=self.title), skipped])

    def deal(self) -> TaskSteps[Exercise | None]:
        yield from ()  # Reading a lesson is too quick to need a background job.
        self._index += 1
        return self.lesson.exercise(self._index) if self._index < len(self.lesson.keys) else None

    @property
    def next_course(self) -> Course | None:
        lessons = list(lessons_in(self.lesson.folder).values())
        return next(
            (LessonCourse(self._log, each) for each in lessons[lessons.index(self.lesson) + 1 :]), None
        )

    @property
    def standing(self) -> str:
        return tr("{index} of {count}", index=self._index + 1, count=len(self.lesson.keys))


class Drill(Course):
    """A drill is an endless course in which only the first try at each exercise counts."""

    _successes = _deals = 0

    def note(self, exercise: Exercise, success: bool, is_first_try: bool) -> None:
        if is_first_try:
            self._deals += 1
            self._successes += 1 if success else 0
            self._log.add(TrainingResult(exercise.key, success))

    @property
    def standing(self) -> str:
        if not self._deals:
            return ""
        return tr("{successes} of {deals} at the first try", successes=self._successes, deals=self._deals)


class ClearDrill(Drill):
    """A clear drill deals perfect clears to find."""

    def __init__(self, log: Log, make: Callable[[int], Exercise]) -> None:
        """`make` builds an exercise from a seed."""
        super().__init__(log)
        self._make = make

    def deal(self) -> TaskSteps[Exercise | None]:
        return single_job(partial(self._make, fresh_seed()))
