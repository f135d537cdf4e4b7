"""The player's games in one form, whether they were played here or imported."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from tetris.game.formats.replay import Replay
from tetris.play.imports.convert import replay_of
from tetris.play.imports.reading import read_import
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Record
from tetris.profile.games.replay_files import load_replay
from tetris.profile.imports.collection import Collection
from tetris.profile.imports.entry import Entry, PlayerTotals
from tetris.profile.imports.store import text_in


class GameFile(NamedTuple):
    """A game file is a replay or an import, which can be loaded in another process."""

    path: Path
    imported_as: str | None = None
    """In an imported game, this is the player's name."""

    def load(self) -> Replay:
        """Raises GameError."""
        if self.imported_as is None:
            return load_replay(self.path)
        return replay_of(read_import(text_in(self.path)), self.imported_as)


class ListedGame(NamedTuple):
    """A listed game has a permanent key, the time at which it ended, and its file."""

    key: str
    time: datetime
    file: GameFile

    @classmethod
    def of(cls, record: Record, archive: Archive) -> "ListedGame":
        return cls(record.game_key, record.local_time, GameFile(archive.replay_path(record.file)))


class OwnImport(NamedTuple):
    """An own import is an imported game in which the player took part."""

    game: ListedGame
    """Its key also names the player's side."""
    entry: Entry
    player: PlayerTotals


def own_imports(collection: Collection) -> Iterator[OwnImport]:
    for path, entry in collection.listing.entries.items():
        if own := collection.identity.player_in(entry):
            key = f"{entry.key} {entry.players.index(own)}"
            yield OwnImport(ListedGame(key, entry.local_time, GameFile(path, own.name)), entry, own)
