"""The charts of the player's own imported solo games."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import tr, tr_count
from tetris.game.rules.options import Option
from tetris.profile.imports.collection import Collection
from tetris.profile.imports.entry import Category
from tetris.profile.imports.figures import FIGURES, TIME, ChartedFigure, categories_played, series
from tetris.profile.progress.trends import rolling_averages, span_for
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.records.charts import MOST_DOTS, MOST_LINE_POINTS, draw_trend
from tetris.scenes.services.shell import Shell
from tetris.ui.text.dates import day_text
from tetris.ui.text.import_text import category_text
from tetris.ui.widgets.basics import centered_paragraph, panel
from tetris.ui.widgets.chart import Plot, fitted_axis
from tetris.ui.widgets.items import Choice
from tetris.ui.widgets.menu import ListMenu


class ImportedChartsScene(MenuScene):
    """This scene plots one figure over the imported games of one category."""

    menu: ListMenu

    def __init__(self, shell: Shell, collection: Collection) -> None:
        """The player must be in at least one of the games."""
        super().__init__(shell)
        self._entries, self._identity = collection.entries, collection.identity
        self._categories = categories_played(self._entries, self._identity)
        self.menu = ListMenu([], shell.audio.play, 48)
        self.figure = FIGURES[0]
        self._choose_category(self._categories[0])

    def _choose_category(self, category: Category) -> None:
        self.category = category
        figures = [each for each in FIGURES if category.kind in each.kinds]
        self._choose_figure(self.figure if self.figure in figures else figures[0])
        categories = Option("category", tr("Mode"), self._categories, category, category_text)
        titles = Option("figure", tr("Figure"), figures, figures[0], lambda each: each.title)
        self.menu.items = [
            Choice(categories, lambda: self.category, self._choose_category),
            Choice(titles, lambda: self.figure, self._choose_figure),
        ]

    def _choose_figure(self, figure: ChartedFigure) -> None:
        found = series(self._entries, self._identity, self.category, figure)
        self.figure, self.values = figure, [value for _, value in found]
        self._days = [day_text(entry.local_time) for entry, _ in found[:1] + found[-1:]]
        self._averages = rolling_averages(self.values, span_for(len(found)))

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        rows, rest = self.body.inset(12).split_top(96, 24)
        self._chart, self._key = rest.inset(26, 0).split_bottom(44)
        self.menu.place(rows)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Imported"))
        panel(canvas, self.body, alpha=0.88)
        self.menu.draw(canvas)
        if not self.values:
            centered_paragraph(canvas, tr("No games to chart yet."), self._chart, "dim")
            return
        plot = Plot(self._chart, fitted_axis(self.values, 1 if self.figure is TIME else 0.01))
        plot.draw_axes(canvas, (self._days[0], self._days[1]), *([clock] if self.figure is TIME else []))
        draw_trend(canvas, plot.points(self.values, MOST_DOTS), plot.points(self._averages, MOST_LINE_POINTS))
        if (count := len(self.values)) > 1:
            games = tr_count("{count} game", "{count} games", count)
            key = tr(
                "{games}. The line is the average of the last {span}.", games=games, span=span_for(count)
            )
            centered_paragraph(canvas, key, self._key, "dim", 18)
