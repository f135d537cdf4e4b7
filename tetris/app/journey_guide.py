"""Builds the Journey's scenes, and decides which one follows which."""

from collections.abc import Callable
from functools import partial

from tetris.engine.scene import Scene
from tetris.engine.text.words import tr
from tetris.game.modes.setup import Setup
from tetris.game.modes.stage import StageMode
from tetris.game.modes.worlds import STAGE_NAMES, world_of
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Record, Role
from tetris.profile.progress.journey import Journey, is_journey_game, stage_after
from tetris.profile.settings.settings import Settings
from tetris.scenes.learn.stage_lesson import StageLessonScene
from tetris.scenes.play.journey.difficulty import AssistsScene, FirstVisitScene
from tetris.scenes.play.journey.finale import FinaleScene
from tetris.scenes.play.journey.journey_map import JourneyMapScene
from tetris.scenes.play.journey.stage_results import SideStageWonScene, StageLostScene, StageWonScene
from tetris.scenes.play.journey.title_card import TitleCardScene
from tetris.scenes.play.journey.world_complete import WorldCompleteScene
from tetris.scenes.play.play import PlayScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.scenes.settings.credits import CREDITS
from tetris.training.exercises.courses import LessonCourse
from tetris.training.exercises.lessons import lessons_in
from tetris.training.exercises.progress import Log, first_unsolved

_LINES_AS_A_NEWCOMER = 100


class JourneyGuide:
    """The Journey's guide implements the `Guide` that its scenes call."""

    def __init__(
        self,
        shell: Shell,
        host: Host,
        settings: Settings,
        archive: Archive,
        log: Log,
        start: Callable[[Setup], PlayScene],
    ) -> None:
        self._shell, self._scenes, self._host = shell, shell.scenes, host
        self._settings, self._archive, self._log, self._start = settings, archive, log, start

    @property
    def _journey(self) -> Journey:
        return Journey(self._archive.records)

    # The map

    def entrance(self) -> Scene:
        """Return the map or, on the first visit, the question about the difficulty."""
        if not self._is_first_visit():
            return self._map()
        is_new = self._archive.records.totals["lines"] < _LINES_AS_A_NEWCOMER
        return FirstVisitScene(self._shell, self._settings, "easy" if is_new else "normal", self._answered)

    def _is_first_visit(self) -> bool:
        archive, has_chosen = self._archive, self._settings["learned"]["chose_difficulty"]
        modes = [each.mode for each in archive.records.played()] + [each.mode for each in archive.suspended]
        return not (has_chosen or archive.is_loading or any(mode.name in STAGE_NAMES for mode in modes))

    def _answered(self) -> None:
        self._settings.set("learned", "chose_difficulty", True)
        self._scenes.replace(self._map())

    def _map(self) -> JourneyMapScene:
        return JourneyMapScene(self._shell, self._archive, self._settings, self)

    def show_map(self, stage: str) -> None:
        """A stage that was started elsewhere, such as from the command line, has no map beneath it yet."""
        scene = next((each for each in self._scenes.beneath if isinstance(each, JourneyMapScene)), None)
        if scene:
            self._scenes.pop_to(scene)
        else:
            self._scenes.replace(scene := self._map())
        scene.go_to(stage)

    def assists(self) -> Scene:
        return AssistsScene(self._shell, self._settings)

    # Before a stage

    def opening(self, stage: StageMode) -> Scene:
        """A player who skipped the lesson and played the stage is not stopped by the lesson again."""
        is_due = stage.lesson and self._first_step_to_learn(stage) is not None
        if is_due and not self._journey.progress[stage.name].is_played:
            return self.lesson(stage, leads_on=True)
        return self._title_card(stage)

    def _first_step_to_learn(self, stage: StageMode) -> int | None:
        return first_unsolved(self._log.outcomes, lessons_in("lessons")[stage.lesson].keys)

    def lesson(self, stage: StageMode, leads_on: bool) -> Scene:
        course = LessonCourse(
            self._log, lessons_in("lessons")[stage.lesson], self._first_step_to_learn(stage) or 0
        )
        scene = partial(StageLessonScene, self._shell, self._settings, self._host, course, stage.place)
        if leads_on:
            return scene(
                tr("Skip the lesson"),
                lambda: self._scenes.replace(self._title_card(stage)),
                tr("A short lesson first"),
            )
        return scene(tr("Back"), self._scenes.pop)

    def _title_card(self, stage: StageMode) -> Scene:
        return TitleCardScene(self._shell, self, stage, self._journey.progress[stage.name])

    def game(self, stage: StageMode) -> Scene:
        return self._start(Setup.checked(stage, options=self._settings.options_for(stage)))

    # After a stage

    def results(self, played: PlayScene, record: Record, usual: Callable[[], Scene]) -> Scene:
        """Return the scene that follows any game. `usual` builds the results of a game that is no stage."""
        shell, records, mode, won = self._shell, self._archive.records, played.mode, record.closing.won
        if is_journey_game(record) and record.role is Role.PLAYED:
            if won:
                return StageWonScene(shell, self, records, played, record)
            return StageLostScene(shell, self, self._settings, records, played)
        if isinstance(mode, StageMode) and won:
            return SideStageWonScene(shell, mode, played, record, lambda: self._scenes.replace(usual()))
        return usual()

    def after_win(self, stage: StageMode) -> Scene:
        world, following = world_of(stage.name), stage_after(stage.name)
        if following and following.name in world.stages:
            return self.opening(following)
        return WorldCompleteScene(self._shell, self, self._journey, world)

    def finale(self) -> Scene:
        return FinaleScene(
            self._shell, self._archive.records, CREDITS, partial(self.show_map, STAGE_NAMES[-1])
        )
