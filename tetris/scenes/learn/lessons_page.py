"""Learn's tab of lessons."""

from functools import partial

from tetris.engine.text.words import tr, tr_count
from tetris.scenes.learn.course_page import CourseEntry, CoursePage
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.courses import Course, LessonCourse
from tetris.training.exercises.lessons import FIRST_LESSON, Lesson, lessons_in
from tetris.training.exercises.progress import Log, first_unsolved, solved
from tetris.ui.widgets.tabs import Tab

_LESSON_ICONS = {
    "first": "play", "flat": "20g", "tetris": "tetrises", "hold": "hold", "finesse": "faultless",
    "tucks": "backfire", "kicks": "all-spin", "combos": "four-wide", "digging": "dig", "focus": "clock",
}  # fmt: skip


class LessonsPage(CoursePage):
    """The lessons page lists the lessons, and opens on the first that is unfinished."""

    def __init__(self, shell: Shell, log: Log) -> None:
        super().__init__(shell, Tab(tr("Lessons"), "learn"))
        self._log = log
        self.refresh()
        lessons = lessons_in("lessons").values()
        unsolved = (row for row, each in enumerate(lessons) if self._first_unsolved(each) is not None)
        self.list.focus(next(unsolved, 0))

    def _first_unsolved(self, lesson: Lesson) -> int | None:
        return first_unsolved(self._log.outcomes, lesson.keys)

    def make_entries(self) -> list[CourseEntry]:
        return [
            self.entry(
                lesson.title,
                lesson.about,
                lesson.emblem,
                tr_count(
                    "{about} {count} short step, and you can ask to be shown it.",
                    "{about} {count} short steps, and you can ask to be shown any of them.",
                    len(lesson.keys),
                    about=lesson.about,
                ),
                partial(self._lesson_course, name, lesson),
                icon=_LESSON_ICONS.get(name, "t-spin-doubles"),
                badge=lesson_badge(self._log, lesson),
                example=partial(lesson.exercise, len(lesson.keys) - 1),
            )
            for name, lesson in lessons_in("lessons").items()
        ]

    def _lesson_course(self, name: str, lesson: Lesson) -> Course:
        """The title offers the first lesson until it is done, so that one resumes where it was left."""
        step = self._first_unsolved(lesson) if name == FIRST_LESSON else 0
        return LessonCourse(self._log, lesson, step or 0)


def lesson_badge(log: Log, lesson: Lesson) -> str:
    done = len(solved(log.outcomes).intersection(lesson.keys))
    return tr("Done") if done == len(lesson.keys) else f"{done}/{len(lesson.keys)}" if done else ""
