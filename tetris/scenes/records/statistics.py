"""The scene of charts and finesse faults, which the Statistics page of Records opens."""

from tetris.engine.text.words import tr
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.scenes.common.pages import Page, PagedScene
from tetris.scenes.records.charts import ChartsPage, FaultsPage
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import Log


class StatisticsScene(PagedScene):
    """This scene has the charts and the map of faults, and rebuilds them when the stored games change."""

    def __init__(self, shell: Shell, archive: Archive, log: Log, usual: Table, first_page: int) -> None:
        self.shell, self._archive, self._log = shell, archive, log
        self.charts = ChartsPage(shell, usual)
        super().__init__(shell, tr("Statistics"), self._make_pages())
        self.tabs.open(first_page)
        self.enter_page()

    def _make_pages(self) -> list[Page]:
        records = self._archive.records
        self._last_seen = records, len(records.by_file)
        self.charts.show(records)
        return [self.charts, FaultsPage(self.shell, records, self._log)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        records = self._archive.records
        if self._last_seen != (records, len(records.by_file)):
            self.pages = self._make_pages()
