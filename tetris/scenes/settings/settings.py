"""The Settings scene."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from tetris.engine.text.words import tr
from tetris.game.rules.options import Option, plain_label
from tetris.profile.playlist import KINDS
from tetris.profile.settings.schema import EVERY_TRACK
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import WIDE, Page, PagedScene
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.services.shell import Shell
from tetris.scenes.settings.appearance import AppearancePage
from tetris.scenes.settings.key_bindings import KeyBindings
from tetris.scenes.settings.language import language_page
from tetris.scenes.settings.trial_well import TrialWell
from tetris.scenes.settings.well_pages import HandlingPage, PageWithWell
from tetris.ui.widgets.items import PADDING, Choice
from tetris.ui.widgets.menu import Menu
from tetris.ui.widgets.table_row import Column, TableRow


class SettingsScene(PagedScene):
    """The settings scene shows the pages of settings, and saves them when it closes."""

    def __init__(self, shell: Shell, settings: Settings) -> None:
        super().__init__(shell, tr("Settings"))
        self._settings = settings
        shell.audio.playlist.scan()
        self.show_pages(self._make_pages())

    def _make_pages(self) -> list[Page]:
        shell, settings, sound = self.shell, self._settings, self.shell.audio.play
        rows = partial(setting_rows, shell, settings)
        sounds = [*rows("sound", "effects", "music", "muted"), self._track_row(), *self._skipped_rows()]
        display = rows("display", "fullscreen", "vsync", "frame_limit", "frame_time")
        return [
            HandlingPage(tr("Handling"), shell, settings, "handling", "blocks"),
            HandlingPage(tr("Player 2"), shell, settings, "second_player", "right_player"),
            KeyBindings(tr("Keyboard"), shell, settings, pad=False, extras=[]),
            KeyBindings(tr("Gamepad"), shell, settings, pad=True, extras=rows("gamepad")),
            Page(
                tr("During play"),
                Menu([*rows("restart"), *rows("figures")], WIDE, sound),
                tr("Shown beside the well as you play, in the modes that count them."),
            ),
            AppearancePage(shell, settings),
            PageWithWell(
                tr("Accessibility"), shell, rows("accessibility"), TrialWell(shell, settings["handling"])
            ),
            Page(tr("Display"), Menu(display, WIDE, sound)),
            Page(
                tr("Sound"),
                Menu(sounds, WIDE, sound),
                tr("Add {kinds} files to {folder}", kinds=KINDS, folder=shell.audio.playlist.folder),
            ),
            language_page(shell),
            *([self._engines_page()] if settings["engines"] else []),
        ]

    def _engines_page(self) -> Page:
        shell, settings = self.shell, self._settings
        names = replace(settings.schema["bot"]["engine"], choices=list(settings["engines"]), label=str)
        chosen = Choice(names, lambda: shell.bots.engine_name, partial(settings.set, "bot", "engine"))
        rows = [chosen, *setting_rows(shell, settings, "bot", "hints")]
        note = tr("To play it, choose Engine as the opponent in Versus, or as the bots’ strength in a room.")
        return Page(tr("Engines"), Menu(rows, WIDE, shell.audio.play), note)

    def _track_row(self) -> Choice:
        settings, choices = self._settings, (EVERY_TRACK, *self.shell.audio.playlist.tracks)
        option = Option(
            "track",
            tr("Track"),
            choices,
            EVERY_TRACK,
            lambda name: plain_label(name) if name == EVERY_TRACK else Path(name).stem.replace("_", " "),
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

    def closed(self) -> None:
        self._settings.save()
