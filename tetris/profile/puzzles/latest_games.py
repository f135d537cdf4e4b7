"""The player's latest games, played here or imported, as a source of puzzles."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from tetris.game.formats.replay import Replay
from tetris.game.modes.setup import Setup
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.imports.collection import Collection
from tetris.profile.listed_games import ListedGame, own_imports
from tetris.training.review.aims import aim_of

_MOST_GAMES, _FEWEST_PIECES = 20, 10


class LatestGames:
    """This game source lists the games that are recent and long enough to have puzzles in them."""

    def __init__(self, archive: Archive, collection: Collection) -> None:
        self._archive, self._collection = archive, collection
        collection.refresh()

    def update(self) -> bool:
        self._collection.update()
        return not (self._archive.is_loading or self._collection.is_loading)

    def latest(self) -> dict[str, Callable[[], Replay]]:
        imported = (
            each.game for each in own_imports(self._collection) if each.player.pieces >= _FEWEST_PIECES
        )
        games = [*islice(self._played(), _MOST_GAMES), *imported]
        games.sort(key=lambda each: each.time, reverse=True)
        return {each.key: each.file.load for each in games[:_MOST_GAMES]}

    def _played(self) -> Iterator[ListedGame]:
        for game in reversed(self._archive.records.results.values()):
            if game.kept and game.closing.pieces >= _FEWEST_PIECES and _can_be_reviewed(game.table):
                yield ListedGame.of(game, self._archive)


@cache
def _can_be_reviewed(table: Table) -> bool:
    return aim_of(Setup.checked(table.mode)) is not None
