"""The way into the review scene."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.game.formats.replay import Replay
from tetris.game.modes.battle import PARTY
from tetris.game.modes.setup import Setup
from tetris.play.playback import Playback
from tetris.profile.reviews.best_races import BestRaces
from tetris.profile.reviews.store import ReviewStore
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.loading import LoadingScene
from tetris.scenes.records.review.analysis.opening import open_analysis
from tetris.scenes.records.review.review import ReviewScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.review.aims import Aim, aim_of


def _why_not_reviewable(setup: Setup) -> str:
    if setup.opponent == PARTY:
        return tr("A party cannot be reviewed, since each of its rounds has other rules.")
    return tr("This game cannot be reviewed, since the engine does not know its rules.")


@dataclass
class ReviewOpener:
    """A review opener starts the review of a game and shows it, or says why it cannot."""

    shell: Shell
    settings: Settings
    host: Host
    reviews: ReviewStore
    best_races: BestRaces

    def open_at(self, playback: Playback) -> None:
        """Open the review at the playback's moment. The review then moves that playback."""
        if aim := aim_of(playback.setup):
            self.shell.scenes.push(self._scene(playback, aim))
        else:
            self.shell.notices.flash(_why_not_reviewable(playback.setup))

    def open(self, get_replay: Callable[[], Replay]) -> None:
        self.shell.scenes.push(LoadingScene(self.shell, tr("Opening the replay"), self._load(get_replay)))

    def _load(self, get_replay: Callable[[], Replay]) -> Iterator[float]:
        playback = Playback(get_replay())
        if not (aim := aim_of(playback.setup)):
            raise GameError(_why_not_reviewable(playback.setup))
        yield from playback.prepare_to_watch()
        playback.seek(0)
        self.shell.scenes.replace(self._scene(playback, aim))

    def _scene(self, playback: Playback, aim: Aim) -> ReviewScene:
        replay, host = playback.replay, self.host
        # The first lane has the normal priority, so that results come even on a busy computer.
        review = self.reviews.review(replay, aim, [host.submit_urgent, host.submit])
        best_race = self.best_races.other_than(replay, host.submit) if aim is Aim.PIECES else None
        analyse = partial(open_analysis, self.shell, self.settings, host, replay)
        return ReviewScene(self.shell, playback, review, analyse, best_race)
