"""The page of figures, trends and habits over all the player's matches."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import number, tr, tr_count
from tetris.game.rules.options import Option
from tetris.profile.games.archive import Archive
from tetris.profile.imports.collection import Collection
from tetris.profile.progress.matches import (
    ACCURACY,
    MAIN_FIGURES,
    MATCH_FIGURES,
    PACE,
    MatchFigure,
    MatchSet,
    PlayedMatch,
    played_matches,
)
from tetris.profile.progress.trends import rolling_averages, span_for
from tetris.profile.reviews.survey import MatchSurvey
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import Page
from tetris.scenes.records.charts import MOST_DOTS, MOST_LINE_POINTS, draw_trend
from tetris.scenes.records.habit_row import HabitRow
from tetris.scenes.records.imported.questions import ImportHelpScene
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import Log
from tetris.training.habits.drills import GameDrill, HabitDrill, PuzzleDrill, drill_for
from tetris.training.habits.habits import MOST_HABITS
from tetris.ui.text.dates import day_text
from tetris.ui.widgets.basics import LARGE, SMALL, centered_paragraph, meter
from tetris.ui.widgets.chart import Plot, fitted_axis
from tetris.ui.widgets.items import Choice, Item, MainAction, PushButton
from tetris.ui.widgets.menu import GridMenu
from tetris.ui.widgets.tabs import Tab

_LATEST = 10
_SECONDS_BEFORE_REVIEWING = 0.5  # Passing through on the way to another tab starts no work.


class _MatchChart(NamedTuple):
    """A match chart holds one figure for each match, with its rolling average."""

    values: list[float]
    averages: list[float]
    axis: list[float]
    days: list[str]


class AcrossGamesPage(Page):
    """This page shows the figures of all the player's matches, and the habits that cost most."""

    menu: GridMenu

    def __init__(
        self,
        shell: Shell,
        archive: Archive,
        collection: Collection,
        settings: Settings,
        log: Log,
        start_survey: Callable[[], MatchSurvey],
    ) -> None:
        """Nothing is read or worked out until the page is first opened."""
        super().__init__(Tab(tr("Across games"), "chart"), GridMenu([], shell.audio.play))
        self.shell, self._archive, self._collection = shell, archive, collection
        self._settings, self._log, self._start_survey = settings, log, start_survey
        self._survey: MatchSurvey | None = None
        self._seen_games: object = None
        self._seen_changes, self._seconds_open = 0, 0.0
        self._matches: list[PlayedMatch] = []
        self.figure = PACE
        option = Option("figure", tr("Figure"), MATCH_FIGURES, PACE, lambda each: each.title)
        self._choice = Choice(option, lambda: self.figure, self._choose)
        self.menu.items = [self._choice]

    @property
    def is_busy(self) -> bool:
        return bool(self._survey and self._survey.left)

    def close(self) -> None:
        if self._survey:
            self._survey.cancel()

    def update(self, seconds: float) -> None:
        self._seconds_open += seconds
        self._refresh().update(may_review=self._seconds_open > _SECONDS_BEFORE_REVIEWING)
        self._refresh()

    def _refresh(self) -> MatchSurvey:
        """Rebuild the page if the games or their summaries have changed."""
        survey = self._survey = self._survey or self._start_survey()
        records, collection = self._archive.records, self._collection
        games = (
            records,
            len(records.by_file),
            self._archive.is_loading,
            collection.listing,
            collection.identity,
        )
        if games != self._seen_games:
            self._matches = played_matches(self._archive, collection)
        elif survey.changes == self._seen_changes:
            return survey
        self._seen_games, self._seen_changes = games, survey.changes
        survey.follow(self._matches)
        known = survey.summaries
        self._show(
            MatchSet([each for each in self._matches if each.key not in known.other_games], known.by_key)
        )
        return survey

    def _show(self, games: MatchSet) -> None:
        self.games, self._latest = games, games.latest(_LATEST)
        self._values = [(each.measure(games), each.measure(self._latest)) for each in MAIN_FIGURES]
        self._choose(self.figure)
        self.menu.items = [self._choice, *self._habit_rows()] if games.matches else self._ways_to_begin()
        self.menu.focus(self.menu.index)

    def _habit_rows(self) -> list[Item]:
        costs, rounds = self.games.habits()
        rows: list[Item] = []
        for cost in costs:
            drill = drill_for(cost.habit, self._latest.totals)
            button = PushButton(drill.title, partial(self._start, drill))
            rows.append(HabitRow(cost, rounds, cost.points / costs[0].points, button))
        return rows

    def _ways_to_begin(self) -> list[Item]:
        shell = self.shell
        return [
            MainAction(tr("Vs CPU"), shell.go.vs_cpu),
            PushButton(tr("Import"), lambda: shell.scenes.push(ImportHelpScene(shell))),
        ]

    def _start(self, drill: HabitDrill) -> None:
        if isinstance(drill, GameDrill):
            self.shell.go.play(drill.setup(self._settings.workable_options_for(drill.mode)))
        elif isinstance(drill, PuzzleDrill):
            self.shell.go.puzzles(drill.request)
        else:
            self.shell.go.train(drill.course(self._log))

    def _choose(self, figure: MatchFigure) -> None:
        self.figure = figure
        vars(self).pop("chart", None)

    @cached_property
    def chart(self) -> _MatchChart:
        found = self.games.series(self.figure)
        values = [value for _, value in found]
        days = [day_text(time) for time, _ in found[:1] + found[-1:]]
        axis = fitted_axis(values, 10.0**-self.figure.decimals)
        return _MatchChart(values, rolling_averages(values, span_for(len(values))), axis, days)

    def arrange(self, box: Box) -> None:
        self._refresh()
        super().arrange(box)
        if not self.games.matches:
            self._message, buttons = self.content.centered(min(720, box.width - 80), 240).split_bottom(64, 16)
            self.menu.boxes = buttons.grid(2, 2, 24)
            return
        self._tiles, rest = self.content.inset(16, 0).split_top(80, 8)
        left, right = rest.split(0.46, 24)
        choice, self._chart_box = left.split_top(44, 20)
        self._heading, self._habits_box = right.split_top(34, 2)
        self.menu.boxes = [choice, *self._habits_box.grid(MOST_HABITS, 1, 4)]

    @property
    def advice(self) -> tuple[str, str]:
        if not self.games.matches:
            return "", "dim"
        if self.menu.current is not self._choice:
            return tr("Each button starts a drill for that habit."), "dim"
        count = len(self.chart.values)
        games = tr_count("{count} game", "{count} games", count)
        key = tr("{games}. The line is the average of the last {span}.", games=games, span=span_for(count))
        return key if count > 1 else "", "dim"

    def draw_extras(self, canvas: Canvas) -> None:
        if not self.games.matches:
            text = tr(
                "Play a match, or import yours from TETR.IO. This page then shows your accuracy, pace, attack"
                " and digging, and the habits that cost you most."
            )
            centered_paragraph(canvas, text, self._message, size=22)
            return
        cells = self._tiles.grid(len(MAIN_FIGURES), len(MAIN_FIGURES), 16)
        for figure, (value, latest), cell in zip(MAIN_FIGURES, self._values, cells, strict=True):
            self._draw_figure(canvas, cell, figure, value, latest)
        canvas.rectangle(self._tiles.x, self._tiles.bottom, self._tiles.width, 1, "white", 0.12)
        self._draw_chart(canvas)
        self._draw_habits_heading(canvas)

    def _draw_figure(
        self, canvas: Canvas, box: Box, figure: MatchFigure, value: float | None, latest: float | None
    ) -> None:
        """Draw the figure over all the matches and, beside it, over the latest."""
        canvas.text(figure.title, box.x, box.y + 18, SMALL, "dim", room=box.width)
        text, y = "-" if value is None else number(value, figure.decimals), box.y + 50
        canvas.text(text, box.x, y, LARGE, "accent" if figure is self.figure else "text", room=box.width / 2)
        if value is not None and latest is not None and len(self.games.matches) > _LATEST:
            change = round(latest, figure.decimals) - round(value, figure.decimals)
            note = tr("Last {count}: {value}", count=_LATEST, value=number(latest, figure.decimals))
            color = "good" if change > 0 else "danger" if change < 0 else "dim"
            x = box.x + min(canvas.text_width(text, LARGE), box.width / 2) + 12
            canvas.text(note, x, y + 3, 17, color, face="body", room=box.right - x)

    def _draw_chart(self, canvas: Canvas) -> None:
        values, averages, axis, days = self.chart
        if not values:
            is_awaited = self.figure is ACCURACY and self.is_busy
            text = tr("This appears after the first review.") if is_awaited else tr("No games to chart yet.")
            centered_paragraph(canvas, text, self._chart_box, "dim")
            return
        plot = Plot(self._chart_box, axis)
        plot.draw_axes(canvas, (days[0], days[1]))
        draw_trend(canvas, plot.points(values, MOST_DOTS), plot.points(averages, MOST_LINE_POINTS))

    def _draw_habits_heading(self, canvas: Canvas) -> None:
        title, note = self._heading.split_left(self._heading.width * 0.5, 12)
        canvas.text(tr("What costs you most"), title.x, title.center[1], 16, "accent", room=title.width)
        if (survey := self._survey) and survey.left:
            done = len(self.games.summaries)
            text = tr("{label}: {done} of {total}", label=tr("Reviewed"), done=done, total=done + survey.left)
            canvas.text(text, note.right, note.y + 11, 16, "dim", align="right", face="body", room=note.width)
            meter(canvas, Box(note.x, note.y + 25, note.width, 4), survey.progress)
        if len(self.menu.items) == 1:
            if self.is_busy:
                text = tr("This appears after the first review.")
            else:
                text = tr("No habit stands out in the matches that could be reviewed.")
            centered_paragraph(canvas, text, self._habits_box.inset(30, 0), "dim")
