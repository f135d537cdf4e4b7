"""Figures over time, and faults by piece and column."""

from functools import cached_property, partial
from typing import NamedTuple

from tetris.bot.api import SHAPES
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import number, tr, tr_count
from tetris.game.layout import draw_shape
from tetris.game.rules.options import Option
from tetris.profile.games.record import Table
from tetris.profile.games.records import Records
from tetris.profile.progress.next_step import RECENT_GAMES, faults_in, finesse_step, recent_games
from tetris.profile.progress.trends import RESULT, TRENDS, Trend, trend, trends_of
from tetris.scenes.common.pages import Page
from tetris.scenes.records.table_choice import TableChoice
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.finesse_drill import COLUMNS, PIECES
from tetris.training.exercises.progress import Log
from tetris.ui.text.dates import day_text
from tetris.ui.widgets.basics import BODY, SMALL, paragraph
from tetris.ui.widgets.chart import Plot, draw_line, fitted_axis
from tetris.ui.widgets.items import Choice, MainAction
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.tabs import Tab

MOST_DOTS, MOST_LINE_POINTS = 300, 120
CHARTS_TAB, FAULTS_TAB = Tab(tr("Charts"), "chart"), Tab(tr("Finesse faults"), "keyboard")


def draw_trend(canvas: Canvas, dots: list[tuple[float, float]], line: list[tuple[float, float]]) -> None:
    size = 8 if len(dots) < 60 else 4
    for x, y in dots:
        canvas.rectangle(x - size / 2, y - size / 2, size, size, "text", 0.5, radius=size / 2)
    draw_line(canvas, line, "accent")


class _Chart(NamedTuple):
    """A chart holds a trend and the screen positions of its dots and its average line."""

    trend: Trend
    plot: Plot
    dots: list[tuple[float, float]]
    line: list[tuple[float, float]]


class ChartsPage(Page):
    """The charts page plots one figure over the games of one score table."""

    menu: ListMenu

    def __init__(self, shell: Shell, usual: Table) -> None:
        super().__init__(CHARTS_TAB, ListMenu([], shell.audio.play, 48))
        self._chart_box = Box()
        self.table, self.name = usual, RESULT
        self._records = Records()

    def show(self, records: Records, table: Table | None = None) -> None:
        played = records.played()
        self.table = table or (self.table if self.table in played or not played else played[0])
        self._records, names = records, trends_of(self.table) or [RESULT]
        self._choose(self.name if self.name in names else names[0])
        figures = Option("figure", tr("Figure"), names, names[0], lambda name: TRENDS[name][0])
        self.menu.items = [
            TableChoice(records, played, self.table, partial(self.show, records)),
            Choice(figures, lambda: self.name, self._choose),
        ]

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        rows, chart = self.content.split_top(96, 24)
        self.menu.place(rows)
        if chart.inset(26, 0) != self._chart_box:
            self._chart_box = chart.inset(26, 0)
            self._choose(self.name)

    def _choose(self, name: str) -> None:
        self.name = name
        vars(self).pop("chart", None)

    @cached_property
    def chart(self) -> _Chart:
        """Compute the chart when it is first needed."""
        found = trend(self._records, self.table, self.name)
        plot = Plot(self._chart_box, fitted_axis(found.values, 1 if self.name == RESULT else 0.01))
        return _Chart(
            found, plot, plot.points(found.values, MOST_DOTS), plot.points(found.averages, MOST_LINE_POINTS)
        )

    @property
    def advice(self) -> tuple[str, str]:
        found = self.chart.trend
        games = tr_count("{count} game", "{count} games", len(found.values))
        key = tr("{games}. The line is the average of the last {span}.", games=games, span=found.span)
        return key if len(found.values) > 1 else "", "dim"

    def draw_extras(self, canvas: Canvas) -> None:
        found, plot, dots, line = self.chart
        if not dots:
            canvas.text(
                tr("No games to chart yet."), *self.content.center, BODY, "dim", align="center", face="body"
            )
            return
        ends = day_text(found.games[0].local_time), day_text(found.games[-1].local_time)
        label = [self.table.mode.ranking.label] if self.name == RESULT else []
        plot.draw_axes(canvas, ends, *label)
        draw_trend(canvas, dots, line)


class FaultsPage(Page):
    """The faults page shows a heat map of recent finesse faults by piece and column."""

    menu: ListMenu

    def __init__(self, shell: Shell, records: Records, log: Log) -> None:
        self.faults = faults_in(recent_games(records))
        self._step = step = finesse_step(self.faults)
        rows = [MainAction(step.action, lambda: shell.go.train(step.course(log)))] if step else []
        note = tr(
            "Pieces that took too many keys in your last {games} games, by the column of their outer edge.",
            games=RECENT_GAMES,
        )
        super().__init__(FAULTS_TAB, ListMenu(rows, shell.audio.play, 60), note)

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.menu.place(self.content.inset(20, 6).split_top(60)[0].split_left(self.content.width * 0.52)[1])

    def draw_extras(self, canvas: Canvas) -> None:
        reason = self._step.reason if self._step else tr("No finesse faults so far.")
        top, grid = self.content.inset(20, 0).split_top(76, 24)
        grid = grid.split_left(90)[1]
        paragraph(canvas, reason, top.x, top.y + 22, top.width * 0.52, bottom=top.bottom - 10)
        most = max(self.faults.values(), default=1)
        width, height = grid.width / len(COLUMNS), grid.height / len(PIECES)
        for x in COLUMNS:
            canvas.text(number(x + 1), grid.x + (x + 0.5) * width, grid.y - 14, SMALL, "dim", align="center")
        for row, name in enumerate(PIECES):
            draw_shape(canvas, SHAPES[name], grid.x - 50, grid.y + (row + 0.5) * height, 15)
            for x in COLUMNS:
                cell = Box(grid.x + x * width, grid.y + row * height, width, height).inset(2)
                count = self.faults[name, x]
                color, alpha = ("danger", 0.12 + 0.6 * count / most) if count else ("white", 0.04)
                canvas.rectangle(*cell, color, alpha, radius=6)
                canvas.text(number(count) if count else "", *cell.center, 16, align="center")
