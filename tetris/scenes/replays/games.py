"""The list of suspended and past games."""

from datetime import datetime
from functools import partial

from tetris.app.services.shell import Shell
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.modes.catalog import MODES
from tetris.scenes.common.screen import Hint, Screen
from tetris.storage.games.archive import Archive
from tetris.ui.text.record_text import date_text, duration, name_text, result_text
from tetris.ui.widgets.basics import BODY, MARGIN, Box, heading, panel
from tetris.ui.widgets.items import PADDING, Item
from tetris.ui.widgets.menu import Menu
from tetris.ui.widgets.table_row import Column, LazyRows, TableRow

_LIST = Box(MARGIN + 8, 158, 1084, 484)
_COLUMNS = (
    Column(0, 160, "dim"),
    Column(170, 290),
    Column(470, 140, "accent", "display", "right"),
    Column(630, 80, "dim", align="right"),
    Column(750, 180),
    Column(930, 110, "dim", align="right"),
)
_PANEL = Box(MARGIN, 106, 1100, 546)
_HEADINGS = TableRow(
    [column._replace(color="dim", face="display") for column in _COLUMNS],
    ("Date", "Mode", "Result", "Time", "Name", ""),
    lambda: None,
)
_PAGE = 10


class GamesScreen(Screen):
    def __init__(self, shell: Shell, archive: Archive) -> None:
        super().__init__(shell)
        self._archive = archive
        self._list()

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    def _list(self) -> None:
        archive, index = self._archive, self.menu.index
        self._records, self._suspended = archive.records, archive.suspended
        self._finished = len(self._records.watchable)
        rows = LazyRows(len(self._suspended) + self._finished, self._row)
        self.menu = Menu(rows, _LIST, self.shell.audio.play, row_height=44)
        self.menu.focus(max(0, min(index, len(rows) - 1)))

    def _row(self, index: int) -> Item:
        if index < len(self._suspended):
            game = self._suspended[index]
            saved = f"{datetime.fromtimestamp(game.saved):%Y-%m-%d %H:%M}"
            cells = (saved, MODES[game.mode].title, "Continue", duration(game.ticks), "", "Suspended")
            return TableRow(_COLUMNS, cells, partial(self.shell.go.continue_game, game.path))
        record = self._records.by_file[
            self._records.watchable[self._finished - 1 - index + len(self._suspended)]
        ]
        status = "" if record.closing.ranked else "Unranked"
        cells = (
            date_text(record),
            record.table.title,
            result_text(record),
            duration(record.closing.ticks),
            name_text(record),
            status,
        )
        return TableRow(_COLUMNS, cells, partial(self.shell.go.watch_file, self._archive.replay_path(record)))

    def act(self, action: str) -> None:
        if action in ("left", "right") and self.menu.items:
            wanted = self.menu.index + (_PAGE if action == "right" else -_PAGE)
            self.menu.focus(min(max(wanted, 0), len(self.menu.items) - 1))
        else:
            super().act(action)

    def hints(self) -> list[Hint]:
        hint = self.shell.keys.hint
        return [
            *super().hints(),
            Hint(hint("select"), "Open", partial(self.act, "select")),
            Hint(hint("left"), "Newer", partial(self.act, "left")),
            Hint(hint("right"), "Older", partial(self.act, "right")),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        archive = self._archive
        if (
            archive.records is not self._records
            or archive.suspended is not self._suspended
            or len(archive.records.watchable) != self._finished
        ):
            self._list()

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, _PANEL)
        _HEADINGS.draw(canvas, Box(_LIST.x + PADDING, _PANEL.y + 8, _LIST.width, 44), focused=False)
        heading(canvas, "Replays", "Drop a replay file on the window to open it.")
        self.menu.draw(canvas)
        if not self.menu.items:
            canvas.text(
                "Every game that you play is kept here.",
                STAGE_WIDTH / 2,
                370,
                BODY,
                "dim",
                align="center",
                face="body",
            )
