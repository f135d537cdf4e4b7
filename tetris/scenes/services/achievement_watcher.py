"""Keeps the achievements up to date, and finds those that have just been earned."""

from tetris.profile.games.archive import Archive
from tetris.profile.progress.achievement_catalog import ACHIEVEMENTS, Achievement
from tetris.profile.progress.achievements import AchievementStanding, AchievementTracker
from tetris.training.exercises.progress import Log

GAMES_A_FRAME = 300


class AchievementWatcher:
    """The watcher follows the stored games and the training log. It reads a long past over many frames."""

    def __init__(self, archive: Archive, log: Log) -> None:
        self.standings = [AchievementStanding(each) for each in ACHIEVEMENTS]
        """This list is replaced whenever it may have changed."""
        self.is_started = False
        self._archive, self._log = archive, log
        self._tracker = AchievementTracker(archive.records)
        self._counted: object = None
        """The standings are of this tracker, and of these numbers of games and exercises."""
        self._known: set[Achievement] = set()

    @property
    def is_ready(self) -> bool:
        """Say whether the standings have been worked out at least once."""
        return self._counted is not None

    @property
    def is_reading(self) -> bool:
        return self.is_started and not self._tracker.is_up_to_date

    def update(self) -> list[Achievement]:
        """Read some more games, and return the achievements to announce."""
        if not self.is_started or self._archive.is_loading:
            return []
        if (records := self._archive.records) is not self._tracker.records:
            self._tracker = AchievementTracker(records)
        tracker = self._tracker
        if not tracker.is_up_to_date:
            tracker.catch_up(GAMES_A_FRAME)
        counted = tracker, tracker.games_read, len(self._log.outcomes)
        if counted == self._counted or not tracker.is_up_to_date:
            return []
        self.standings = tracker.standings(self._log.outcomes)
        fresh = [each for each in self.standings if each.is_earned and each.achievement not in self._known]
        news = [each.achievement for each in fresh if self._was_earned_here(each)]
        self._known.update(each.achievement for each in fresh)
        self._counted = counted
        return news

    def _was_earned_here(self, standing: AchievementStanding) -> bool:
        """Old games are no news, whether they were there at the start or were found later."""
        return standing.game.file in self._archive.finished_here if standing.game else self.is_ready
