"""The player's latest games, played here or imported, as a source of puzzles."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tetris.game.formats.replay import Replay
from tetris.game.modes.setup import Setup
from tetris.play.imports.convert import replay_of
from tetris.play.imports.reading import read_import
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.games.replay_files import load_replay
from tetris.profile.imports.collection import Collection
from tetris.profile.imports.store import text_in
from tetris.training.review.aims import aim_of

_MOST_GAMES, _FEWEST_PIECES = 20, 10


class _ListedGame(NamedTuple):
    """A listed game can be loaded in another process."""

    time: datetime
    key: str
    load: Callable[[], Replay]


class LatestGames:
    """This game source lists the games that are recent and long enough to have puzzles in them."""

    def __init__(self, archive: Archive, collection: Collection) -> None:
        self._archive, self._collection = archive, collection
        collection.refresh()

    def update(self) -> bool:
        self._collection.update()
        return not (self._archive.is_loading or self._collection.is_loading)

    def latest(self) -> dict[str, Callable[[], Replay]]:
        games = [*islice(self._played(), _MOST_GAMES), *self._imported()]
        games.sort(key=lambda each: each.time, reverse=True)
        return {each.key: each.load for each in games[:_MOST_GAMES]}

    def _played(self) -> Iterator[_ListedGame]:
        for game in reversed(self._archive.records.results.values()):
            if game.kept and game.closing.pieces >= _FEWEST_PIECES and _can_be_reviewed(game.table):
                load = partial(load_replay, self._archive.replay_path(game.file))
                yield _ListedGame(game.local_time, game.game_key, load)

    def _imported(self) -> Iterator[_ListedGame]:
        for path, entry in self._collection.listing.entries.items():
            if (own := self._collection.identity.player_in(entry)) and own.pieces >= _FEWEST_PIECES:
                key = f"{entry.key} {entry.players.index(own)}"
                yield _ListedGame(entry.local_time, key, partial(_load_import, path, own.name))


@cache
def _can_be_reviewed(table: Table) -> bool:
    return aim_of(Setup.checked(table.mode)) is not None


def _load_import(path: Path, name: str) -> Replay:
    return replay_of(read_import(text_in(path)), name)
