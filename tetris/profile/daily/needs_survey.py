"""Find out what a player needs from their games, reviews and training. Files are read off the frame."""

from datetime import date
from functools import partial
from pathlib import Path

from tetris.engine.background_task import BackgroundTask, Submit, TaskSteps
from tetris.game.totals import Totals
from tetris.profile.games.archive import Archive
from tetris.profile.imports.collection import Collection
from tetris.profile.listed_games import ListedGame
from tetris.profile.progress.matches import MatchSet, played_matches
from tetris.profile.progress.next_step import common_fault_places, next_step
from tetris.profile.repertoire.repertoire import Repertoire
from tetris.profile.repertoire.survey import find_misses, read_openings, recent_games
from tetris.profile.reviews.survey import Summaries, read_summaries
from tetris.training.daily.choosing import PlayerNeeds
from tetris.training.exercises.progress import solved
from tetris.training.puzzles.history import PuzzleHistory
from tetris.training.repertoire.misses import Miss

_GAMES_FOR_OPENERS, _MATCHES_FOR_PACE = 5, 10
_MOST_SECONDS = 3.0


class NeedsSurvey:
    """A needs survey reads what it can within a few seconds, so that the player never waits for long."""

    def __init__(
        self,
        archive: Archive,
        collection: Collection,
        repertoire: Repertoire,
        puzzles: PuzzleHistory,
        reviews: Path,
        submit: Submit,
    ) -> None:
        self._archive, self._collection, self._reviews, self._submit = archive, collection, reviews, submit
        self.repertoire, self._puzzles = repertoire, puzzles
        self._summaries, self._broken = Summaries(), list[str]()
        self._task: BackgroundTask[None] | None = None
        self._seconds: float | None = None

    def update(self, seconds: float, today: date) -> PlayerNeeds | None:
        """Return the needs once they are known. The next call starts a new survey."""
        if self._seconds is None:
            self._collection.refresh()
        self._seconds = (self._seconds or 0) + seconds
        self._collection.update()
        if not self._task and not self._archive.is_loading and not self._collection.is_loading:
            self._task = BackgroundTask(self._read_games(), self._submit)
        if self._task:
            self._task.update()
        if not (self._task and self._task.done) and self._seconds < _MOST_SECONDS:
            return None
        if self._task:
            self._task.cancel()
        self._task, self._seconds = None, None
        return self._needs(today)

    def recent_totals(self) -> Totals:
        return MatchSet(played_matches(self._archive, self._collection), {}).latest(_MATCHES_FOR_PACE).totals

    def _read_games(self) -> TaskSteps[None]:
        self._broken = []
        games = recent_games(self._archive, self._collection)
        if games:
            self._summaries = yield partial(read_summaries, self._reviews)
        for game in games[:_GAMES_FOR_OPENERS]:
            openings = yield partial(read_openings, game)
            misses: list[Miss] = yield partial(find_misses, openings, self.repertoire.chosen)
            self._broken += [
                miss.broken for miss in misses if miss.broken and not self._is_mended(miss, game)
            ]

    def _is_mended(self, miss: Miss, game: ListedGame) -> bool:
        """Return whether the player has since built that bag, or built that opener on a later day."""
        outcomes, day = self.repertoire.log.outcomes, game.time.date()
        later = solved([each for each in outcomes if each.day and each.day > day])
        keys = {each.key for each in self.repertoire.chosen if each.name == miss.broken}
        return miss.key in solved(outcomes) or bool(keys & later)

    def _needs(self, today: date) -> PlayerNeeds:
        records, summaries = self._archive.records, self._summaries
        matches = played_matches(self._archive, self._collection)
        costs, _ = MatchSet(matches, summaries.by_key).habits()
        return PlayerNeeds(
            self.repertoire.log.outcomes,
            self._puzzles,
            records.totals["pieces"],
            next_step(records).lesson,
            self.repertoire.needs(today),
            self._broken,
            [cost.habit for cost in costs],
            common_fault_places(records),
            any(each.is_imported for each in matches),
        )
