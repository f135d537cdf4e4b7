"""The mode picker."""

from functools import partial
from pathlib import Path

from tetris.engine.text.words import tr
from tetris.game.modes.catalog import FAMILIES, MODES, OWN_FAMILY
from tetris.game.modes.draft import starting_from
from tetris.game.modes.mode import Mode
from tetris.game.modes.setup import Setup
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.mode_library import ModeLibrary
from tetris.profile.progress.medals import best_standing
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.browser import BrowserScene, DetailCard, Entry
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.play.picker.mode_card import ModeCard
from tetris.scenes.services.shell import Shell
from tetris.ui.text.record_text import result_text

_RECENT = tr("Recent")


def _recent_modes(settings: Settings, archive: Archive) -> list[str]:
    """Return the recent modes, without the Marathon that the list starts with unless it was played."""
    *later, oldest = settings.recent_modes
    was_played = later and MODES["marathon"] in archive.records.seconds
    return [*later, oldest] if oldest != "marathon" or was_played else later


class ModeChoiceScene(BrowserScene):
    """The mode choice scene lists the modes by family, and starts the chosen one."""

    def __init__(
        self, shell: Shell, archive: Archive, settings: Settings, library: ModeLibrary, shapes_folder: Path
    ) -> None:
        library.scan()
        self._recent = [name for name in _recent_modes(settings, archive) if library.find(name)]
        families = [*FAMILIES, OWN_FAMILY]
        super().__init__(shell, tr("Choose a mode"), [_RECENT, *families] if self._recent else families)
        self._archive, self._settings = archive, settings
        self._library, self._shapes_folder = library, shapes_folder
        self.open_tab(0)

    def shown(self) -> None:
        """Refresh the lists, since the player's files may have changed."""
        super().shown()
        self._archive.find_suspended()
        self.forget_card()
        if self.tabs.titles[self.tabs.index] == OWN_FAMILY and self.menu is self.entries:
            self.open_tab(self.tabs.index, self.entries.index)

    def entries_of(self, tab: str) -> list[Entry]:
        if tab == OWN_FAMILY:
            return self._own_entries()
        modes = map(self._library.find, self._recent if tab == _RECENT else FAMILIES[tab])
        return [self._entry(mode) for mode in modes if mode] or [self._entry(MODES["marathon"])]

    def _entry(self, mode: Mode) -> Entry:
        start = partial(self._start, mode)
        card = partial(ModeCard, self.shell, self._settings, self._archive, self._shapes_folder, mode, start)
        return Entry(
            mode.title,
            mode.tagline,
            mode.emblem,
            card,
            partial(self._best, mode),
            medal=lambda: best_standing(self._archive.records, mode).medal,
        )

    def _own_entries(self) -> list[Entry]:
        library, shell = self._library, self.shell
        library.scan()
        details = tr(
            "Choose the well, the pieces, the rules and the goal, and watch the result as you go."
            " Save it to list it here. Put a friend's mode file in {folder}, or drop it on this"
            " window.",
            folder=library.folder,
        )
        card = partial(DetailCard, shell, tr("Custom game"), details)
        problems = [
            Entry(tr("Not loaded"), each, "X", partial(DetailCard, shell, tr("Not loaded"), each))
            for each in library.problems
        ]
        return [
            Entry(tr("Custom game"), tr("Make a mode of your own."), "8", card, run=shell.go.custom_game),
            *map(self._entry, library.modes.values()),
            *problems,
        ]

    def _best(self, mode: Mode) -> str:
        best = self._archive.records.best(Table.of(mode, self._settings.chosen_for(mode)))
        return result_text(best) if best else ""

    @property
    def mode(self) -> Mode | None:
        return self.card.mode if isinstance(self.card, ModeCard) else None

    def _start(self, mode: Mode) -> None:
        try:
            setup = Setup.checked(mode, options=self._settings.options_for(mode))
        except ValueError as error:
            self.shell.notices.flash(
                tr("These options do not work together: {reason}.", reason=getattr(error, "reason", error))
            )
            return
        self.menu = self.entries
        if name := self._library.name_of(mode):
            self._settings.note_played(name)
        self._settings.save()
        self.shell.audio.playlist.advance()
        self.shell.go.play(setup)

    def act(self, action: str) -> None:
        if action == "edit" and self.mode and self.mode.definition:
            self.shell.go.custom_game(starting_from(self.mode))
        else:
            super().act(action)

    def hints(self) -> list[Hint]:
        hint, hints = self.shell.keys.hint, super().hints()
        if self.mode:
            hints.append(Hint(hint("help"), tr("How to play"), partial(self.shortcut, "help")))
        if self.mode and self.mode.definition:
            hints.append(self.hint_for("edit", tr("Customise")))
        return hints

    def shortcut(self, action: str) -> None:
        if action == "help" and self.mode:
            self.shell.go.help(self.mode)
