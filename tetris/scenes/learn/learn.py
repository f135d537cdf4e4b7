"""Choosing what to learn or drill."""

from tetris.engine.text.words import tr
from tetris.profile.daily.daily_training import DailyTraining
from tetris.profile.repertoire.survey import RepertoireSurvey
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import PagedScene
from tetris.scenes.learn.clears_page import ClearsPage
from tetris.scenes.learn.course_page import CoursePage
from tetris.scenes.learn.lessons_page import LessonsPage
from tetris.scenes.learn.openers_page import OpenersPage
from tetris.scenes.learn.puzzles_page import PuzzlesPage
from tetris.scenes.learn.suggestion_page import SuggestionPage
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import Log
from tetris.training.puzzles.supply import PuzzleSupply


class LearnScene(PagedScene):
    """The Learn scene suggests today's training, and lists the lessons, puzzles, openers and drills."""

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        host: Host,
        log: Log,
        openers: RepertoireSurvey,
        puzzles: PuzzleSupply,
        daily: DailyTraining,
    ) -> None:
        self._daily = daily
        self._pages: list[SuggestionPage | CoursePage] = [
            SuggestionPage(shell, settings, daily),
            LessonsPage(shell, log),
            PuzzlesPage(shell, puzzles, log),
            OpenersPage(shell, settings, host, openers),
            ClearsPage(shell, log),
        ]
        super().__init__(shell, tr("Learn"), self._pages)

    def shown(self) -> None:
        super().shown()
        self._daily.stop()
        self._pages[self.tabs.index].refresh()

    def update_beneath(self) -> None:
        self._daily.count_progress()
