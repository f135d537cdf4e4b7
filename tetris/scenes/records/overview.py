"""The page of lifetime totals."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import number, tr
from tetris.profile.games.records import Records
from tetris.profile.progress.medals import MEDAL_TITLES, standings
from tetris.profile.progress.next_step import next_step
from tetris.scenes.common.pages import Page
from tetris.scenes.records.charts import CHARTS_TAB, FAULTS_TAB
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import Log
from tetris.ui.widgets.basics import figure, meter, paragraph
from tetris.ui.widgets.items import MainAction, PushButton
from tetris.ui.widgets.medal import draw_medal
from tetris.ui.widgets.menu import GridMenu
from tetris.ui.widgets.tabs import Tab

_MOST_MODES = 6


def _time_text(seconds: float) -> str:
    return tr("{hours} h", hours=int(seconds // 3600)) if seconds >= 100 * 3600 else clock(seconds)


class OverviewPage(Page):
    """The overview page shows the next step, totals, medals and time by mode, and leads to the charts."""

    menu: GridMenu

    def __init__(self, shell: Shell, records: Records, log: Log, open_page: Callable[[int], object]) -> None:
        """`open_page` opens the Statistics scene on the page with that index."""
        self._records, self.step = records, next_step(records)
        go = MainAction(self.step.action, lambda: shell.go.train(self.step.course(log)))
        links = [
            PushButton(tab.title, partial(open_page, index))
            for index, tab in enumerate((CHARTS_TAB, FAULTS_TAB))
        ]
        super().__init__(Tab(tr("Statistics"), "bars"), GridMenu([go, *links], shell.audio.play))
        self._medals = Counter(each.medal for each in standings(records))

    def arrange(self, box: Box) -> None:
        self.card = box
        inside, links = box.inset(32, 12).split_bottom(48, 8)
        top, self.content = inside.split_top(88, 4)
        self._step_box, button = top.split_left(top.width * 0.58, 20)
        self.menu.boxes = [button.centered(button.width, 60), *links.grid(2, 2, 24)]

    def draw_extras(self, canvas: Canvas) -> None:
        step = self._step_box
        canvas.text(tr("Your next step"), step.x, step.y + 14, 16, "accent")
        paragraph(canvas, self.step.reason, step.x, step.y + 46, step.width, bottom=step.bottom - 2)
        totals = self._records.totals
        figures = (
            (tr("Games"), number(totals["games"])),
            (tr("Time played"), _time_text(sum(self._records.seconds.values()))),
            (tr("Lines"), number(totals["lines"])),
            (tr("Pieces"), number(totals["pieces"])),
        )
        row, rest = self.content.split_top(84, 10)
        for y in (row.y, row.bottom):
            canvas.rectangle(row.x, y, row.width, 1, "white", 0.12)
        for (label, value), cell in zip(figures, row.grid(4, 4, 12), strict=True):
            figure(canvas, label, value, cell.x, cell.y + 22, room=cell.width)
        medals, time = rest.split(0.5, 30)
        self._draw_medals(canvas, medals)
        self._draw_time(canvas, time)

    def _draw_medals(self, canvas: Canvas, box: Box) -> None:
        canvas.text(tr("Medals"), box.x, box.y + 10, 16, "dim")
        for medal, cell in enumerate(box.moved(0, -4).grid(4, 4, 8), 1):
            (x, y), count = cell.center, self._medals[medal]
            draw_medal(canvas, medal if count else 0, x, y - 24, min(44, cell.width / 2))
            canvas.text(number(count), x, y + 42, 28, align="center")
            canvas.text(
                MEDAL_TITLES[medal], x, y + 70, 18, "dim", align="center", face="body", room=cell.width
            )

    def _draw_time(self, canvas: Canvas, box: Box) -> None:
        canvas.text(tr("Time by mode"), box.x, box.y + 10, 16, "dim")
        times = sorted(self._records.seconds.items(), key=lambda each: -each[1])
        if not times:
            canvas.text(tr("No games yet."), box.x, box.y + 56, 20, "dim", face="body")
        for (mode, seconds), row in zip(times, box.split_top(26)[1].grid(_MOST_MODES, 1), strict=False):
            y = row.center[1] - 4
            canvas.text(mode.title, box.x, y, 18, face="body", room=box.width - 120)
            canvas.text(_time_text(seconds), box.right, y, 18, align="right")
            meter(canvas, Box(box.x, y + 14, box.width, 4), seconds / (times[0][1] or 1))
