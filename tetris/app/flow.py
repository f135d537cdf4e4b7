"""How scenes are built, each with what it needs, and how they lead to one another."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tetris.app.services.host import Host
from tetris.app.services.shell import Shell
from tetris.engine.commands import Pause
from tetris.engine.errors import GameError
from tetris.formats.replay import RULES_VERSION, Press, Replay
from tetris.modes.catalog import find_mode
from tetris.modes.files.definition import Definition
from tetris.modes.files.draft import BLANK, Draft, kept_in
from tetris.modes.files.reading import is_mode_file
from tetris.modes.game import Game
from tetris.modes.mode import Layout, Mode, Options
from tetris.modes.setup import Setup, fresh_seed
from tetris.play.header import header_for
from tetris.play.playback import Playback
from tetris.play.session import Session
from tetris.scenes.common.loading import LoadingScreen
from tetris.scenes.custom.custom_game import CustomGameScreen
from tetris.scenes.learn.exercise import ExerciseScene
from tetris.scenes.learn.learn import LearnScreen
from tetris.scenes.menus.help import HelpScreen
from tetris.scenes.menus.mode_choice import ModeChoiceScreen
from tetris.scenes.menus.scores import ScoresScreen
from tetris.scenes.menus.title import TitleScreen
from tetris.scenes.menus.unsaved import UnsavedScreen
from tetris.scenes.play.play import Advice, PlayScene, Sitting
from tetris.scenes.play.results import ResultsScreen
from tetris.scenes.play.seats import Seats
from tetris.scenes.practice.practice import PracticeScene
from tetris.scenes.replays.games import GamesScreen
from tetris.scenes.replays.moment_tools import MomentTools
from tetris.scenes.replays.viewer import ViewerScreen
from tetris.scenes.settings.settings import SettingsScreen
from tetris.storage.disk_writer import DiskWriter
from tetris.storage.games.archive import Archive
from tetris.storage.games.recording import Recording
from tetris.storage.games.records import Table
from tetris.storage.games.replay_files import load_replay
from tetris.storage.kept_text import KeptText
from tetris.storage.mode_library import ModeLibrary
from tetris.storage.paths import Paths
from tetris.storage.settings.settings import Settings
from tetris.storage.training_log import TrainingLog
from tetris.training.exercises.courses import Course
from tetris.training.review.review import can_review

Again = Callable[[], PlayScene]
"""Makes the scene that a restart leads to."""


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
                self._shell.notices.flash(f"Undo brings back your earlier draft, {draft.values['name']}.")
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

    def scores(self) -> None:
        mode = self._settings.last_mode
        self._scenes.push(
            ScoresScreen(self._shell, self._archive, Table.of(mode, self._settings.options_for(mode)))
        )

    def replays(self) -> None:
        self._scenes.push(GamesScreen(self._shell, self._archive))

    def unsaved(self, writer: DiskWriter) -> None:
        self.title()
        self._scenes.push(UnsavedScreen(self._shell, writer, self._paths))

    # Playing

    def play(self, setup: Setup, keep_seed: bool = False) -> PlayScene:
        """With `keep_seed`, a restart deals the same pieces again."""
        scene = self._new_game(setup, keep_seed)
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
        """Run a suspended game up to where it stopped, and offer it paused."""
        self._scenes.push(LoadingScreen(self._shell, "Catching up", self._catch_up(path)))

    def _catch_up(self, path: Path) -> Iterator[float]:
        recording = self._archive.resume(path)
        playback = None
        try:
            playback = Playback(recording.replay, thorough=False)
            yield from playback.prepare()
        except GeneratorExit:  # The player gave up waiting.
            self._archive.suspend(recording)
            raise
        except GameError as error:
            self._archive.suspend(recording)
            self._archive.give_up_on(path)
            if not playback or not playback.last_sound_tick:
                raise GameError(f"{path.name}: {error}") from None
            self._shell.notices.add(f"{path.name}: {error}. You can go on from shortly before, unranked.")
            playback.seek(playback.last_sound_tick)
            scene = self._take_over(playback)
        else:
            scene = self._go_on_from(playback, recording, partial(self._play_again, playback.setup))
        self._scenes.replace(scene)
        scene.pause()

    def _new_game(self, setup: Setup, keep_seed: bool) -> PlayScene:
        recording = self._archive.begin(header_for(setup, rankable=True))
        return self._play_scene(setup, setup.start(), recording, partial(self._play_again, setup, keep_seed))

    def _play_again(self, setup: Setup, keep_seed: bool = False) -> PlayScene:
        seed = setup.seed if keep_seed else fresh_seed()
        options = {**setup.options, **self._settings.handling_for(setup.mode)}
        return self._new_game(
            replace(setup, seed=seed, options=options, rules_version=RULES_VERSION), keep_seed
        )

    def _take_over(self, playback: Playback, advice: Advice | None = None) -> PlayScene:
        """A new game from where the playback stands. Restarting it comes back to the same moment."""
        recording = self._archive.begin(playback.replay.header | {"rankable": False}, playback.lines_so_far())
        scene = self._go_on_from(playback, recording, again=partial(self._take_over, playback, advice))
        scene.advice = advice
        return scene

    def _go_on_from(self, playback: Playback, recording: Recording, again: Again) -> PlayScene:
        scene = self._play_scene(playback.setup, playback.game.copy(), recording, again)
        still_down = sorted(playback.held, key=str)
        if still_down:
            scene.session.perform([Pause(), *(Press(False, player, button) for player, button in still_down)])
        return scene

    def _play_scene(self, setup: Setup, game: Game, recording: Recording, again: Again) -> PlayScene:
        seats = Seats(self._shell.keys, self._settings, self._host.submit, setup, game)
        session = Session(setup, game, seats.controllers, recording)
        sitting = Sitting(session, seats, recording, partial(self._restart, again), self._results)
        if setup.mode.layout is Layout.WELL_WITH_TOOLS:
            return PracticeScene(self._shell, self._archive, self._settings, sitting, self._host)
        return PlayScene(self._shell, self._archive, self._settings, sitting)

    def _restart(self, again: Again, earlier: PlayScene) -> None:
        scene = again()
        scene.carry_over(earlier)
        self._scenes.replace(scene)

    def _results(self, played: PlayScene) -> None:
        recording = played.recording
        self._archive.finish(recording, played.game)
        links = {"Watch replay": partial(self.watch, lambda: recording.replay)}
        if can_review(played.session.setup):
            links["Review"] = partial(self.watch, lambda: recording.replay, review=True)
        self._scenes.replace(ResultsScreen(self._shell, self._archive, played, links))

    # Watching

    def watch_file(self, path: Path) -> None:
        self.watch(partial(load_replay, path))

    def watch(self, get_replay: Callable[[], Replay], review: bool = False) -> None:
        self._scenes.push(
            LoadingScreen(self._shell, "Opening the replay", self._open_viewer(get_replay, review))
        )

    def _open_viewer(self, get_replay: Callable[[], Replay], review: bool) -> Iterator[float]:
        playback = Playback(get_replay())
        yield from playback.prepare()

        def take_over(advice: Advice | None) -> None:
            self._scenes.push(self._take_over(playback, advice))

        tools = MomentTools(
            self._shell, self._settings, self._host, playback, self._paths.animations, self._mailbox
        )
        viewer = ViewerScreen(
            self._shell, playback, self._host.submit, self._settings["figures"], take_over, tools
        )
        if review:
            viewer.review_on()
        self._scenes.replace(viewer)
