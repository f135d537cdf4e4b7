"""The list of imported games."""

from functools import partial
from pathlib import Path

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.engine.text.words import joined, tr, tr_count
from tetris.profile.imports.collection import Collection
from tetris.profile.imports.figures import categories_played
from tetris.profile.imports.identity import names_in
from tetris.scenes.common.pages import Page, Shortcuts
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.records.imported.charts import ImportedChartsScene
from tetris.scenes.records.imported.questions import OwnNameScene
from tetris.scenes.services.shell import Shell
from tetris.ui.text.import_text import category_text, outcome_text, players_text
from tetris.ui.text.record_text import datetime_text
from tetris.ui.widgets.basics import centered_paragraph
from tetris.ui.widgets.items import PADDING, Action
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.table_row import Column, LazyRows, TableRow
from tetris.ui.widgets.tabs import Tab

_COLUMNS = (
    Column(26),
    Column(19, "accent", "display"),
    Column(22),
    Column(20, "dim"),
    Column(13, "gold", align="right"),
)
_HEADINGS = TableRow(
    [column._replace(color="dim", face="body") for column in _COLUMNS],
    (tr("Mode"), tr("Result"), tr("Opponent"), tr("Date"), ""),
    bool,
)


class ImportedPage(Page):
    """This page lists any damaged files, and then the imported games from the newest."""

    menu: ListMenu

    def __init__(self, shell: Shell, collection: Collection) -> None:
        note = tr("Imported games earn no medals or places. Your matches count in Across games.")
        super().__init__(Tab(tr("Imported"), "folder"), ListMenu([], shell.audio.play, 46), note)
        self.shell, self._collection = shell, collection
        self._has_asked = False
        self.rebuild()

    def rebuild(self) -> None:
        self._listing, self._identity = self._collection.listing, self._collection.identity
        entries, games = self._listing.entries, self._collection.entries
        self._paths = [
            *self._listing.damaged,
            *sorted(entries, key=lambda path: entries[path].date, reverse=True),
        ]
        self._has_names, self._has_charts = (
            bool(names_in(games)),
            bool(categories_played(games, self._identity)),
        )
        self.menu.items = LazyRows(len(self._paths), self._row)
        self.menu.focus(self.menu.index)

    def _row(self, index: int) -> TableRow:
        path = self._paths[index]
        watch = partial(self.shell.go.watch_imported, path)
        entry = self._listing.entries.get(path)
        if not entry:
            return TableRow(_COLUMNS, (escaped(path.name), "", "", "", tr("Damaged")), watch)
        own = self._identity.player_in(entry)
        cells = (
            category_text(entry.category),
            outcome_text(entry, own),
            players_text(entry, own),
            datetime_text(entry.local_time),
            "" if own else tr("Not yours"),
        )
        row = TableRow(_COLUMNS, cells, watch)
        if entry.refused_rounds:
            row.tip = tr_count(
                "{count} round is left out.", "{count} rounds are left out.", entry.refused_rounds
            )
        return row

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._headings, rows = self.content.split_top(36)
        self.menu.place(rows)

    def shortcuts(self) -> Shortcuts:
        shortcuts: Shortcuts = {}
        if self._paths:
            shortcuts["delete"] = tr("Delete"), self._ask_to_delete
        if self._has_names:
            shortcuts["take_over"] = tr("Your name"), self._ask_name
        if self._has_charts:
            shortcuts["edit"] = tr("Charts"), self._open_charts
        return shortcuts

    def _open_charts(self) -> None:
        if categories_played(self._collection.entries, self._collection.identity):  # They may just have gone.
            self.shell.scenes.push(ImportedChartsScene(self.shell, self._collection))

    def _ask_name(self) -> None:
        self.shell.scenes.push(OwnNameScene(self.shell, self._collection))

    def _ask_to_delete(self) -> None:
        index = self.menu.index
        lines = [joined(" · ", self._row(index).cells), tr("The file that you imported stays where it is.")]
        answers = [
            Action(tr("Keep it"), self.shell.scenes.pop),
            answer(self.shell, tr("Delete it"), partial(self._delete, self._paths[index])),
        ]
        self.shell.scenes.push(QuestionScene(self.shell, tr("Delete this?"), lines, answers))

    def _delete(self, path: Path) -> None:
        try:
            self._collection.delete(path)
        except GameError as error:
            self.shell.notices.flash(str(error))
        self.rebuild()

    def update(self, seconds: float) -> None:
        collection = self._collection
        if collection.listing is not self._listing or collection.identity != self._identity:
            self.rebuild()
        if self._has_names and self._identity.name is None and not self._has_asked:
            self._has_asked = True
            self._ask_name()

    def draw_extras(self, canvas: Canvas) -> None:
        if self._paths:
            _HEADINGS.draw(canvas, self._headings.inset(PADDING, 0), focused=False)
        elif self._collection.is_loading:
            centered_paragraph(canvas, tr("Reading replays"), self.content, size=24)
        else:
            text = tr("Drop replays from TETR.IO on the window, or paste one from Jstris.")
            centered_paragraph(canvas, text, self.content, size=24)
