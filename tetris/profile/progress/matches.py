"""The player's matches, whether they were played here or imported, and the figures over them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from tetris.engine.game import Ending
from tetris.engine.text.words import tr
from tetris.game.modes.battle import BOSS, GAME, PARTY, RACE, BattleMode
from tetris.game.modes.versus import MatchMode
from tetris.game.totals import Totals
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.imports.collection import Collection
from tetris.profile.listed_games import GameFile, own_imports
from tetris.profile.progress.trends import FEWEST_PIECES
from tetris.training.habits.habits import HabitCost, ReviewSummary, costliest_habits, mean_accuracy

_MATCHES_FOR_HABITS = 100


class PlayedMatch(NamedTuple):
    """A played match holds the player's side of one match, as far as it is known without a review."""

    key: str
    time: datetime
    totals: Totals
    won: bool
    file: GameFile | None
    """This is None if the replay no longer exists."""

    @property
    def is_imported(self) -> bool:
        return self.file is not None and self.file.imported_as is not None


def played_matches(archive: Archive, collection: Collection) -> list[PlayedMatch]:
    """List the player's matches, oldest first. This reads no file."""
    found = [*_own_matches(archive), *_imported_matches(collection)]
    return sorted((each for each in found if each.totals.pieces >= FEWEST_PIECES), key=lambda each: each.time)


def _has_matches(table: Table) -> bool:
    mode = table.mode
    return isinstance(mode, MatchMode) or (isinstance(mode, BattleMode) and table.option(GAME) != RACE)


def _own_matches(archive: Archive) -> Iterator[PlayedMatch]:
    records = archive.records
    for table in filter(_has_matches, records.played()):
        for game in records.games_in(table):
            if game.statistics and not (game.opponent or "").startswith((PARTY, BOSS)):
                file = GameFile(archive.replay_path(game.file)) if game.kept else None
                yield PlayedMatch(
                    game.game_key, game.local_time, game.totals, game.ending is Ending.WON, file
                )


def _imported_matches(collection: Collection) -> Iterator[PlayedMatch]:
    for (key, time, file), entry, own in own_imports(collection):
        if entry.is_match:
            yield PlayedMatch(key, time, own.totals, own.wins > entry.rival_of(own).wins, file)


class MatchSet:
    """A match set holds some matches, oldest first, with the summaries of those that are reviewed."""

    def __init__(self, matches: Sequence[PlayedMatch], summaries: Mapping[str, ReviewSummary | None]) -> None:
        self.matches, self._by_key = matches, summaries
        self.summaries = [summary for each in matches if (summary := summaries.get(each.key))]
        self.totals = Totals.sum([each.totals for each in matches])

    def latest(self, count: int) -> "MatchSet":
        return MatchSet(self.matches[-count:], self._by_key)

    def series(self, figure: "MatchFigure") -> list[tuple[datetime, float]]:
        """Measure each match that has the figure."""
        values = ((each.time, figure.measure(MatchSet([each], self._by_key))) for each in self.matches)
        return [(time, value) for time, value in values if value is not None]

    def habits(self) -> tuple[list[HabitCost], int]:
        """Return the costliest habits in the latest reviewed matches, and the rounds that those had."""
        latest = self.summaries[-_MATCHES_FOR_HABITS:]
        return costliest_habits(latest), sum(each.rounds for each in latest)


class MatchFigure(NamedTuple):
    """A match figure is measured in the same way over one match or many."""

    title: str
    decimals: int
    measure: Callable[[MatchSet], float | None]


def _won_in_100(games: MatchSet) -> float | None:
    return 100 * sum(each.won for each in games.matches) / len(games.matches) if games.matches else None


ACCURACY = MatchFigure(tr("Accuracy"), 1, lambda games: mean_accuracy(games.summaries))
PACE = MatchFigure(tr("Pieces a second"), 2, lambda games: games.totals.pieces_a_second)
ATTACK = MatchFigure(tr("Attack a minute"), 1, lambda games: games.totals.attack_a_minute)
DIGGING = MatchFigure(tr("Rows dug a minute"), 1, lambda games: games.totals.garbage_a_minute)
MAIN_FIGURES = (ACCURACY, PACE, ATTACK, DIGGING)
MATCH_FIGURES = (
    *MAIN_FIGURES,
    MatchFigure(tr("Attack a piece"), 2, lambda games: games.totals.attack_a_piece),
    MatchFigure(tr("Keys a piece"), 2, lambda games: games.totals.keys_a_piece or None),
    MatchFigure(tr("Matches won in 100"), 0, _won_in_100),
)
