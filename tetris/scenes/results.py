"""How a game went."""

from collections.abc import Callable

from tetris.engine.canvas import Canvas
from tetris.engine.game import Game
from tetris.engine.input import Input, KeyDown, PointerDown
from tetris.modes.mode import Mode
from tetris.scenes.app import App
from tetris.scenes.screen import Hint, Screen
from tetris.ui.chart import draw_chart
from tetris.ui.game_view import Summary
from tetris.ui.key_labels import key_label
from tetris.ui.menu import Action, Menu
from tetris.ui.numbers import clock
from tetris.ui.widgets import MARGIN, SMALL, Box, figure, heading, meter, panel

# The player may still be pressing keys for the game that has just ended.
DEAF_SECONDS = 0.5

_FIGURES = Box(470, 106, 720, 226)
_COUNTS = Box(470, 348, 290, 304)
_PACE = Box(776, 348, 414, 304)


class ResultsScreen(Screen):
    def __init__(self, app: App, mode: Mode, game: Game, summary: Summary, retry: Callable[[], None]) -> None:
        super().__init__(app)
        self._mode, self._game, self._summary, self._retry = mode, game, summary, retry
        items = [
            Action("Retry", retry, key_label(app.key_hint("restart"))),
            Action("Back to menu", app.scenes.pop, key_label(app.key_hint("back"))),
        ]
        self.menu = Menu(items, Box(MARGIN, 348, 340, 300), app.sound)

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and event.key == "space":  # The hard drop never chooses here.
            return
        if self.age >= DEAF_SECONDS or not isinstance(event, KeyDown | PointerDown):
            super().handle(event)

    def shortcut(self, action: str) -> None:
        if action == "restart":
            self._retry()

    def hints(self) -> list[Hint]:
        return []

    def draw_content(self, canvas: Canvas) -> None:
        summary = self._summary
        for box, title in ((_FIGURES, ""), (_COUNTS, summary.counts_title), (_PACE, summary.pace_title)):
            panel(canvas, box, title)
        heading(canvas, summary.headline, self._mode.title)
        name, value = summary.result
        canvas.text(name, MARGIN, 150, SMALL, "dim")
        canvas.text(value, MARGIN - 3, 196, 58 if len(value) <= 8 else 44, "accent")
        self.menu.draw(canvas)

        for index, (label, value) in enumerate(summary.figures):
            figure(canvas, label, value, _FIGURES.x + 24 + index % 3 * 236, _FIGURES.y + 27 + index // 3 * 69)
        self._draw_counts(canvas)
        chart = Box(_PACE.x, _PACE.y + 66, _PACE.width - 28, _PACE.height - 84)
        draw_chart(canvas, chart, summary.pace, ("0:00", clock(self._game.tick / self._game.tick_rate)))

    def _draw_counts(self, canvas: Canvas) -> None:
        counts = self._summary.counts
        step = min(44, (_COUNTS.height - 62) / max(1, len(counts)))
        most = max([1, *(count for _, count in counts)])
        for index, (kind, count) in enumerate(counts):
            y = _COUNTS.y + 64 + index * step
            canvas.text(kind, _COUNTS.x + 24, y, 16, face="body")
            canvas.text(str(count), _COUNTS.right - 24, y, 16, align="right")
            if step > 28:
                meter(canvas, Box(_COUNTS.x + 24, y + 13, _COUNTS.width - 48, 4), count / most)
