"""The scene that shows the player's puzzle rating, overall and by theme."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, tr
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.training.puzzles.history import PuzzleHistory, RatingTrack
from tetris.training.puzzles.puzzle import HIGHEST_RATING, PuzzleTheme
from tetris.training.puzzles.request import PuzzleRequest
from tetris.ui.text.dates import day_text
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, meter, panel
from tetris.ui.widgets.chart import Plot, draw_line, fitted_axis
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.pictogram import draw_badge

_BADGES = {
    None: ("puzzle", "J"),
    PuzzleTheme.SPIN: ("t-spin-doubles", "T"),
    PuzzleTheme.DIG: ("dig", "L"),
    PuzzleTheme.SURVIVE: ("survival", "Z"),
    PuzzleTheme.COMBO: ("four-wide", "S"),
    PuzzleTheme.FINISH: ("versus", "O"),
    PuzzleTheme.PERFECT_CLEAR: ("perfect-clears", "I"),
}
_MOST_POINTS = 100


def theme_label(theme: PuzzleTheme | None) -> str:
    return theme.title if theme else tr("All themes")


@dataclass
class _RatingRow(Item):
    """A rating row shows one rating with a bar, and starts puzzles of its theme."""

    theme: PuzzleTheme | None
    track: RatingTrack
    is_weakest: bool
    start: Callable[[], None]

    def __post_init__(self) -> None:
        self.label = theme_label(self.theme)

    def select(self) -> bool:
        self.start()
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        track, (icon, emblem) = self.track, _BADGES[self.theme]
        x, y, right = box.x + 50, box.center[1], box.right - 104
        draw_badge(canvas, icon, Box(box.x - 10, y - 23, 46, 46), f"piece.{emblem}")
        canvas.text(self.label, x, y - 17, 19, room=right - x)
        solved = tr("{solved} of {played} solved", solved=track.solved, played=track.played)
        about = joined(" · ", [solved, tr("your weakest") if self.is_weakest else ""])
        canvas.text(about, x, y + 5, 16, "gold" if self.is_weakest else "dim", face="body", room=right - x)
        share = track.value / HIGHEST_RATING if track.played else 0
        meter(canvas, Box(x, y + 20, right - x, 5), share, f"piece.{emblem}")
        canvas.text(track.label, box.right, y, 24, "text" if track.played else "dim", align="right", room=96)


class PuzzleRatingsScene(MenuScene):
    """The puzzle ratings scene lists each theme's rating, beside a chart of the focused one."""

    menu: ListMenu

    def __init__(self, shell: Shell, history: PuzzleHistory) -> None:
        super().__init__(shell)
        self._history = history
        self.menu = ListMenu([], shell.audio.play, 74)
        self.shown()

    def shown(self) -> None:
        super().shown()
        history, weakest = self._history, self._history.weakest_theme()
        self.menu.items = self._rows = [
            _RatingRow(
                theme,
                history.by_theme[theme] if theme else history.overall,
                theme is not None and theme is weakest,
                partial(self.shell.go.puzzles, PuzzleRequest(theme)),
            )
            for theme in (None, *PuzzleTheme)
        ]

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        self._list_box, self._card = self.body.split(0.5, GUTTER)
        self.menu.place(self._list_box.inset(10))

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("select", tr("Start"))]

    def draw_content(self, canvas: Canvas) -> None:
        row = self._rows[self.menu.index]
        self.draw_heading(canvas, tr("Your rating"))
        panel(canvas, self._list_box, alpha=0.88)
        panel(canvas, self._card, row.label, alpha=0.88)
        self.menu.draw(canvas)
        chart, note = self._card.inset(24, 16).split_top(48)[1].split_bottom(76, 8)
        _draw_progress(canvas, chart, row.track)
        text = tr(
            "A question mark means that the rating is still unsure. Ratings are not measured on people."
        )
        centered_paragraph(canvas, text, note, "dim", 17)


def _draw_progress(canvas: Canvas, box: Box, track: RatingTrack) -> None:
    if not (track.first_day and track.last_day):
        centered_paragraph(canvas, tr("Play a rated puzzle to start this chart."), box)
        return
    plot = Plot(box, fitted_axis(track.values, 10))
    plot.draw_axes(
        canvas, (day_text(track.first_day), day_text(track.last_day)), lambda value: f"{value:.0f}"
    )
    draw_line(canvas, plot.points(track.values, _MOST_POINTS), "accent")
