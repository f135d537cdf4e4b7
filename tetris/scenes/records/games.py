"""The list of suspended and past games."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from json import loads

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.errors import GameError
from tetris.engine.game import Ending
from tetris.engine.text.files import escaped
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import joined, tr
from tetris.game.modes.battle import line_up_title
from tetris.game.modes.versus import MatchMode
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Record, Table
from tetris.profile.games.replay_files import is_replay_name
from tetris.profile.games.suspended import Suspended
from tetris.scenes.common.pages import Page, Shortcuts
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.records.questions import short_tries_question, whose_question
from tetris.scenes.services.shell import Shell
from tetris.ui.text.record_text import (
    date_text,
    file_time_text,
    name_text,
    result_text,
    standing_text,
    suspended_time_text,
)
from tetris.ui.widgets.basics import centered_paragraph
from tetris.ui.widgets.items import PADDING, Action
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.table_row import Column, LazyRows, TableRow
from tetris.ui.widgets.tabs import Tab

_COLUMNS = (
    Column(27),
    Column(17, "accent", "display"),
    Column(8, "dim"),
    Column(14),
    Column(20, "dim"),
    Column(14, "gold", align="right"),
)
_HEADINGS = TableRow(
    [column._replace(color="dim", face="body") for column in _COLUMNS],
    (tr("Mode"), tr("Result"), tr("Time"), tr("Name"), tr("Date"), ""),
    lambda: None,
)
_PROBLEM_COLUMNS = (Column(86, "dim"), _COLUMNS[-1])


def _title_without_opponent(record: Record) -> str:
    mode, options = record.table.mode, loads(record.table.options)
    return Table.of(mode, {name: value for name, value in options.items() if name != "opponent"}).title


def _winner_text(record: Record) -> str:
    """Say who won a duel between two people who shared one profile."""
    if record.ending in (Ending.DRAWN, Ending.NOT_FINISHED):
        return result_text(record)
    return tr("{name} wins", name=tr("Player 1") if record.ending is Ending.WON else tr("Player 2"))


@dataclass
class _FileRow(TableRow):
    """A file row is the table row of one file in the replay folder."""

    file: str
    delete_warning: str
    """This tells the player what they lose by deleting the file."""
    game: Record | Suspended | None = None

    @property
    def description(self) -> str:
        return joined(" · ", [cell for cell in self.cells if cell != "Continue"])


class GamesPage(Page):
    """The games page lists suspended games, then unreadable files, then finished games from the newest."""

    menu: ListMenu

    def __init__(self, shell: Shell, archive: Archive) -> None:
        note = tr("Choose a game to watch it. You can also drop a replay file on the window.")
        super().__init__(Tab(tr("Replays"), "replay"), ListMenu([], shell.audio.play, 46), note)
        self.shell, self._archive = shell, archive
        self._lists_short_tries = False
        self._newest = 0
        """This row has the newest finished game, which keeps the focus as rows come and go above it."""
        self._is_scrolled = False
        self._build_menu()

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._headings, rows = self.content.split_top(36)
        self.menu.place(rows)
        if not self._is_scrolled:  # Now that the list has a height, show the rows above the focus too.
            index, self._is_scrolled = self.menu.index, True
            self.menu.focus(0)
            self.menu.focus(index)

    def _build_menu(self) -> None:
        archive, index = self._archive, self.menu.index
        self._records, self._suspended, self._problems = archive.records, archive.unfinished, archive.problems
        self._finished = len(self._records.watchable)
        self._files = (self._records.watchable if self._lists_short_tries else self._records.notable)[::-1]
        newest = self._records.watchable[-1:]
        if self._files[:1] != newest:  # The newest game is listed even if it was a short try.
            self._files = newest + self._files
        self._first_rows: list[Callable[[], _FileRow]] = [
            *(partial(self._suspended_row, game) for game in self._suspended),
            *(partial(self._problem_row, *problem) for problem in self._problems.items()),
        ]
        self.menu.items = LazyRows(len(self._first_rows) + len(self._files), self._row)
        was_on_newest, self._newest = index == self._newest, len(self._first_rows) if self._files else 0
        self.menu.focus(self._newest if was_on_newest else index)

    def _row(self, index: int) -> _FileRow:
        if index < len(self._first_rows):
            return self._first_rows[index]()
        return self._finished_row(self._records.by_file[self._files[index - len(self._first_rows)]])

    def _suspended_row(self, game: Suspended) -> _FileRow:
        go = self.shell.go
        if self._archive.is_mine(game):
            result, name, run = tr("Continue"), "", go.continue_game
            status = tr("Damaged") if game.damaged else tr("Suspended")
        else:
            result, name, run, status = tr("Not finished"), tr("Someone else"), go.watch_file, tr("Not yours")
        cells = (game.mode.title, result, suspended_time_text(game), name, file_time_text(game.saved), status)
        delete_warning = tr("You will not be able to continue it.")
        return _FileRow(_COLUMNS, cells, partial(run, game.path), game.path.name, delete_warning, game)

    def _problem_row(self, file: str, problem: str) -> _FileRow:
        tell = partial(self.shell.notices.flash, problem)
        return _FileRow(
            _PROBLEM_COLUMNS, (escaped(problem), tr("Skipped")), tell, file, tr("The file will be gone.")
        )

    def _finished_row(self, record: Record) -> _FileRow:
        title = line_up_title(record.opponent) or record.table.title
        result, name = result_text(record), name_text(record)
        if record.opponent == "human" and isinstance(record.table.mode, MatchMode):
            title, result, name = _title_without_opponent(record), _winner_text(record), tr("Two players")
        cells = (
            title,
            result,
            clock(record.seconds),
            name,
            date_text(record),
            tr("Best")
            if record == self._records.best(record.table) and not record.day
            else standing_text(record),
        )
        delete_warning = tr("Its score goes too, unless the folder has a copy of it.")
        watch = partial(self.shell.go.watch_file, self._archive.replay_path(record.file))
        return _FileRow(_COLUMNS, cells, watch, record.file, delete_warning, record)

    def shortcuts(self) -> Shortcuts:
        shortcuts: Shortcuts = {}
        if self.menu.items:
            row = self._row(self.menu.index)
            shortcuts["delete"] = tr("Delete"), partial(self._ask_to_delete, row)
            shortcuts["take_over"] = tr("Change owner"), partial(self._ask_whose, row)
        if self._short_tries:
            shortcuts["edit"] = tr("Short tries: {count}", count=self._short_tries), self._offer_short_tries
        return shortcuts

    def _ask_to_delete(self, row: _FileRow) -> None:
        if not is_replay_name(row.file):
            self.shell.notices.flash(tr("{file} is not a replay, so it is left alone.", file=row.file))
            return
        lines = [row.description, row.file, row.delete_warning]
        answers = [
            Action(tr("Keep it"), self.shell.scenes.pop),
            answer(self.shell, tr("Delete it"), partial(self._delete, row)),
        ]
        self.shell.scenes.push(QuestionScene(self.shell, tr("Delete this?"), lines, answers))

    def _delete(self, row: _FileRow) -> None:
        try:
            self._archive.delete(row.file, row.game.stamp if row.game else None)
        except GameError as error:
            self.shell.notices.flash(str(error))

    def _ask_whose(self, row: _FileRow) -> None:
        if row.game:
            self.shell.scenes.push(whose_question(self.shell, self._archive, row.game, row.description))

    @property
    def _short_tries(self) -> int:
        return len(self._records.watchable) - len(self._records.notable)

    def _offer_short_tries(self) -> None:
        def toggle() -> None:
            self._lists_short_tries = not self._lists_short_tries
            self._build_menu()

        self.shell.scenes.push(
            short_tries_question(self.shell, self._archive, self._lists_short_tries, toggle)
        )

    def update(self, seconds: float) -> None:
        archive = self._archive
        if (
            archive.records is not self._records
            or archive.unfinished is not self._suspended
            or archive.problems is not self._problems
            or len(archive.records.watchable) != self._finished
        ):
            self._build_menu()

    def draw_extras(self, canvas: Canvas) -> None:
        if self.menu.items:
            _HEADINGS.draw(canvas, self._headings.inset(PADDING, 0), focused=False)
        else:
            text = (
                tr("Reading replays")
                if self._archive.is_loading
                else tr("Every game that you play is kept here.")
            )
            centered_paragraph(canvas, text, self.content, size=24)
