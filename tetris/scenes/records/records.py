"""The Records scene."""

from collections.abc import Callable

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown
from tetris.engine.text.words import joined, tr
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.imports.collection import Collection
from tetris.profile.reviews.survey import MatchSurvey
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import Page, PagedScene
from tetris.scenes.records.achievements import AchievementsPage
from tetris.scenes.records.across_games import AcrossGamesPage
from tetris.scenes.records.games import GamesPage
from tetris.scenes.records.imported.games import ImportedPage
from tetris.scenes.records.imported.questions import ImportHelpScene, is_paste
from tetris.scenes.records.medals import MedalsPage
from tetris.scenes.records.overview import OverviewPage
from tetris.scenes.records.scores import ScoresPage
from tetris.scenes.records.statistics import StatisticsScene
from tetris.scenes.services.achievement_watcher import AchievementWatcher
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import Log
from tetris.ui.text.key_labels import key_label
from tetris.ui.widgets.basics import keycap, progress_note
from tetris.ui.widgets.items import PushButton

_IMPORT_KEY = "review"


class RecordsScene(PagedScene):
    """The Records scene opens on the latest games, and rebuilds its other pages when the stored
    games change.
    """

    def __init__(
        self,
        shell: Shell,
        archive: Archive,
        collection: Collection,
        settings: Settings,
        log: Log,
        watcher: AchievementWatcher,
        start_survey: Callable[[], MatchSurvey],
        owner: str = "",
    ) -> None:
        """`owner` names the profile, if there are several."""
        self.shell, self._archive, self._settings, self._log = shell, archive, settings, log
        archive.refresh()
        self._usual = usual = Table.of(settings.last_mode, settings.options_for(settings.last_mode))
        self.games, self.scores = GamesPage(shell, archive), ScoresPage(shell, archive, usual)
        self.achievements = AchievementsPage(shell, archive, watcher)
        self._collection, self.imported = collection, ImportedPage(shell, collection)
        self.across_games = AcrossGamesPage(shell, archive, collection, settings, log, start_survey)
        self._import = PushButton(tr("Import"), lambda: shell.scenes.push(ImportHelpScene(shell)))
        self._import.icon = "folder"
        super().__init__(shell, joined(" · ", [tr("Records"), owner]), self._make_pages())

    def _make_pages(self) -> list[Page]:
        shell, records = self.shell, self._archive.records
        self._last_seen = records, len(records.by_file)
        self.scores.show(records)
        medals = MedalsPage(shell, records, self._settings)
        overview = OverviewPage(shell, records, self._log, self._open_statistics)
        return [
            self.games,
            self.scores,
            medals,
            self.achievements,
            overview,
            self.across_games,
            self.imported,
        ]

    def _open_statistics(self, page: int) -> None:
        self.shell.scenes.push(StatisticsScene(self.shell, self._archive, self._log, self._usual, page))

    def open_imported(self) -> None:
        self.imported.rebuild()
        self.tabs.open(self.pages.index(self.imported))
        self.enter_page()

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()
        self._collection.refresh()

    def closed(self) -> None:
        super().closed()
        self.across_games.close()

    @property
    def _import_box(self) -> Box:
        return Box(self.header.right - 190, self.header.center[1] - 28, 190, 52)

    def handle(self, event: Input) -> None:
        if is_paste(self.shell, event):
            self.shell.go.paste_replay()
        elif isinstance(event, PointerDown) and self._import_box.holds(event):
            self.act(_IMPORT_KEY)
        else:
            super().handle(event)

    def act(self, action: str) -> None:
        if action == _IMPORT_KEY:
            self.shell.audio.play("menu_select")
            self._import.run()
        else:
            super().act(action)

    def is_still(self, focused: bool) -> bool:
        is_reviewing = self.page is self.across_games and self.across_games.is_busy
        return super().is_still(focused) and not self._collection.is_loading and not is_reviewing

    def update(self, seconds: float) -> None:
        self._collection.update()
        super().update(seconds)
        records = self._archive.records
        if self._last_seen != (records, len(records.by_file)):
            row, self.pages = self.page.menu.index, self._make_pages()
            self.page.menu.focus(row)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        box = self._import_box
        self._import.draw(canvas, box, focused=False)
        keycap(canvas, key_label(self.shell.keys.hint(_IMPORT_KEY)), box.x - 6, box.center[1], "right")
        if progress := self._archive.progress:
            progress_note(canvas, self.header.moved(-box.width - 64, 0), tr("Reading replays"), *progress)
