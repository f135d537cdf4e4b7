"""The top tens, with lifetime totals and a chart of progress."""

from functools import partial

from tetris.app.services.shell import Shell
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown
from tetris.formats.numbers import clock
from tetris.modes.catalog import MODES
from tetris.scenes.common.screen import Hint, Screen
from tetris.storage.games.archive import Archive
from tetris.storage.games.records import Table
from tetris.ui.text.record_text import date_text, name_text, result_text
from tetris.ui.widgets.basics import (
    BODY,
    MARGIN,
    MEDIUM,
    Box,
    figure,
    heading,
    panel,
    progress_note,
    shortened,
)
from tetris.ui.widgets.chart import draw_chart
from tetris.ui.widgets.menu import Menu
from tetris.ui.widgets.table_row import Column, TableRow

_TABLE = Box(MARGIN, 106, 640, 546)
_SWITCH = Box(_TABLE.x, _TABLE.y, _TABLE.width, 70)
_TOTALS = Box(746, 106, 444, 212)
_PROGRESS = Box(746, 334, 444, 318)
_COLUMNS = (
    Column(0, 28, "dim", "display", "right"),
    Column(48, 230),
    Column(280, 140, "accent", "display", "right"),
    Column(430, 150, "dim", align="right"),
)
_CHART_POINTS = 60


class ScoresScreen(Screen):
    def __init__(self, shell: Shell, archive: Archive, usual: Table) -> None:
        super().__init__(shell)
        self._archive = archive
        archive.refresh()
        self._usual = usual if usual.mode.ranking.has_table else Table.of(MODES["marathon"], {})
        self._show(self._usual)

    def _show(self, table: Table) -> None:
        self.table, self._records = table, self._archive.records
        rows = [
            TableRow(
                _COLUMNS,
                (str(place), name_text(record), result_text(record), date_text(record)),
                partial(self.shell.go.watch_file, self._archive.replay_path(record.file)),
            )
            for place, record in enumerate(self._records.top(table), 1)
        ]
        self.menu = Menu(
            rows,
            Box(_TABLE.x + 8, _SWITCH.bottom, _TABLE.width - 16, 460),
            self.shell.audio.play,
            row_height=46,
        )
        # A long history is averaged in equal groups of games.
        history = self._records.history(table)
        size = -(-len(history) // _CHART_POINTS) or 1
        groups = [history[start : start + size] for start in range(0, len(history), size)]
        self._progress = [sum(group) / len(group) for group in groups]

    def act(self, action: str) -> None:
        if action in ("left", "right"):
            tables = self._records.tables()
            tables = [self._usual] * (self._usual not in tables) + tables
            at = tables.index(self.table) if self.table in tables else 0
            self._show(tables[(at + (1 if action == "right" else -1)) % len(tables)])
            self.shell.audio.play("menu_move")
        else:
            super().act(action)

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown) and _SWITCH.holds(event):
            self.act("left" if event.x < _SWITCH.center[0] else "right")
        else:
            super().point(event)

    def hints(self) -> list[Hint]:
        return [
            *super().hints(),
            Hint(self.shell.keys.hint("select"), "Watch replay", partial(self.act, "select")),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._archive.records is not self._records:
            index = self.menu.index
            self._show(self.table)
            self.menu.focus(max(0, min(index, len(self.menu.items) - 1)))

    def draw_content(self, canvas: Canvas) -> None:
        ranking = self.table.mode.ranking
        panel(canvas, _TABLE)
        panel(canvas, _TOTALS, "All your games")
        panel(canvas, _PROGRESS, f"Progress: {ranking.noun} by game")
        heading(canvas, "High scores")
        if progress := self._archive.progress:
            progress_note(canvas, "Reading replays", *progress)
        x, y = _SWITCH.center
        canvas.text(
            shortened(canvas, self._records.title(self.table), 540, MEDIUM, "display"),
            x,
            y,
            MEDIUM,
            align="center",
        )
        canvas.text("‹", _SWITCH.x + 32, y, MEDIUM, "accent", align="center")
        canvas.text("›", _SWITCH.right - 32, y, MEDIUM, "accent", align="center")
        self.menu.draw(canvas)
        if not self.menu.items:
            canvas.text("No scores yet.", x, 380, BODY, "dim", align="center", face="body")

        totals = self._records.totals
        figures = (
            ("Games", f"{totals['games']:,}"),
            ("Time", clock(self._records.seconds)),
            ("Lines", f"{totals['lines']:,}"),
            ("Pieces", f"{totals['pieces']:,}"),
        )
        for index, (label, value) in enumerate(figures):
            figure(canvas, label, value, _TOTALS.x + 24 + index % 2 * 210, _TOTALS.y + 72 + index // 2 * 72)
        if self._progress:
            chart = Box(_PROGRESS.x + 18, _PROGRESS.y + 66, _PROGRESS.width - 46, _PROGRESS.height - 84)
            ends = (
                "Game 1" if len(self._progress) > 1 else "",
                f"Game {len(self._records.history(self.table)):,}",
            )
            draw_chart(canvas, chart, [self._progress], ends, ranking.label)
