"""The settings: a list of pages, and the current page."""

from functools import partial
from pathlib import Path

from tetris.app.services.shell import Shell
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted
from tetris.engine.scene import Mood
from tetris.rules.options import Option
from tetris.scenes.common.screen import Hint
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.common.two_panes import TwoPaneScreen
from tetris.scenes.settings.appearance import AppearancePage
from tetris.scenes.settings.key_bindings import KeyBindings
from tetris.scenes.settings.page import WIDE, Page
from tetris.scenes.settings.trial_well import TrialWell
from tetris.scenes.settings.well_pages import HandlingPage, PageWithWell
from tetris.storage.playlist import KINDS
from tetris.storage.settings.keymaps import ALWAYS_PAUSES
from tetris.storage.settings.schema import EVERY_TRACK
from tetris.storage.settings.settings import Settings
from tetris.ui.widgets.basics import MARGIN, Box, heading, panel, wrapped
from tetris.ui.widgets.items import PADDING, Action, Choice
from tetris.ui.widgets.menu import Menu
from tetris.ui.widgets.table_row import Column, TableRow


class SettingsScreen(TwoPaneScreen):
    def __init__(self, shell: Shell, settings: Settings) -> None:
        super().__init__(shell)
        self._settings = settings
        shell.audio.playlist.scan()
        self._pages = self._make_pages()
        entries = [Action(page.title, self.enter_page) for page in self._pages]
        self.menu = self.entries = Menu(entries, Box(MARGIN, 106, 240, 546), shell.audio.play)

    def _make_pages(self) -> list[Page]:
        shell, settings, sound = self.shell, self._settings, self.shell.audio.play
        rows = partial(setting_rows, shell, settings)
        sounds = [*rows("sound", "effects", "music", "muted"), self._track_row(), *self._skipped_rows()]
        display = rows("display", "fullscreen", "vsync", "frame_limit", "frame_time")
        return [
            HandlingPage("Handling", shell, settings, "handling", "blocks"),
            HandlingPage("Player 2", shell, settings, "second_player", "right_player"),
            KeyBindings("Keyboard", shell, settings, pad=False, extras=[]),
            KeyBindings("Gamepad", shell, settings, pad=True, extras=rows("gamepad")),
            Page("Restart", Menu(rows("restart"), WIDE, sound)),
            Page(
                "Figures",
                Menu(rows("figures"), WIDE, sound),
                "Shown beside the well as you play, in the modes that count them.",
            ),
            AppearancePage(shell, settings),
            PageWithWell(
                "Accessibility", shell, rows("accessibility"), TrialWell(shell, settings["handling"])
            ),
            Page("Display", Menu(display, WIDE, sound)),
            Page(
                "Sound",
                Menu(sounds, WIDE, sound),
                f"Add {KINDS} files to {shell.audio.playlist.folder}",
            ),
        ]

    def _track_row(self) -> Choice:
        settings, choices = self._settings, (EVERY_TRACK, *self.shell.audio.playlist.tracks)
        option = Option(
            "track", "Track", choices, EVERY_TRACK, lambda name: Path(name).stem.replace("_", " ")
        )
        return Choice(
            option,
            lambda: settings["sound"]["track"] if settings["sound"]["track"] in choices else EVERY_TRACK,
            partial(settings.set, "sound", "track"),
        )

    def _skipped_rows(self) -> list[TableRow]:
        columns = [Column(0, WIDE.width - 2 * PADDING, "dim")]
        return [
            TableRow(columns, [why], partial(self.shell.notices.flash, why))
            for why in self.shell.audio.playlist.skipped.values()
        ]

    @property
    def _shown(self) -> Page:
        return self._pages[self.entries.index]

    @property
    def page(self) -> Menu:
        return self._shown.menu

    @property
    def mood(self) -> Mood:
        return self._shown.mood

    @property
    def takes_text(self) -> bool:
        return self._shown.has_the_keys and not self._shown.is_being_tried

    def handle(self, event: Input) -> None:
        if self._shown.has_the_keys:
            self._shown.handle(event)
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shown.update(seconds)

    def closed(self) -> None:
        self._settings.save()

    def hints(self) -> list[Hint]:
        if self._shown.is_being_tried:
            key = "pad_start" if self.shell.keys.using_pad else ALWAYS_PAUSES
            return [Hint(key, "Stop trying", partial(self._shown.handle, Interrupted()))]
        return super().hints()

    def draw_content(self, canvas: Canvas) -> None:
        card = self._shown.card
        panel(canvas, self.entries.box.inset(-2))
        panel(canvas, card, alpha=0.86)
        self._shown.draw(canvas)
        heading(canvas, "Settings")
        self.draw_panes(canvas.child(0, 0, alpha=0.35 if self._shown.is_being_tried else 1))
        advice, color = self._shown.advice
        lines = wrapped(canvas, advice, card.width - 64, 16)[:2]
        for row, line in enumerate(reversed(lines)):
            canvas.text(line, card.x + 32, card.bottom - 22 - 21 * row, 16, color, face="body")
