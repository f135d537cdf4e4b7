"""Learn's tab of puzzles."""

from functools import partial
from itertools import islice
from typing import Any

from tetris.engine.text.words import filled, joined, tr
from tetris.game.modes.setup import Setup
from tetris.game.rules.options import Option
from tetris.profile.games.archive import Archive
from tetris.profile.games.replay_files import load_replay
from tetris.scenes.learn.course_page import CourseEntry, CoursePage
from tetris.scenes.learn.lessons_page import lesson_badge
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.courses import Course, LessonCourse
from tetris.training.exercises.lessons import Lesson, lessons_in
from tetris.training.exercises.own_mistakes import OwnMistakes
from tetris.training.exercises.progress import Log, first_unsolved, solved
from tetris.training.review.aims import aim_of
from tetris.ui.text.record_text import date_text
from tetris.ui.widgets.items import Choice
from tetris.ui.widgets.tabs import Tab

_GAMES_TO_REVIEW, _FEWEST_PIECES = 10, 10


class PuzzlesPage(CoursePage):
    """The puzzles page lists the chapters of puzzles."""

    def __init__(self, shell: Shell, archive: Archive, log: Log) -> None:
        super().__init__(shell, Tab(tr("Puzzles"), "puzzle"))
        self._archive, self._log = archive, log

    def make_entries(self) -> list[CourseEntry]:
        text = tr("The review finds the moves that cost most in your latest games. Find better ones.")
        own = self.entry(
            tr("Your mistakes"),
            tr("The worst moves of your own games."),
            "Z",
            text,
            self._own_mistakes,
            icon="replay",
        )
        return [*map(self._chapter, lessons_in("puzzles").values()), own]

    def _chapter(self, chapter: Lesson) -> CourseEntry:
        chosen: dict[str, Any] = {"index": first_unsolved(self._log.outcomes, chapter.keys) or 0}
        done = solved(self._log.outcomes)

        def label(index: int) -> str:
            return joined(" · ", [str(index + 1), tr("solved") if chapter.keys[index] in done else ""])

        number = Option("index", tr("Puzzle"), range(len(chapter.keys)), 0, label)
        return self.entry(
            chapter.title,
            chapter.about,
            chapter.emblem,
            tr("{about} Pieces wait for you, and a miss costs nothing.", about=chapter.about),
            lambda: LessonCourse(self._log, chapter, chosen["index"]),
            icon="puzzle",
            badge=lesson_badge(self._log, chapter),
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
