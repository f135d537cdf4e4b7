"""Opens Learn."""

from tetris.profile.daily.daily_training import DailyTraining
from tetris.profile.daily.needs_survey import NeedsSurvey
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.imports.collection import Collection
from tetris.profile.profile import Profile
from tetris.profile.repertoire.repertoire import Repertoire
from tetris.profile.repertoire.survey import RepertoireSurvey
from tetris.scenes.learn.learn import LearnScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.puzzles.supply import PuzzleSupply


class LearnLauncher:
    """A Learn launcher holds one profile's repertoire and daily training, and opens Learn on them."""

    def __init__(
        self,
        shell: Shell,
        host: Host,
        profile: Profile,
        writer: DiskWriter,
        collection: Collection,
        puzzles: PuzzleSupply,
    ) -> None:
        self._shell, self._host, self._profile, self._puzzles = shell, host, profile, puzzles
        archive, paths = profile.archive, profile.paths
        repertoire = Repertoire(paths.repertoire, writer, profile.training)
        self.openers = RepertoireSurvey(repertoire, archive, collection, host.submit_slow)
        needs = NeedsSurvey(
            archive, collection, repertoire, puzzles.history, paths.reviews, host.submit_urgent
        )
        self.daily = DailyTraining(profile, writer, needs)

    def open(self) -> None:
        settings, log = self._profile.settings, self._profile.training
        scene = LearnScene(self._shell, settings, self._host, log, self.openers, self._puzzles, self.daily)
        self._shell.scenes.push(scene)
