"""Opens the scenes that look back at games: Records, the viewer and the review."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from tetris.engine.text.words import tr
from tetris.game.formats.replay import Replay
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.imports.collection import Collection
from tetris.profile.profiles import Profiles
from tetris.profile.reviews.best_races import BestRaces
from tetris.profile.reviews.store import ReviewStore
from tetris.scenes.common.loading import LoadingScene
from tetris.scenes.services.achievement_watcher import AchievementWatcher
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell

if TYPE_CHECKING:
    from tetris.play.playback import Playback
    from tetris.scenes.records.records import RecordsScene
    from tetris.scenes.records.review.opening import ReviewOpener


class RecordsLauncher:
    """A records launcher opens one profile's Records, replays and reviews."""

    def __init__(
        self,
        shell: Shell,
        host: Host,
        profiles: Profiles,
        writer: DiskWriter,
        collection: Collection,
        achievements: AchievementWatcher,
    ) -> None:
        self._shell, self._host, self._writer = shell, host, writer
        self._profiles, self._profile = profiles, profiles.current
        self._collection, self._achievements = collection, achievements
        self.reviews = ReviewStore(self._profile.paths.reviews, writer)
        self.best_races = BestRaces(self._profile.paths, self._profile.archive)

    @cached_property
    def _review_opener(self) -> "ReviewOpener":
        from tetris.scenes.records.review.opening import ReviewOpener

        return ReviewOpener(self._shell, self._profile.settings, self._host, self.reviews, self.best_races)

    def open_records(self) -> "RecordsScene":
        from tetris.profile.reviews.survey import MatchSurvey
        from tetris.scenes.records.records import RecordsScene

        profile, lanes = self._profile, (self._host.submit, self._host.submit_slow)
        scene = RecordsScene(
            self._shell,
            profile.archive,
            self._collection,
            profile.settings,
            profile.training,
            self._achievements,
            partial(MatchSurvey, self.reviews, self._writer, lanes),
            self._profiles.current.name if len(self._profiles.all) > 1 else "",
        )
        self._shell.scenes.push(scene)
        return scene

    def open_imported_games(self) -> None:
        from tetris.scenes.records.records import RecordsScene

        scene = self._shell.scenes.beneath[-1]  # The scene that asks is about to close.
        (scene if isinstance(scene, RecordsScene) else self.open_records()).open_imported()

    def review(self, get_replay: Callable[[], Replay]) -> None:
        self._review_opener.open(get_replay)

    def watch(self, get_replay: Callable[[], Replay], play_on: Callable[["Playback"], None]) -> None:
        """The viewer calls `play_on` when the player takes the game over."""
        steps = self._open_viewer(get_replay, play_on)
        self._shell.scenes.push(LoadingScene(self._shell, tr("Opening the replay"), steps))

    def _open_viewer(
        self, get_replay: Callable[[], Replay], play_on: Callable[["Playback"], None]
    ) -> Iterator[float]:
        from tetris.play.playback import Playback
        from tetris.scenes.records.viewer.moment_tools import MomentTools
        from tetris.scenes.records.viewer.viewer import ViewerScene

        playback = Playback(get_replay())
        yield from playback.prepare_to_watch()
        settings, animations = self._profile.settings, self._profile.paths.animations
        tools = MomentTools(
            self._shell, settings, self._host, playback, animations, self._writer.notice_queue
        )
        viewer = ViewerScene(
            self._shell,
            playback,
            settings["figures"],
            partial(play_on, playback),
            lambda: self._review_opener.open_at(playback),
            tools,
        )
        self._shell.scenes.replace(viewer)
