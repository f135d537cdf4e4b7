"""The page of high scores."""

from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import number, tr
from tetris.game.modes.catalog import MODES
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.games.records import Records
from tetris.scenes.common.pages import Page
from tetris.scenes.records.table_choice import TableChoice
from tetris.scenes.services.shell import Shell
from tetris.ui.text.record_text import date_text, name_text, result_text
from tetris.ui.widgets.basics import BODY
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.table_row import Column, TableRow
from tetris.ui.widgets.tabs import Tab

_COLUMNS = (
    Column(5, "gold", "display", "right"),
    Column(40),
    Column(27, "accent", "display", "right"),
    Column(28, "dim", align="right"),
)


class ScoresPage(Page):
    """The scores page lists the top ten games of one score table."""

    def __init__(self, shell: Shell, archive: Archive, usual: Table) -> None:
        note = tr("Choose a game to watch it, or to race it.")
        super().__init__(Tab(tr("High scores"), "records"), ListMenu([], shell.audio.play, 44), note)
        self._watch = lambda file: shell.go.watch_file(archive.replay_path(file))
        self.table = usual if usual.mode.ranking.has_table else Table.of(MODES["marathon"], {})

    def show(self, records: Records, table: Table | None = None) -> None:
        self.table = table or self.table
        rows = [
            TableRow(
                _COLUMNS,
                (number(place), name_text(record), result_text(record), date_text(record)),
                partial(self._watch, record.file),
            )
            for place, record in enumerate(records.top(self.table), 1)
        ]
        self.menu.items = [
            TableChoice(records, records.tables(), self.table, partial(self.show, records)),
            *rows,
        ]
        self.menu.focus(0)

    def draw_extras(self, canvas: Canvas) -> None:
        if len(self.menu.items) == 1:
            canvas.text(tr("No scores yet."), *self.content.center, BODY, "dim", align="center", face="body")
