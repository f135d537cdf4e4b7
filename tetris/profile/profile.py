"""One player's name, colour, settings and records."""

from functools import cached_property, partial
from typing import NamedTuple

from tetris.engine.background_task import Submit
from tetris.engine.text.words import tr
from tetris.game.formats.replay import NAMELESS
from tetris.profile import disk
from tetris.profile.autosaved_text import AutosavedText
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.games.archive import Archive
from tetris.profile.games.claim import Claim
from tetris.profile.paths import Paths
from tetris.profile.player_name import player_name
from tetris.profile.profile_folders import NameTag, claim_profile, empty_trash, is_open_elsewhere
from tetris.profile.settings.key_names import is_pad_key
from tetris.profile.settings.schema import HANDLING_SECTIONS
from tetris.profile.settings.settings import Settings, SystemKeys
from tetris.profile.training_log import TrainingLog


class Computer(NamedTuple):
    """This holds what the profiles on one computer have in common."""

    paths: Paths
    writer: DiskWriter
    settings: Settings
    """These are the shared settings, and also those of the first profile."""
    system_keys: SystemKeys
    submit: Submit | None


class Profile:
    """A profile holds what belongs to one player. Each part is read when it is first used."""

    is_guest = False

    def __init__(self, computer: Computer, folder: str) -> None:
        self._computer, self.paths = computer, computer.paths.of_profile(folder)
        self.tag_file = AutosavedText(self.paths.name_tag, computer.writer)
        self.color = 0
        """This is the number of a player's colour."""
        self.given_name = ""
        """This is empty for someone who has only ever played alone."""
        self.is_open = False
        self._claim: Claim | None = None

    @property
    def name(self) -> str:
        return self.given_name or player_name(self.settings, self.archive)

    @cached_property
    def settings(self) -> Settings:
        _, writer, shared, system_keys, _ = self._computer
        return Settings(self.paths.settings, writer, system_keys, shared) if self.paths.folder else shared

    @cached_property
    def archive(self) -> Archive:
        """The archive lists no games until the profile is opened."""
        archive = Archive(self.paths, self._computer.writer, self._computer.submit)
        archive.profile_name = self._signature
        return archive

    @cached_property
    def training(self) -> TrainingLog:
        return TrainingLog(self.paths.training, self._computer.writer)

    @property
    def _signature(self) -> str:
        return "" if self.given_name == NAMELESS else self.given_name

    def label(self, name: str, color: int) -> None:
        """Take this name and colour, without saving them."""
        self.given_name, self.color = NAMELESS if name == NAMELESS else name, color
        if archive := self.loaded_archive:
            archive.profile_name = self._signature

    def save_label(self) -> None:
        self.tag_file.keep(NameTag(self.given_name, self.color).text)

    @property
    def loaded_archive(self) -> Archive | None:
        return vars(self).get("archive")

    def open(self) -> None:
        """Start reading the stored games, and keep other windows from deleting them."""
        if not self.is_open:
            self.is_open = True
            self._computer.writer.do(self._take_claim)
            self._computer.writer.do(partial(disk.remove_stale_drafts, self.paths.own))
            self._computer.writer.do(partial(empty_trash, self.paths))  # A deletion may have been cut short.
            self.archive.remove_stale_drafts()
        self.archive.refresh()

    def _take_claim(self) -> None:
        self._claim = claim_profile(self.paths)

    @property
    def is_open_elsewhere(self) -> bool:
        self._computer.writer.wait()
        return is_open_elsewhere(self.paths, self._claim)

    def save(self) -> None:
        """Hand everything that is unsaved to the writer."""
        if "settings" in vars(self):
            self.settings.save()
        if archive := self.loaded_archive:
            archive.wait_for_shared()

    def close(self) -> None:
        """Call this once the writer has done its work."""
        if archive := self.loaded_archive:
            archive.close()
        if self._claim:
            self._claim.discard()
        self._claim, self.is_open = None, False

    def unload(self) -> None:
        """Close the profile, so that nothing more is written to its files. It can be opened again."""
        self.save()
        self._computer.writer.wait()
        self.close()
        if self.paths.folder and "settings" in vars(self):
            self.settings.is_stored = False
        for part in ("settings", "archive", "training"):
            vars(self).pop(part, None)


class GuestProfile(Profile):
    """A guest needs no setting up, and stores nothing.

    A guest has the second player's handling and gamepad buttons, and otherwise the default settings.
    """

    is_guest = True

    def __init__(self, computer: Computer) -> None:
        super().__init__(computer, "")
        self.given_name = tr("Guest")
        _, writer, shared, system_keys, _ = computer
        self.settings = settings = Settings(self.paths.settings, writer, system_keys, shared, is_stored=False)
        own, second = HANDLING_SECTIONS
        for name, value in shared[second].items():
            settings.set(own, name, value)
        for action, keys in shared.keys["right_player"].items():
            keyboard = [key for key in settings.keys["blocks"][action] if not is_pad_key(key)]
            settings["keys.blocks"][action] = [*keyboard, *filter(is_pad_key, keys)]

    @cached_property
    def archive(self) -> Archive:
        raise AttributeError("a guest has no archive")

    @cached_property
    def training(self) -> TrainingLog:
        raise AttributeError("a guest has no training log")

    def open(self) -> None:
        """Do nothing, since a guest has no files."""
