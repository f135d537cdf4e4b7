"""The first page of the settings: sound, fullscreen, language and profiles."""

from functools import partial
from pathlib import Path

from tetris.engine.text.words import tr
from tetris.game.rules.options import Option, plain_label
from tetris.profile.playlist import KINDS
from tetris.profile.settings.schema import EVERY_TRACK
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import Page
from tetris.scenes.common.setting_rows import folder_row, setting_rows
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.scenes.settings.credits import CreditsScene
from tetris.scenes.settings.language import language_row
from tetris.ui.widgets.items import Choice, Item, Link
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.tabs import Tab


def general_page(shell: Shell, settings: Settings, host: Host) -> Page:
    playlist = shell.audio.playlist
    playlist.scan()

    def row(section: str, name: str, icon: str) -> Item:
        return setting_rows(shell, settings, section, name)[0].described(icon=icon)

    skipped = [
        Link(tr("A track is skipped"), partial(shell.notices.flash, why)).described(why, "warning")
        for why in playlist.skipped.values()
    ]
    rows = [
        row("sound", "music", "music"),
        row("sound", "effects", "sound"),
        row("display", "fullscreen", "screen"),
        language_row(shell, host),
        Link(tr("Profiles"), shell.go.manage_profiles).described(
            tr("Each profile has its own keys, handling, records and Journey."), "person"
        ),
        row("sound", "muted", "mute"),
        _track_row(shell, settings).described(icon="music"),
        folder_row(
            shell, host, tr("Your own music"), playlist.folder, tr("Add {kinds} files to", kinds=KINDS)
        ),
        *skipped,
        Link(tr("Credits"), lambda: shell.scenes.push(CreditsScene(shell))).described(icon="star"),
    ]
    return Page(Tab(tr("General"), "settings"), ListMenu(rows, shell.audio.play))


def _track_row(shell: Shell, settings: Settings) -> Item:
    choices = (EVERY_TRACK, *shell.audio.playlist.tracks)

    def label(name: str) -> str:
        return plain_label(name) if name == EVERY_TRACK else Path(name).stem.replace("_", " ")

    return Choice(
        Option("track", tr("Track"), choices, EVERY_TRACK, label),
        lambda: settings["sound"]["track"] if settings["sound"]["track"] in choices else EVERY_TRACK,
        partial(settings.set, "sound", "track"),
    )
