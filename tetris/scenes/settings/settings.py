"""The settings: a list of pages, and the current page."""

from functools import partial
from pathlib import Path

from tetris.app.services.shell import Shell
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, PointerDown
from tetris.rules.options import Option
from tetris.scenes.common.screen import Hint
from tetris.scenes.common.two_panes import TwoPaneScreen
from tetris.scenes.settings.key_bindings import KeyBindings
from tetris.scenes.settings.page import CARD, WIDE, Page, setting_rows
from tetris.scenes.settings.trial_well import TrialWell
from tetris.storage.settings.keymaps import ALWAYS_PAUSES
from tetris.storage.settings.schema import EVERY_TRACK
from tetris.storage.settings.settings import Settings
from tetris.ui.widgets.basics import MARGIN, Box, heading, panel, shortened
from tetris.ui.widgets.items import Action, Choice, Link, MainAction
from tetris.ui.widgets.menu import Menu

_BESIDE_WELL = WIDE._replace(width=474)


class _PageWithWell(Page):
    def __init__(self, title: str, menu: Menu, well: TrialWell) -> None:
        super().__init__(title, menu)
        self._well = well

    def draw(self, canvas: Canvas) -> None:
        self._well.draw(canvas.child(932, 500, 16))


class SettingsScreen(TwoPaneScreen):
    def __init__(self, shell: Shell, settings: Settings) -> None:
        super().__init__(shell)
        self._settings = settings
        shell.audio.playlist.scan()
        self._trial = TrialWell(shell, settings)
        self._pages = self._make_pages()
        entries = [Action(page.title, self.enter_page) for page in self._pages]
        self.menu = self.entries = Menu(entries, Box(MARGIN, 106, 240, 400), shell.audio.play)

    def _make_pages(self) -> list[Page]:
        shell, settings, sound = self.shell, self._settings, self.shell.audio.play
        rows = partial(setting_rows, settings)
        handling = [
            *rows("handling"),
            Link("Reset handling", partial(settings.reset, "handling")),
            MainAction("Try it", lambda: self._trial.session.start()),
        ]
        sounds = [*rows("sound", "effects", "music", "muted"), self._track_row()]
        return [
            _PageWithWell("Handling", Menu(handling, _BESIDE_WELL, sound), self._trial),
            Page(
                "Player 2",
                Menu(rows("second_player"), WIDE, sound),
                "The handling of the right-hand player in Versus.",
            ),
            KeyBindings("Keyboard", shell, settings, pad=False, extras=[]),
            KeyBindings("Gamepad", shell, settings, pad=True, extras=rows("gamepad")),
            _PageWithWell("Accessibility", Menu(rows("accessibility"), _BESIDE_WELL, sound), self._trial),
            Page("Display", Menu(rows("display", "fullscreen", "vsync", "frame_time"), WIDE, sound)),
            Page(
                "Sound",
                Menu(sounds, WIDE, sound),
                f"Add .mid and .wav files to {shell.audio.playlist.folder}",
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

    @property
    def _shown(self) -> Page:
        return self._pages[self.entries.index]

    @property
    def page(self) -> Menu:
        return self._shown.menu

    def handle(self, event: Input) -> None:
        if self._shown.has_the_keys:
            self._shown.handle(event)
        elif not self._trial.active:
            super().handle(event)
        elif self._ends_trial(event):
            self._trial.session.stop()
        else:
            self._trial.handle(event)
        self.takes_text = self._shown.has_the_keys

    def _ends_trial(self, event: Input) -> bool:
        if isinstance(event, KeyDown):
            return (
                event.key in (ALWAYS_PAUSES, "pad_start")
                or self.shell.keys.action("system", event.key) == "pause"
            )
        return isinstance(event, PointerDown | Interrupted)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._trial.update(seconds)
        self._shown.update(seconds)

    def closed(self) -> None:
        self._settings.save()

    def hints(self) -> list[Hint]:
        if self._trial.active:
            key = "pad_start" if self.shell.keys.using_pad else ALWAYS_PAUSES
            return [Hint(key, "Stop trying", self._trial.session.stop)]
        return super().hints()

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, CARD)
        self._shown.draw(canvas)
        heading(canvas, "Settings")
        self.draw_panes(canvas.child(0, 0, alpha=0.35 if self._trial.active else 1))
        advice, color = self._shown.advice
        advice = shortened(canvas, advice, CARD.width - 64, 16)
        canvas.text(advice, CARD.x + 32, CARD.bottom - 26, 16, color, face="body")
