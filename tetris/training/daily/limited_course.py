"""A course that ends after a set number of exercises."""

from tetris.engine.background_task import TaskSteps
from tetris.engine.text.words import tr
from tetris.training.daily.plan import PlanPart
from tetris.training.exercises.courses import Course
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.progress import Log


class LimitedCourse(Course):
    """A limited course deals from another course what is left of one part of a plan."""

    def __init__(self, log: Log, course: Course, part: PlanPart) -> None:
        super().__init__(log)
        self._course, self._part, self._dealt = course, part, part.done

    def deal(self) -> TaskSteps[Exercise | None]:
        if self._dealt >= self._part.count:
            return None
        if exercise := (yield from self._course.deal()):
            self._dealt += 1
        return exercise

    def note(self, exercise: Exercise, success: bool, is_first_try: bool) -> None:
        self._course.note(exercise, success, is_first_try)

    @property
    def is_mostly_skipped(self) -> bool:
        return 2 * self._part.done < self._dealt

    @property
    def standing(self) -> str:
        return tr("{index} of {count}", index=self._dealt, count=self._part.count)
