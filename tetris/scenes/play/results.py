"""How a game went."""

from collections.abc import Callable, Mapping

from tetris.app.services.shell import Shell
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, PointerDown
from tetris.engine.rng import Rng, Stream
from tetris.formats.numbers import clock
from tetris.scenes.common.screen import Hint, Screen
from tetris.scenes.common.text_entry import NAME_PROMPT, TextEntryScreen
from tetris.scenes.play.play import PlayScene
from tetris.storage.games.archive import Archive
from tetris.ui.effects.painters import Effects, confetti
from tetris.ui.text.key_labels import key_label
from tetris.ui.text.record_text import NAMELESS
from tetris.ui.widgets.basics import MARGIN, SMALL, Box, figure, heading, meter, panel, shortened
from tetris.ui.widgets.chart import SERIES_COLORS, draw_chart
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.menu import Menu

# The player may still be pressing keys for the game that has just ended.
DEAF_SECONDS = 0.5

_FIGURES = Box(470, 106, 720, 226)
_COUNTS = Box(470, 348, 290, 304)
_PACE = Box(776, 348, 414, 304)


class ResultsScreen(Screen):
    def __init__(
        self, shell: Shell, archive: Archive, played: PlayScene, links: Mapping[str, Callable[[], None]]
    ) -> None:
        """The game's recording is finished. `links` are further menu items."""
        super().__init__(shell)
        session, summary, retry = played.session, played.view.summary(), played.play_again
        self._archive, self._recording = archive, played.recording
        self._mode, self._game, self._summary, self._retry = session.setup.mode, session.game, summary, retry
        records = archive.records
        record = records.by_file[self._recording.path.name]
        self._place = records.place(record)
        self._unranked = "" if record.closing.ranked else self._why_unranked()
        self._name = record.closing.name
        self._confetti = Effects()
        self._seats, self._deaf_until = played.seats, DEAF_SECONDS
        items = [Action("Retry", retry, key_label(shell.keys.hint("restart")))]
        if self._place:
            items.append(Action("Change name" if self._name else "Enter name", self._enter_name))
        items += [Action(label, run) for label, run in links.items()]
        items.append(Action("Back to menu", shell.scenes.pop, key_label(shell.keys.hint("back"))))
        self.menu = Menu(items, Box(MARGIN, 348, 340, 300), shell.audio.play)
        if self._place and not self._name:
            self.menu.focus(1)
        if self._place == 1 and len(records.top(record.table)) > 1:
            shell.audio.play("level_up")
            self._confetti.start(confetti(Rng(session.setup.seed, Stream.EFFECTS)), 3)

    def _why_unranked(self) -> str:
        ranking = self._mode.ranking
        if ranking.has_table and not self._recording.header.get("rankable"):
            return "Unranked: it did not start afresh."
        return ranking.why_not

    def _enter_name(self) -> None:
        self.shell.scenes.push(TextEntryScreen(self.shell, NAME_PROMPT, self._name, self._rename))

    def _rename(self, name: str) -> None:
        self._name = self._archive.rename(self._recording, self._game, name).closing.name
        self.menu.focus(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.update(seconds)

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and event.key == "space":  # The usual hard drop never chooses here.
            return
        if isinstance(event, KeyDown) and self._is_still_playing(event):
            self._deaf_until = self.age + DEAF_SECONDS
        elif self.age >= self._deaf_until or not self._is_a_choice(event):
            super().handle(event)

    def _is_still_playing(self, event: KeyDown) -> bool:
        """A hard drop that is a menu key too, such as Enter, chooses only after a rest."""
        control = self._seats.control_for(event)
        return bool(control and control[1] is Button.HARD_DROP and self.age < self._deaf_until)

    def _is_a_choice(self, event: Input) -> bool:
        if isinstance(event, KeyDown) and self.shell.keys.action("system", event.key) == "restart":
            return len(self._seats.people) > 1  # One player presses it on purpose.
        return isinstance(event, KeyDown | PointerDown)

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
        if self._place:
            standing = "New personal best" if self._place == 1 else f"High score no. {self._place}"
            canvas.text(standing, MARGIN, 260, 20, "gold")
            canvas.text(shortened(canvas, self._name or NAMELESS, 340, 18), MARGIN, 292, 18, face="body")
        canvas.text(self._unranked, MARGIN, 260, 18, "dim", face="body")
        self.menu.draw(canvas)

        rows = -(-len(summary.figures) // 3)
        step = (_FIGURES.height - 20) / max(1, rows)
        for index, (label, value) in enumerate(summary.figures):
            figure(
                canvas,
                label,
                value,
                _FIGURES.x + 24 + index % 3 * 236,
                _FIGURES.y - 7 + (index // 3 + 0.5) * step,
            )
        self._draw_players(canvas)
        self._draw_counts(canvas)
        chart = Box(_PACE.x, _PACE.y + 66, _PACE.width - 28, _PACE.height - 84)
        draw_chart(canvas, chart, summary.pace, ("0:00", clock(self._game.tick / self._game.tick_rate)))
        self._confetti.draw(canvas)

    def _draw_players(self, canvas: Canvas) -> None:
        """A column for each, in the colour of their line in the chart."""
        for column, (name, figures) in enumerate(self._summary.players):
            x = _FIGURES.x + 460 + column * 200
            canvas.text(name, x, _FIGURES.y + 30, 16, SERIES_COLORS[column], align="right")
            for row, (label, value) in enumerate(figures):
                y = _FIGURES.y + 66 + row * 33
                canvas.text("" if column else label, _FIGURES.x + 24, y, 18, "dim", face="body")
                canvas.text(value, x, y, 20, align="right")

    def _draw_counts(self, canvas: Canvas) -> None:
        counts = self._summary.counts
        step = min(44, (_COUNTS.height - 62) / max(1, len(counts)))
        most = max([1, *(count for _, count in counts if isinstance(count, int))])
        for index, (kind, count) in enumerate(counts):
            y = _COUNTS.y + 64 + index * step
            canvas.text(kind, _COUNTS.x + 24, y, 16, face="body")
            canvas.text(str(count), _COUNTS.right - 24, y, 16, align="right")
            if step > 28 and isinstance(count, int):
                meter(
                    canvas,
                    Box(_COUNTS.x + 24, y + 13, _COUNTS.width - 48, 4),
                    count / most,
                    SERIES_COLORS[index] if self._summary.players else "accent",
                )
