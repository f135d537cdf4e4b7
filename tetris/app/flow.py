"""How scenes are built, each with what it needs, and how they lead to one another."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tetris.app.launcher import Launcher
from tetris.app.rooms import Rooms
from tetris.app.services.host import Host
from tetris.app.services.shell import Shell
from tetris.engine.words import tr
from tetris.formats.replay import Replay
from tetris.modes.catalog import find_mode
from tetris.modes.daily import Daily
from tetris.modes.files.definition import Definition
from tetris.modes.files.draft import BLANK, Draft, kept_in
from tetris.modes.files.reading import is_mode_file
from tetris.modes.mode import Mode, Options
from tetris.modes.opponents import OPPONENTS
from tetris.modes.setup import Setup
from tetris.play.playback import Playback
from tetris.progress import streaks
from tetris.progress.ladder import next_rung
from tetris.scenes.common.loading import LoadingScreen
from tetris.scenes.custom.custom_game import CustomGameScreen
from tetris.scenes.learn.exercise import ExerciseScene
from tetris.scenes.learn.learn import LearnScreen
from tetris.scenes.menus.help import HelpScreen
from tetris.scenes.menus.mode_choice import ModeChoiceScreen
from tetris.scenes.menus.title import TitleScreen
from tetris.scenes.menus.unsaved import UnsavedScreen
from tetris.scenes.play.play import Advice, PlayScene
from tetris.scenes.play.results import ResultsScreen
from tetris.scenes.progress.progress import ProgressScreen
from tetris.scenes.progress.today import TodayScreen, copy_result
from tetris.scenes.replays.games import GamesScreen
from tetris.scenes.replays.moment_tools import MomentTools
from tetris.scenes.replays.viewer import ViewerScreen
from tetris.scenes.settings.settings import SettingsScreen
from tetris.storage.disk_writer import DiskWriter
from tetris.storage.games.archive import Archive
from tetris.storage.games.replay_files import load_replay
from tetris.storage.kept_text import KeptText
from tetris.storage.mode_library import ModeLibrary
from tetris.storage.paths import Paths
from tetris.storage.settings.settings import Settings
from tetris.storage.training_log import TrainingLog
from tetris.training.exercises.courses import Course
from tetris.training.review.review import can_review


class Flow:
    """The `Navigator` of the real program."""

    def __init__(
        self,
        make_shell: Callable[["Flow"], Shell],
        host: Host,
        paths: Paths,
        settings: Settings,
        archive: Archive,
        writer: DiskWriter,
    ) -> None:
        self._shell = make_shell(self)
        self._scenes = self._shell.scenes
        self._host, self._paths, self._settings, self._archive = host, paths, settings, archive
        self._library = ModeLibrary(paths.modes)
        self._draft_file = KeptText(paths.custom_game, writer)
        self._draft: Draft | None = None
        self._training = TrainingLog(paths.training, writer)
        self._mailbox = writer.mailbox
        self.rooms = Rooms(self._shell, host, settings, archive)
        self._launcher = Launcher(self._shell, host, settings, archive, self._results)

    # Menus

    def title(self) -> None:
        self._scenes.push(TitleScreen(self._shell, self._archive, self._settings, self._training))

    def mode_choice(self) -> None:
        self._scenes.push(
            ModeChoiceScreen(self._shell, self._archive, self._settings, self._library, self._paths.shapes)
        )

    def custom_game(self, own: Definition | None = None, page: str = "") -> None:
        draft = self._draft = self._draft or Draft(kept_in(self._draft_file.read()))
        if own:
            if draft.own not in (BLANK, own):
                self._shell.notices.flash(
                    tr("Undo brings back your earlier draft, {name}.", name=draft.values["name"])
                )
            draft.become(own)
            self._draft_file.keep(draft.text)
        screen = CustomGameScreen(
            self._shell,
            self._settings,
            self._host,
            self._library,
            self._paths.shapes,
            draft,
            self._draft_file.keep,
        )
        if page:
            screen.open_page(page)
        self._scenes.push(screen)

    def learn(self) -> None:
        self._scenes.push(LearnScreen(self._shell, self._archive, self._settings, self._host, self._training))

    def train(self, course: Course) -> None:
        self._scenes.push(ExerciseScene(self._shell, self._settings, self._host, course))

    def help(self, mode: Mode) -> None:
        self._scenes.push(
            HelpScreen(
                self._shell,
                Setup.checked(mode, 0, self._workable_options(mode)),
                not self._settings["accessibility"]["reduced_motion"],
            )
        )

    def _workable_options(self, mode: Mode) -> Options:
        """Two options of a player's mode may not work together."""
        try:
            return Setup.checked(mode, 0, self._settings.options_for(mode)).options
        except ValueError:
            return self._settings.handling_for(mode)

    def settings(self) -> None:
        self._scenes.push(SettingsScreen(self._shell, self._settings))

    def progress(self) -> None:
        self._scenes.push(ProgressScreen(self._shell, self._archive, self._settings, self._training))

    def together(self) -> None:
        self.rooms.offer()

    def today(self) -> None:
        self._scenes.push(TodayScreen(self._shell, self._archive, self._host))

    def replays(self) -> None:
        self._scenes.push(GamesScreen(self._shell, self._archive))

    def unsaved(self, writer: DiskWriter) -> None:
        self.title()
        self._scenes.push(UnsavedScreen(self._shell, writer, self._paths))

    # Playing

    def play(self, setup: Setup, keep_seed: bool = False) -> PlayScene:
        """With `keep_seed`, a restart deals the same pieces again, and no try is ranked."""
        scene = self._launcher.with_chosen_seed(setup) if keep_seed else self._launcher.fresh(setup)
        self._scenes.push(scene)
        return scene

    def open_file(self, path: Path) -> None:
        """A mode is played, and anything else is taken for a replay."""
        if not is_mode_file(path.name):
            self.watch_file(path)
            return
        try:
            mode = find_mode(path)
        except ValueError as error:
            self._shell.notices.add(str(error))
        else:
            self.play(Setup.checked(mode, options=self._workable_options(mode)))

    def continue_game(self, path: Path) -> None:
        self._launcher.continue_game(path)

    def play_todays_game(self) -> None:
        self._scenes.push(self._launcher.daily(Daily(streaks.today())))

    def challenge(self, strength: int) -> None:
        self._scenes.push(self._launcher.challenge(strength))

    def _results(self, played: PlayScene) -> None:
        recording, launcher, scenes = played.recording, self._launcher, self._scenes
        record = self._archive.finish(recording, played.game)
        links: dict[str, Callable[[], None]] = {}
        if record.day:
            links[tr("Copy the result")] = partial(
                copy_result, self._shell, self._host, self._archive, record.day
            )
        if rung := next_rung(self._archive.records, record):
            label = tr("Next: {opponent}", opponent=OPPONENTS[rung])
            links[label] = lambda: scenes.replace(launcher.challenge(rung))
        if not played.race and not record.day and self._archive.records.best(record.table):
            links[tr("Race your best")] = lambda: scenes.replace(launcher.against_best(played.session.setup))
        links[tr("Watch replay")] = partial(self.watch, lambda: recording.replay)
        if can_review(played.session.setup):
            links[tr("Review")] = partial(self.watch, lambda: recording.replay, review=True)
        scenes.replace(ResultsScreen(self._shell, self._archive, played, links))

    # Watching

    def watch_file(self, path: Path) -> None:
        self.watch(partial(load_replay, path))

    def watch(self, get_replay: Callable[[], Replay], review: bool = False) -> None:
        self._scenes.push(
            LoadingScreen(self._shell, tr("Opening the replay"), self._open_viewer(get_replay, review))
        )

    def race(self, replay: Replay) -> None:
        self._scenes.push(self._launcher.against(replay))

    def _open_viewer(self, get_replay: Callable[[], Replay], review: bool) -> Iterator[float]:
        playback = Playback(get_replay())
        yield from playback.prepare()

        def take_over(advice: Advice | None) -> None:
            self._scenes.push(self._launcher.take_over(playback, advice))

        tools = MomentTools(
            self._shell, self._settings, self._host, playback, self._paths.animations, self._mailbox
        )
        viewer = ViewerScreen(
            self._shell, playback, self._host.submit, self._settings["figures"], take_over, tools
        )
        if review:
            viewer.review_on()
        self._scenes.replace(viewer)
