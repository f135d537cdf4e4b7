"""The Progress scene."""

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import PagedScene
from tetris.scenes.progress.charts import ChartsPage, FaultsPage
from tetris.scenes.progress.goals import LadderPage, MedalsPage
from tetris.scenes.progress.overview import OverviewPage
from tetris.scenes.progress.scores import ScoresPage
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import Log
from tetris.ui.widgets.basics import progress_note


class ProgressScene(PagedScene):
    """The progress scene shows pages of statistics, and rebuilds them when the stored games change."""

    def __init__(self, shell: Shell, archive: Archive, settings: Settings, log: Log) -> None:
        super().__init__(shell, tr("Progress"))
        self._archive, self._settings, self._log = archive, settings, log
        archive.refresh()
        usual = Table.of(settings.last_mode, settings.options_for(settings.last_mode))
        self.scores, self.charts = ScoresPage(shell, archive, usual), ChartsPage(shell, usual)
        self._refresh(0)

    def _refresh(self, page: int) -> None:
        shell, records = self.shell, self._archive.records
        self._last_seen = records, len(records.by_file)
        self.scores.show(records)
        self.charts.show(records)
        overview, faults = OverviewPage(shell, records, self._log), FaultsPage(shell, records, self._log)
        medals, ladder = MedalsPage(shell, records, self._settings), LadderPage(shell, records)
        self.show_pages([overview, medals, self.scores, self.charts, faults, ladder], page)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        records = self._archive.records
        if self._last_seen != (records, len(records.by_file)):
            row, was_on_page = self.page.index, self.menu is not self.entries
            self._refresh(self.entries.index)
            if was_on_page:
                self.enter_page()
            self.page.focus(row)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if progress := self._archive.progress:
            progress_note(canvas, tr("Reading replays"), *progress)
