"""One profile's imported games, as the scenes see them."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from tetris.engine.background_task import BackgroundTask, Submit, single_job
from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.profile.autosaved_text import AutosavedText
from tetris.profile.disk_writer import DiskWriter, reason_for
from tetris.profile.imports.entry import Entry
from tetris.profile.imports.identity import Identity, names_in
from tetris.profile.imports.jobs import remove_review_of
from tetris.profile.imports.sources import is_folder
from tetris.profile.imports.store import Listing, list_folder, path_for, text_in
from tetris.profile.paths import Paths


class Collection:
    """A collection lists and deletes imported games, and knows which name in them is the player's."""

    def __init__(self, paths: Paths, writer: DiskWriter, submit: Submit) -> None:
        self.folder, self._submit = paths.imports, submit
        self._reviews = paths.reviews
        self.listing = Listing({}, [])
        """This is replaced, and never changed, so that a scene can tell when to rebuild its list."""
        self._identity_file = AutosavedText(paths.imported_name, writer)
        self.identity = Identity.read(self._identity_file.read())
        self._reading: BackgroundTask[Listing] | None = None

    @property
    def entries(self) -> list[Entry]:
        return list(self.listing.entries.values())

    @property
    def is_loading(self) -> bool:
        return self._reading is not None

    @property
    def must_ask_name(self) -> bool:
        return self.identity.name is None and bool(names_in(self.entries))

    def refresh(self) -> None:
        """Start reading the folder. `update` takes the result."""
        self.identity = Identity.read(self._identity_file.read())
        if is_folder(self.folder):
            self._reading = BackgroundTask(single_job(partial(list_folder, self.folder)), self._submit)
        else:  # Most players import nothing, and need no process for this.
            self._reading, self.listing = None, Listing({}, [])

    def update(self) -> None:
        if reading := self._reading:
            reading.update()
            if reading.done:
                self._reading = None
                if reading.result and reading.result != self.listing:
                    self.listing = reading.result

    def note(self, entries: Iterable[Entry]) -> None:
        """List games that have just been stored, without waiting for the folder to be read."""
        known = {entry.key for entry in self.entries}
        new = {path_for(self.folder, entry): entry for entry in entries if entry.key not in known}
        self.listing = self.listing._replace(entries=self.listing.entries | new)
        if self.identity.name and not self.identity.id:  # The name was given before any game had it.
            found = Identity.named(self.identity.name, self.entries)
            if found.id:
                self._keep(found)

    def choose_name(self, name: str) -> None:
        """Say which name is the player's, or with "" that none is."""
        self._keep(Identity.named(name, self.entries))

    def _keep(self, identity: Identity) -> None:
        self.identity = identity
        self._identity_file.keep(identity.text)

    def delete(self, path: Path) -> None:
        """Delete our copy of a game, and its review. Raises GameError."""
        text = self._text_if_reviewed(path)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise GameError(
                tr("{name} cannot be deleted: {reason}", name=path.name, reason=reason_for(error))
            ) from None
        entries, damaged = self.listing
        self.listing = Listing(
            {other: entry for other, entry in entries.items() if other != path},
            [other for other in damaged if other != path],
        )
        self.refresh()
        if text:
            self._submit(remove_review_of, text, self._reviews)

    def _text_if_reviewed(self, path: Path) -> str:
        """Return the text by which a game's review is found, or "" if it can have none."""
        with suppress(GameError):
            return text_in(path) if is_folder(self._reviews) else ""
        return ""
