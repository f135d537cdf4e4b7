"""Which achievements the player has earned. Like medals, they are worked out from the stored games."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tetris.profile.games.record import Record, Table
from tetris.profile.games.records import Records
from tetris.profile.progress.achievement_catalog import (
    ACHIEVEMENTS,
    Achievement,
    GameAchievement,
    TrainingAchievement,
)
from tetris.profile.progress.achievement_rules import Counter
from tetris.training.exercises.progress import TrainingResult, solved


class AchievementStanding(NamedTuple):
    """A standing says how near the player is to one achievement."""

    achievement: Achievement
    progress: int = 0
    """This never passes the target."""
    game: Record | None = None
    """This game earned it. One that was earned under Learn has no game, and so no date."""

    @property
    def is_earned(self) -> bool:
        return self.progress >= self.achievement.target

    @property
    def share(self) -> float:
        return self.progress / self.achievement.target


@dataclass(slots=True)
class _AchievementCount:
    """A count follows one achievement through the games."""

    achievement: GameAchievement
    counter: Counter
    best: int = 0
    game: Record | None = None


class AchievementTracker:
    """A tracker reads each of the player's results once, oldest first, and notes what it earned."""

    def __init__(self, records: Records) -> None:
        self.records = records
        self.games_read = 0
        self._unread: list[Record] = []
        """The oldest is last."""
        self._counts: dict[Achievement, _AchievementCount] = {
            each: _AchievementCount(each, each.new_counter())
            for each in ACHIEVEMENTS
            if isinstance(each, GameAchievement)
        }
        self._open: dict[Table, list[_AchievementCount]] = {}
        """These are the achievements that each table's games can still earn."""

    @property
    def is_up_to_date(self) -> bool:
        return self.games_read == len(self.records.results)

    def catch_up(self, most: int = sys.maxsize) -> None:
        """Read the games that have been added, or only so many of them."""
        if not self._unread:
            self._unread = self.records.latest(len(self.records.results) - self.games_read)
        for _ in range(min(most, len(self._unread))):
            self._read(self._unread.pop())

    def _read(self, game: Record) -> None:
        self.games_read += 1
        if game.kept and not game.statistics and not game.closing.ranked:
            return  # Its replay has not been run yet, or does not bear out its result.
        if game.has_chosen_pace:
            return
        counts = self._open.get(game.table)
        if counts is None:
            counts = self._open[game.table] = [
                each
                for each in self._counts.values()
                if not each.game and each.achievement.applies_to(game.table)
            ]
        for count in counts:
            if (figure := count.counter(game)) > count.best:
                count.best = min(int(figure), count.achievement.target)
                if count.best == count.achievement.target:
                    count.game = game
                    self._open.clear()

    def standings(self, training: Sequence[TrainingResult]) -> list[AchievementStanding]:
        """List every achievement, by the games that have been read and by the training log."""
        done = solved(training)
        return [
            AchievementStanding(each, min(each.count(done), each.target))
            if isinstance(each, TrainingAchievement)
            else AchievementStanding(each, self._counts[each].best, self._counts[each].game)
            for each in ACHIEVEMENTS
        ]


def achievement_standings(
    records: Records, training: Sequence[TrainingResult] = ()
) -> list[AchievementStanding]:
    """Work out every standing at once. With many games, this is too slow for a frame."""
    tracker = AchievementTracker(records)
    tracker.catch_up()
    return tracker.standings(training)
