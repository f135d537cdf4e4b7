"""The Records scene."""

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import Page, PagedScene
from tetris.scenes.records.achievements import AchievementsPage
from tetris.scenes.records.charts import ChartsPage, FaultsPage
from tetris.scenes.records.games import GamesPage
from tetris.scenes.records.medals import MedalsPage
from tetris.scenes.records.overview import OverviewPage
from tetris.scenes.records.scores import ScoresPage
from tetris.scenes.services.achievement_watcher import AchievementWatcher
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import Log
from tetris.ui.widgets.basics import progress_note


class RecordsScene(PagedScene):
    """The Records scene opens on the latest games, and rebuilds its other pages when the stored
    games change.
    """

    def __init__(
        self, shell: Shell, archive: Archive, settings: Settings, log: Log, watcher: AchievementWatcher
    ) -> None:
        self.shell, self._archive, self._settings, self._log = shell, archive, settings, log
        archive.refresh()
        usual = Table.of(settings.last_mode, settings.options_for(settings.last_mode))
        self.games, self.scores = GamesPage(shell, archive), ScoresPage(shell, archive, usual)
        self.charts, self.achievements = ChartsPage(shell, usual), AchievementsPage(shell, archive, watcher)
        super().__init__(shell, tr("Records"), self._make_pages())

    def _make_pages(self) -> list[Page]:
        shell, records = self.shell, self._archive.records
        self._last_seen = records, len(records.by_file)
        self.scores.show(records)
        self.charts.show(records)
        medals, overview = MedalsPage(shell, records, self._settings), OverviewPage(shell, records, self._log)
        faults = FaultsPage(shell, records, self._log)
        return [self.games, self.scores, medals, self.achievements, overview, self.charts, faults]

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        records = self._archive.records
        if self._last_seen != (records, len(records.by_file)):
            row, self.pages = self.page.menu.index, self._make_pages()
            self.page.menu.focus(row)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if progress := self._archive.progress:
            progress_note(canvas, self.header, tr("Reading replays"), *progress)
