"""The first page of Progress."""

from collections import Counter

from tetris.engine.canvas import Canvas
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import number, tr
from tetris.profile.games.records import Records
from tetris.profile.progress.medals import MEDAL_TITLES, standings
from tetris.profile.progress.next_step import next_step
from tetris.scenes.common.pages import CARD, Page
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import Log
from tetris.ui.widgets.basics import SMALL, Box, figure, meter, paragraph
from tetris.ui.widgets.items import MainAction
from tetris.ui.widgets.medal import draw_medal
from tetris.ui.widgets.menu import Menu

_LEFT, _WIDTH = CARD.x + 32, CARD.width - 64
_MOST_MODES = 6


def _time_text(seconds: float) -> str:
    return tr("{hours} h", hours=int(seconds // 3600)) if seconds >= 100 * 3600 else clock(seconds)


class OverviewPage(Page):
    """The overview page shows the suggested next step, the totals, the medals and the time by mode."""

    def __init__(self, shell: Shell, records: Records, log: Log) -> None:
        self._records, self.step = records, next_step(records)
        go = MainAction(self.step.action, lambda: shell.go.train(self.step.course(log)))
        super().__init__(
            tr("Overview"), Menu([go], Box(CARD.right - 380, CARD.y + 44, 350, 50), shell.audio.play)
        )
        self._medals = Counter(each.medal for each in standings(records))

    def draw(self, canvas: Canvas) -> None:
        canvas.text(tr("Your next step"), _LEFT, CARD.y + 32, SMALL, "accent")
        paragraph(canvas, self.step.reason, _LEFT, CARD.y + 62, _WIDTH - 370)
        totals = self._records.totals
        figures = (
            (tr("Games"), number(totals["games"])),
            (tr("Time played"), _time_text(sum(self._records.seconds.values()))),
            (tr("Lines"), number(totals["lines"])),
            (tr("Pieces"), number(totals["pieces"])),
        )
        for y in (CARD.y + 132, CARD.y + 232):
            canvas.rectangle(_LEFT, y, _WIDTH, 1, "white", 0.12)
        for index, (label, value) in enumerate(figures):
            figure(canvas, label, value, _LEFT + index * _WIDTH / 4, CARD.y + 164)
        self._draw_medals(canvas, CARD.y + 264)
        self._draw_time(canvas, Box(_LEFT + _WIDTH / 2, CARD.y + 264, _WIDTH / 2, 0))

    def _draw_medals(self, canvas: Canvas, top: float) -> None:
        canvas.text(tr("Medals"), _LEFT, top, SMALL, "dim")
        for medal in range(1, len(MEDAL_TITLES)):
            y = top + 56 * (len(MEDAL_TITLES) - medal) - 8
            draw_medal(canvas, medal, _LEFT + 20, y, 20)
            canvas.text(MEDAL_TITLES[medal], _LEFT + 56, y, 18, face="body")
            canvas.text(number(self._medals[medal]), _LEFT + 280, y, 24, align="right")

    def _draw_time(self, canvas: Canvas, box: Box) -> None:
        canvas.text(tr("Time by mode"), box.x, box.y, SMALL, "dim")
        times = sorted(self._records.seconds.items(), key=lambda each: -each[1])[:_MOST_MODES]
        if not times:
            canvas.text(tr("No games yet."), box.x, box.y + 48, 18, "dim", face="body")
        for row, (mode, seconds) in enumerate(times):
            y = box.y + 34 + row * 40
            canvas.text(mode.title, box.x, y, 16, face="body", room=box.width - 120)
            canvas.text(_time_text(seconds), box.right, y, 16, align="right")
            meter(canvas, Box(box.x, y + 13, box.width, 4), seconds / (times[0][1] or 1))
