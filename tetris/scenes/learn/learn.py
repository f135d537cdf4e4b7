"""Choosing what to learn or drill."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from tetris.bot.api import Opener, openers
from tetris.engine.text.words import filled, joined, tr, tr_count
from tetris.game.modes.setup import Setup
from tetris.game.rules.options import Option
from tetris.profile.games.archive import Archive
from tetris.profile.games.replay_files import load_replay
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import PagedScene
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.learn.course_page import CourseEntry, CoursePage
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.clear_drills import PIECES_TO_FIND, after_opener_drill, last_pieces_drill
from tetris.training.exercises.courses import ClearDrill, Course, FumenDrill, LessonCourse, OpenerDrill
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.lessons import FIRST_LESSON, Lesson, lessons_in
from tetris.training.exercises.openers import buildable_drill
from tetris.training.exercises.own_mistakes import OwnMistakes
from tetris.training.exercises.progress import Log, first_unsolved, mastery, solved
from tetris.training.review.aims import aim_of
from tetris.ui.text.record_text import date_text
from tetris.ui.widgets.items import Choice
from tetris.ui.widgets.tabs import Tab

_GAMES_TO_REVIEW, _FEWEST_PIECES = 10, 10
_OUTLINES = {"fading": None, "always": 1.0, "never": 0.0}
_EMBLEMS = "TLOSJZI"


_LESSON_ICONS = {
    "first": "play", "flat": "20g", "tetris": "tetrises", "hold": "hold", "finesse": "faultless",
    "tucks": "backfire", "kicks": "all-spin", "combos": "four-wide", "digging": "dig", "focus": "clock",
}  # fmt: skip


class LearnScene(PagedScene):
    """The Learn scene lists the lessons, puzzles, openers and perfect-clear drills."""

    def __init__(self, shell: Shell, archive: Archive, settings: Settings, host: Host, log: Log) -> None:
        self._archive, self._settings, self._host, self._log = archive, settings, host, log
        self._course_pages = [
            CoursePage(shell, Tab(tr("Lessons"), "learn"), self._lessons),
            CoursePage(shell, Tab(tr("Puzzles"), "puzzle"), self._puzzles),
            CoursePage(shell, Tab(tr("Openers"), "t-spin-doubles"), self._openers),
            CoursePage(shell, Tab(tr("Perfect clears"), "perfect-clears"), self._perfect_clears),
        ]
        first = self._course_pages[0]
        first.refresh()
        unsolved = (
            row
            for row, each in enumerate(lessons_in("lessons").values())
            if self._first_unsolved(each) is not None
        )
        first.list.focus(next(unsolved, 0))
        super().__init__(shell, tr("Learn"), self._course_pages)

    def shown(self) -> None:
        super().shown()
        self._course_pages[self.tabs.index].refresh()

    def _entry(
        self, title: str, about: str, emblem: str, text: str, course: Callable[[], Course], **more: Any
    ) -> CourseEntry:
        return CourseEntry(title, about, emblem, text, partial(self._start, course), **more)

    def _start(self, course: Callable[[], Course]) -> None:
        try:
            self.shell.go.train(course())
        except ValueError as error:
            self.shell.notices.flash(tr("Not started: {error}.", error=error))

    # Lessons and puzzles

    def _first_unsolved(self, lesson: Lesson) -> int | None:
        return first_unsolved(self._log.outcomes, lesson.keys)

    def _badge(self, lesson: Lesson) -> str:
        done = len(solved(self._log.outcomes).intersection(lesson.keys))
        return tr("Done") if done == len(lesson.keys) else f"{done}/{len(lesson.keys)}" if done else ""

    def _lessons(self) -> list[CourseEntry]:
        return [
            self._entry(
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
                badge=self._badge(lesson),
                example=partial(lesson.exercise, len(lesson.keys) - 1),
            )
            for name, lesson in lessons_in("lessons").items()
        ]

    def _lesson_course(self, name: str, lesson: Lesson) -> Course:
        """The title offers the first lesson until it is done, so that one resumes where it was left."""
        step = self._first_unsolved(lesson) if name == FIRST_LESSON else 0
        return LessonCourse(self._log, lesson, step or 0)

    def _puzzles(self) -> list[CourseEntry]:
        text = tr("The review finds the moves that cost most in your latest games. Find better ones.")
        own = self._entry(
            tr("Your mistakes"),
            tr("The worst moves of your own games."),
            "Z",
            text,
            self._own_mistakes,
            icon="replay",
        )
        return [*map(self._chapter, lessons_in("puzzles").values()), own]

    def _chapter(self, chapter: Lesson) -> CourseEntry:
        chosen: dict[str, Any] = {"index": self._first_unsolved(chapter) or 0}
        done = solved(self._log.outcomes)

        def label(index: int) -> str:
            return joined(" · ", [str(index + 1), tr("solved") if chapter.keys[index] in done else ""])

        number = Option("index", tr("Puzzle"), range(len(chapter.keys)), 0, label)
        return self._entry(
            chapter.title,
            chapter.about,
            chapter.emblem,
            tr("{about} Pieces wait for you, and a miss costs nothing.", about=chapter.about),
            lambda: LessonCourse(self._log, chapter, chosen["index"]),
            icon="puzzle",
            badge=self._badge(chapter),
            rows=lambda: [Choice(number, lambda: chosen["index"], partial(chosen.__setitem__, "index"))],
            example=lambda: chapter.exercise(chosen["index"]),
            solves=False,
        )

    def _own_mistakes(self) -> Course:
        latest = (each for each in reversed(self._archive.records.results.values()) if each.kept)
        suitable = (each for each in latest if each.closing.pieces >= _FEWEST_PIECES and each.statistics)
        games = {
            (each.closing.date, filled("{}, {}", each.table.mode.title, date_text(each))): partial(
                load_replay, self._archive.replay_path(each.file)
            )
            for each in islice(
                (each for each in suitable if aim_of(Setup.checked(each.table.mode))), _GAMES_TO_REVIEW
            )
        }
        if not games:
            raise ValueError(tr("play a game by the modern rules first, such as Marathon or Sprint"))
        return OwnMistakes(self._log, games)

    # Drills

    def _openers(self) -> list[CourseEntry]:
        rows = partial(setting_rows, self.shell, self._settings, "openers")
        every = list(openers().values())
        mixed = tr("Those that you miss come back sooner, and those that you know lose their outline.")
        pasted = tr("Copy a fumen, and start. The target is the pieces of its pages, or its coloured cells.")
        return [
            self._entry(
                tr("All twelve"),
                tr("The ones that you miss come back sooner."),
                "8",
                mixed,
                partial(self._drill, every),
                rows=rows,
            ),
            *(
                self._entry(
                    opener.title,
                    opener.about,
                    _EMBLEMS[index % len(_EMBLEMS)],
                    opener.about,
                    partial(self._drill, [opener]),
                    badge=_mastery_label(mastery(self._log.outcomes, opener.key)),
                    rows=rows,
                    example=partial(buildable_drill, opener, 1, 1),
                )
                for index, opener in enumerate(every)
            ),
            self._entry(
                tr("Your fumen"), tr("Any set-up, from the clipboard."), "X", pasted, self._fumen_drill
            ),
        ]

    def _drill(self, chosen: Sequence[Opener]) -> Course:
        options = self._settings["openers"]
        sides = {"usual": chosen, "mirrored": [each.mirror() for each in chosen]}
        forms = sides.get(options["side"]) or [*sides["usual"], *sides["mirrored"]]
        forms = [each if options["later_bags"] else each.first_bag() for each in forms]
        return OpenerDrill(self._log, forms, options["deal"] == "any", _OUTLINES[options["outline"]])

    def _fumen_drill(self) -> Course:
        return FumenDrill(self._log, self._host.clipboard())

    def _perfect_clears(self) -> list[CourseEntry]:
        text = tr(
            "Every queue that is dealt has a perfect clear. If you lose it, you are told with which piece."
        )
        drills: list[tuple[str, str, Callable[[int], Exercise]]] = [
            *(
                (each.title, tr("Finish this opener's box."), partial(after_opener_drill, each))
                for each in openers().values()
                if each.ends_in_perfect_clear
            ),
            *(
                (
                    tr("The last {pieces}", pieces=pieces),
                    tr_count(
                        "A new board each time, with {count} piece to go.",
                        "A new board each time, with {count} pieces to go.",
                        pieces,
                    ),
                    partial(last_pieces_drill, pieces),
                )
                for pieces in PIECES_TO_FIND
            ),
        ]
        return [
            self._entry(
                title,
                about,
                _EMBLEMS[index],
                text,
                partial(ClearDrill, self._log, make),
                example=partial(make, 2),
            )
            for index, (title, about, make) in enumerate(drills)
        ]


def _mastery_label(level: int) -> str:
    return ("", tr("Begun"), tr("Begun"), tr("Nearly"), tr("Known"), tr("Known"))[level]
