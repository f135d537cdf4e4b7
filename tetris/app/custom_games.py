"""Opens the custom game."""

from tetris.engine.text.words import tr
from tetris.game.modes.draft import BLANK, Draft, read_draft
from tetris.game.modes.files.definition import Definition
from tetris.profile.autosaved_text import AutosavedText
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.mode_library import ModeLibrary
from tetris.profile.profile import Profile
from tetris.scenes.play.custom.custom_game import CustomGameScene
from tetris.scenes.play.custom.draft_view import DraftView
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell


class CustomGameLauncher:
    """A custom game launcher keeps the draft between visits, and opens the editor on it."""

    def __init__(
        self, shell: Shell, host: Host, profile: Profile, writer: DiskWriter, library: ModeLibrary
    ) -> None:
        self._shell, self._host, self._profile, self._library = shell, host, profile, library
        self._file = AutosavedText(profile.paths.custom_game, writer)
        self._draft = Draft(read_draft(self._file.read()))

    def open(self, own: Definition | None, page: str) -> None:
        """If `own` is given, it replaces the draft. `page` is the title of an advanced page to show."""
        draft, settings = self._draft, self._profile.settings
        if own:
            if draft.own not in (BLANK, own):
                self._shell.notices.flash(
                    tr("Undo brings back your earlier draft, {name}.", name=draft.values["name"])
                )
            draft.become(own)
            self._file.keep(draft.text)
        view, shapes = DraftView(draft, settings, self._file.keep), self._profile.paths.shapes
        scene = CustomGameScene(self._shell, settings, self._host, self._library, shapes, view)
        self._shell.scenes.push(scene)
        if page:
            scene.show_advanced(page)
