"""Work out, off the frame, what a repertoire covers and where the player missed it in real games."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from tetris.bot.api import Opener
from tetris.engine.background_task import BackgroundTask, Submit, TaskSteps
from tetris.engine.errors import GameError
from tetris.play.header import setup_from
from tetris.profile.games.archive import Archive
from tetris.profile.imports.collection import Collection
from tetris.profile.listed_games import ListedGame, own_imports
from tetris.profile.repertoire.repertoire import Repertoire
from tetris.training.exercises.bags import BAG
from tetris.training.exercises.progress import solved
from tetris.training.repertoire.builds import PlayedOpening
from tetris.training.repertoire.coverage import Coverage, bags_for_opener
from tetris.training.repertoire.drills import with_mirrors
from tetris.training.repertoire.misses import Miss, miss_in
from tetris.training.review.aims import Aim, aim_of
from tetris.training.review.book import openings_in
from tetris.training.review.tracking import rounds_in

_RECENT_GAMES = 10
"""This many of the player's own games are searched, and as many imported ones."""


class GameOpenings(NamedTuple):
    """Game openings hold all that the search needs of one game, by their keys in the training log."""

    by_key: dict[str, PlayedOpening]
    is_race: bool = False


def recent_games(archive: Archive, collection: Collection) -> list[ListedGame]:
    """List the player's latest games and imports, newest first. This reads no file."""
    kept = (each for each in reversed(archive.records.results.values()) if each.kept and each.statistics)
    own = (ListedGame.of(each, archive) for each in kept)
    # The training log's keys for the openings of an import do not depend on the player's side.
    imported = (game._replace(key=entry.key) for game, entry, _ in own_imports(collection))
    latest = sorted(imported, key=lambda game: game.time)[-_RECENT_GAMES:]
    return sorted([*islice(own, _RECENT_GAMES), *latest], key=lambda game: game.time, reverse=True)


def read_openings(game: ListedGame) -> GameOpenings:
    """Return the player's openings that began with a whole bag. A game that cannot be read has none."""
    try:
        replay = game.file.load()
        setup = setup_from(replay.header)
        aim = aim_of(setup)
        rounds = rounds_in(replay) if aim else []
    except GameError:
        return GameOpenings({})
    by_key = {
        f"openers/games/{crc32(game.key.encode()):08x}/{played.number}/{opening.start}": opening
        for played in rounds
        for side in played.sides
        if side.seat == setup.own_seat
        for opening in openings_in(side.placements)
        if sorted(opening.queue[: len(BAG)]) == list(BAG)
    }
    return GameOpenings(by_key, aim is Aim.PIECES)


def find_misses(game: GameOpenings, openers: Sequence[Opener]) -> list[Miss]:
    sides = with_mirrors([each for each in openers if not each.variants[0].board_before])
    found = (miss_in(key, opening, sides, game.is_race) for key, opening in game.by_key.items())
    return [miss for miss in found if miss]


def _bags_if_buildable(opener: Opener) -> int | None:
    """A drawing that was edited in the file may no longer be one that pieces can build."""
    try:
        for path in (path for stage in opener.variants for path in stage.paths()):
            _ = [stage.target for stage in path]
        return bags_for_opener(opener)
    except ValueError:
        return None


class RepertoireSurvey:
    """A repertoire survey keeps the coverage and the misses up to date, for as long as it is updated.

    It remembers each opener's bags and each game's openings, so a change costs little.
    """

    def __init__(
        self, repertoire: Repertoire, archive: Archive, collection: Collection, submit: Submit
    ) -> None:
        self.repertoire, self._submit = repertoire, submit
        self._archive, self._collection = archive, collection
        self.coverage: Coverage | None = None
        self.changes = 0
        """This grows whenever the coverage or the misses change."""
        self._bags: dict[Opener, int | None] = {}
        self._openings: dict[ListedGame, GameOpenings] = {}
        self._misses: list[Miss] = []
        self._surveyed: object = None
        self._task: BackgroundTask[None] | None = None
        collection.refresh()

    @property
    def is_done(self) -> bool:
        return self._task is not None and self._task.done

    @property
    def misses(self) -> list[Miss]:
        """List the misses that are not yet put right: broken openers first, and then the newest."""
        mended = solved(self.repertoire.log.outcomes)
        return sorted(
            (each for each in self._misses if each.key not in mended), key=lambda each: not each.broken
        )

    def refresh(self) -> None:
        """Start again if the openers or the games have changed."""
        surveyed = (
            self.repertoire.available,
            self.repertoire.chosen,
            recent_games(self._archive, self._collection),
        )
        if surveyed != self._surveyed or (self._task and self._task.failure):
            if self._task:
                self._task.cancel()
            self._surveyed, self._misses, self.coverage = surveyed, [], None
            self.changes += 1
            self._task = BackgroundTask(self._steps(*surveyed), self._submit)

    def update(self) -> None:
        listing = self._collection.listing
        self._collection.update()
        if not self._task or listing is not self._collection.listing:
            self.refresh()
        elif not self._task.done:
            self._task.update()

    def _steps(
        self, available: list[Opener], chosen: list[Opener], games: list[ListedGame]
    ) -> TaskSteps[None]:
        for opener in available:
            if opener not in self._bags:
                self._bags[opener] = yield partial(_bags_if_buildable, opener)
        bags = {each.name: self._bags[each] or 0 for each in available}
        self.coverage = Coverage(bags, (each.name for each in chosen))
        self.changes += 1
        buildable = [each for each in chosen if self._bags[each] is not None]
        for game in games:
            if game not in self._openings:
                self._openings[game] = yield partial(read_openings, game)
            if self._openings[game].by_key:
                self._misses += yield partial(find_misses, self._openings[game], buildable)
                self.changes += 1
        self.changes += 1
