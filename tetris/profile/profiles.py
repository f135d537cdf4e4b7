"""The people who play on this computer."""

from collections.abc import Callable
from functools import partial

from tetris.engine.background_task import Submit
from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.game.formats.replay import Replay
from tetris.play.header import owner_in
from tetris.profile.autosaved_text import AutosavedText
from tetris.profile.disk_writer import DiskWriter, reason_for
from tetris.profile.paths import Paths
from tetris.profile.profile import Computer, GuestProfile, Profile
from tetris.profile.profile_folders import (
    COLORS,
    NameTag,
    age_order,
    empty_trash,
    files_of,
    find_folders,
    labels,
    move_to_trash,
    name_key,
    new_folder_name,
    unique_name,
)
from tetris.profile.settings.settings import Settings, SystemKeys

__all__ = ["Profile", "Profiles", "share_game"]


class Profiles:
    """This collection lists the profiles, knows who is playing, and creates and deletes profiles."""

    def __init__(
        self, paths: Paths, writer: DiskWriter, system_keys: SystemKeys, submit: Submit | None = None
    ) -> None:
        self.shared_settings = Settings(paths.settings, writer, system_keys)
        self._computer = Computer(paths, writer, self.shared_settings, system_keys, submit)
        self._last = AutosavedText(paths.last_profile, writer)
        self.on_switch: Callable[[Profile], object] = lambda earlier: None
        """The app sets this, to close every scene of the earlier profile and start again at the title."""
        self.all: list[Profile] = []
        """These are the profiles, oldest first. There is always one, and their names all differ."""
        self.refresh()
        self.start_with(self._last.read().strip())

    def start_with(self, folder: str) -> None:
        """Choose who plays in this window, before anything has been built for a profile."""
        self.current = next((each for each in self.all if each.paths.folder == folder), self.all[0])

    def refresh(self) -> None:
        """Catch up with the profiles that another window has created, changed or deleted."""
        known = {each.paths.folder: each for each in self.all}
        in_use = (folder for folder, each in known.items() if each.is_open or each is self.current)
        found = set(find_folders(self._computer.paths))
        if known and "" not in known and self._is_first_tag_unsaved:
            found.discard("")  # The first profile has been deleted, and the disk does not say so yet.
        folders = sorted({*found, *in_use}, key=age_order)
        self.all = [known.get(folder) or Profile(self._computer, folder) for folder in folders]
        for profile, tag in zip(self.all, labels([each.tag_file.read() for each in self.all]), strict=True):
            profile.label(*tag)

    @property
    def _is_first_tag_unsaved(self) -> bool:
        tag = self._computer.paths.of_profile("").name_tag
        return any(each.path == tag for each in self._computer.writer.pending_writes)

    def named(self, name: str) -> Profile | None:
        """Find a profile by its name, in any letter case."""
        return next((each for each in self.all if name_key(each.name) == name_key(name)), None)

    def guest(self) -> Profile:
        return GuestProfile(self._computer)

    def create(self, name: str) -> Profile:
        """Add a profile, in the colour that is least used. A name that is taken gets a number after it."""
        self.refresh()
        if not (first := self.all[0]).given_name:
            self.rename(first, first.name)  # It has followed the name last typed, and must now stay put.
        profile = Profile(self._computer, new_folder_name([each.paths.folder for each in self.all]))
        profile.color = min(COLORS, key=[each.color for each in self.all].count)
        self.rename(profile, name)
        self.all.append(profile)
        profile.open()
        return profile

    def rename(self, profile: Profile, name: str) -> None:
        profile.label(
            unique_name(name, (each.name for each in self.all if each is not profile)), profile.color
        )
        profile.save_label()

    def recolor(self, profile: Profile, color: int) -> None:
        profile.color = color
        profile.save_label()

    def switch_to(self, profile: Profile) -> None:
        """Make this profile the one that plays, now and at the next start. Every open scene closes."""
        if profile is not self.current:
            earlier, self.current = self.current, profile
            earlier.settings.save()
            self._last.keep(f"{profile.paths.folder}\n")
            self.on_switch(earlier)

    def delete(self, profile: Profile) -> None:
        """Delete a profile and all its games. If it is playing, the first of the rest takes over.

        Raises GameError.
        """
        self.refresh()
        if profile not in self.all:
            return
        if len(self.all) == 1:
            raise GameError(tr("The only profile cannot be deleted."))
        if profile.is_open_elsewhere:
            raise GameError(tr("{name} is open in another window. Close that first.", name=profile.name))
        if profile is self.current:
            self.switch_to(next(each for each in self.all if each is not profile))
        profile.unload()
        writer = self._computer.writer
        unsaved = writer.withdraw(files_of(profile.paths))  # A retry would bring the profile back.
        try:
            move_to_trash(profile.paths)
        except OSError as error:
            for pending_write in unsaved:
                writer.keep_trying(pending_write)
            raise GameError(
                tr("{name} cannot be deleted: {reason}", name=profile.name, reason=reason_for(error))
            ) from None
        self.all.remove(profile)
        if not profile.paths.folder:
            profile.tag_file.keep(NameTag(deleted=True).text)
            writer.wait()
        writer.do(partial(empty_trash, profile.paths))

    def save(self) -> None:
        """Hand everything that is unsaved to the writer."""
        self.shared_settings.save()
        for profile in self.all:
            profile.save()

    def close(self) -> None:
        """Call this after closing the writer."""
        for profile in self.all:
            profile.close()


def share_game(replay: Replay, seat: int, profile: Profile) -> None:
    """Give a profile its own record of a finished battle or co-op game, in which it had this seat.

    This returns at once. It does nothing for a guest, or for the profile that recorded the game.
    """
    if profile.is_guest or not replay.closing or "seat" not in replay.header["options"]:
        return
    if owner_in(replay.header) != profile.archive.ownership.mark:
        profile.open()
        profile.archive.add_shared(replay, seat, profile.name)
