"""Choosing what to learn or drill."""

from tetris.engine.text.words import tr
from tetris.profile.games.archive import Archive
from tetris.profile.repertoire.survey import RepertoireSurvey
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import PagedScene
from tetris.scenes.learn.clears_page import ClearsPage
from tetris.scenes.learn.lessons_page import LessonsPage
from tetris.scenes.learn.openers_page import OpenersPage
from tetris.scenes.learn.puzzles_page import PuzzlesPage
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import Log


class LearnScene(PagedScene):
    """The Learn scene lists the lessons, puzzles, openers and perfect-clear drills."""

    def __init__(
        self,
        shell: Shell,
        archive: Archive,
        settings: Settings,
        host: Host,
        log: Log,
        openers: RepertoireSurvey,
    ) -> None:
        self._course_pages = [
            LessonsPage(shell, log),
            PuzzlesPage(shell, archive, log),
            OpenersPage(shell, settings, host, openers),
            ClearsPage(shell, log),
        ]
        super().__init__(shell, tr("Learn"), self._course_pages)

    def shown(self) -> None:
        super().shown()
        self._course_pages[self.tabs.index].refresh()
