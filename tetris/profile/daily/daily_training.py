"""One player's plan for today: choosing it once, and counting what they do of it."""

from collections.abc import Iterable

from tetris.game.modes.mode import Mode
from tetris.game.totals import Totals
from tetris.profile.daily.needs_survey import NeedsSurvey
from tetris.profile.daily.plan_file import PlanFile
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.profile import Profile
from tetris.profile.progress import streaks
from tetris.training.daily.activities import Activities, Activity
from tetris.training.daily.choosing import choose_plan
from tetris.training.daily.plan import DailyPlan, PlanPart
from tetris.training.habits.drills import GameDrill
from tetris.training.repertoire.drills import DrillOptions

_GAMES_TO_SEARCH = 50


class DailyTraining:
    """Daily training chooses a plan when it is first needed each day, and keeps its progress on disk."""

    def __init__(self, profile: Profile, writer: DiskWriter, survey: NeedsSurvey) -> None:
        self._file, self._survey = PlanFile(profile.paths.suggestion, writer), survey
        self._archive, self._settings, self.log = profile.archive, profile.settings, profile.training
        self._running: PlanPart | None = None
        self._results_counted = 0

    @property
    def plan(self) -> DailyPlan | None:
        """Return None while today's plan is being chosen."""
        plan = self._file.plan
        return plan if plan and plan.parts and plan.day == streaks.today() else None

    def update(self, seconds: float) -> None:
        today = streaks.today()
        if not self.plan and (needs := self._survey.update(seconds, today)):
            self._running = None
            self._file.keep(choose_plan(needs, today, self._file.plan))

    def activities(self) -> list[tuple[PlanPart, Activity]]:
        """Describe today's parts. One whose subject no longer exists leaves the plan."""
        if not (plan := self.plan):
            return []
        maker = self._activities(Totals())
        found = [(part, activity) for part in plan.parts if (activity := maker.of(part))]
        plan.parts = [part for part, _ in found]
        for part, activity in found:
            if isinstance(activity.content, GameDrill):
                self._set_done(part, self._games_today(activity.content.mode))
        return found

    def start(self, part: PlanPart) -> Activity:
        """Return what is left of a part that `activities` has listed, and count results until `stop`."""
        activity = self._activities(self._survey.recent_totals()).of(part)
        assert activity
        self._running = None if isinstance(activity.content, GameDrill) else part
        self._results_counted = len(self.log.outcomes)
        return activity

    def count_progress(self) -> None:
        """Credit the training log's new results to the part that is being played."""
        if part := self._running:
            self._set_done(part, part.done + len(self.log.outcomes) - self._results_counted)
            self._results_counted = len(self.log.outcomes)

    def stop(self) -> None:
        self.count_progress()
        self._running = None

    def finish(self, part: PlanPart) -> None:
        """Count a part as done, because it has been played to its end."""
        self._set_done(part, part.count)

    def set_skipped(self, parts: Iterable[PlanPart], skipped: bool) -> None:
        for part in parts:
            part.skipped = skipped
        if self._file.plan:
            self._file.keep(self._file.plan)

    def _set_done(self, part: PlanPart, done: int) -> None:
        if self._file.plan and part.done < min(done, part.count):
            part.done = min(done, part.count)
            self._file.keep(self._file.plan)

    def _activities(self, totals: Totals) -> Activities:
        openers = {each.name: each for each in self._survey.repertoire.available}
        return Activities(self.log, openers, DrillOptions.of(self._settings["openers"]), totals)

    def _games_today(self, mode: Mode) -> int:
        games, today = self._archive.records.latest(_GAMES_TO_SEARCH), streaks.today()
        return sum(
            game.table.mode is mode and not game.is_short_try and game.local_time.date() == today
            for game in games
        )
