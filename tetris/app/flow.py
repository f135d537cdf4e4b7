"""Builds each scene with what it needs, and leads from one scene to the next.

A scene is imported when it is first opened, so that the title screen does not wait for the whole program.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from tetris.engine.scene import Scene
from tetris.engine.text.words import tr
from tetris.game.formats.replay import Replay
from tetris.game.modes.catalog import MODES, find_mode
from tetris.game.modes.daily import Daily
from tetris.game.modes.files.definition import Definition
from tetris.game.modes.files.reading import is_mode_file
from tetris.game.modes.mode import Mode, Options
from tetris.game.modes.setup import Setup
from tetris.game.modes.versus import opponent_options
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.games.replay_files import load_replay
from tetris.profile.mode_library import ModeLibrary
from tetris.profile.player_name import player_name
from tetris.profile.profiles import Profiles
from tetris.profile.progress import streaks
from tetris.scenes.services.achievement_watcher import AchievementWatcher
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.scenes.title.title import TitleScene

if TYPE_CHECKING:
    from tetris.app.custom_games import CustomGameLauncher
    from tetris.app.importer import Importer
    from tetris.app.launcher import Launcher
    from tetris.app.learning import LearnLauncher
    from tetris.app.lobbies import LobbyLauncher
    from tetris.app.puzzles import PuzzleLauncher
    from tetris.app.records import RecordsLauncher
    from tetris.app.rooms import RoomLauncher
    from tetris.game.modes.battle_rounds import RoundGame
    from tetris.profile.imports.collection import Collection
    from tetris.scenes.play.picker.mode_setup import LastModifiers, ModeSetup
    from tetris.scenes.services.local_player import LocalPlayer
    from tetris.training.exercises.courses import Course
    from tetris.training.puzzles.request import PuzzleRequest


class Flow:
    """The flow opens each scene on request. It implements the `Navigator` that scenes call."""

    def __init__(
        self,
        make_shell: Callable[["Flow"], Shell],
        host: Host,
        profiles: Profiles,
        writer: DiskWriter,
    ) -> None:
        """A flow serves the profile that is playing now. The app makes another when that changes."""
        self.profiles, profile = profiles, profiles.current
        paths, settings, archive = profile.paths, profile.settings, profile.archive
        self._shell = make_shell(self)
        self._scenes = self._shell.scenes
        self._host, self._paths, self._settings, self._archive = host, paths, settings, archive
        self._library = ModeLibrary(paths.modes)
        self._last_modifiers: LastModifiers = {}
        self._training = profile.training
        self.achievements = AchievementWatcher(archive, self._training)
        self._writer = writer

    @cached_property
    def rooms(self) -> "RoomLauncher":
        from tetris.app.rooms import RoomLauncher

        return RoomLauncher(self._shell, self._host, self.profiles.current)

    @cached_property
    def _lobbies(self) -> "LobbyLauncher":
        from tetris.app.lobbies import LobbyLauncher

        return LobbyLauncher(self._shell, self.profiles, self._library, self._mode_setup)

    @cached_property
    def _launcher(self) -> "Launcher":
        from tetris.app.launcher import Launcher

        return Launcher(self._shell, self._host, self.profiles)

    @cached_property
    def _custom_games(self) -> "CustomGameLauncher":
        from tetris.app.custom_games import CustomGameLauncher

        return CustomGameLauncher(self._shell, self._host, self.profiles.current, self._writer, self._library)

    @cached_property
    def collection(self) -> "Collection":
        from tetris.profile.imports.collection import Collection

        return Collection(self._paths, self._writer, self._host.submit_urgent)

    @cached_property
    def _records(self) -> "RecordsLauncher":
        from tetris.app.records import RecordsLauncher

        return RecordsLauncher(
            self._shell, self._host, self.profiles, self._writer, self.collection, self.achievements
        )

    @cached_property
    def importer(self) -> "Importer":
        from tetris.app.importer import Importer

        return Importer(self._shell, self._host, self.collection)

    @cached_property
    def puzzle_launcher(self) -> "PuzzleLauncher":
        from tetris.app.puzzles import PuzzleLauncher

        return PuzzleLauncher(self._shell, self._host, self.profiles.current, self._writer, self.collection)

    @cached_property
    def learning(self) -> "LearnLauncher":
        from tetris.app.learning import LearnLauncher

        profile, puzzles = self.profiles.current, self.puzzle_launcher.supply
        return LearnLauncher(self._shell, self._host, profile, self._writer, self.collection, puzzles)

    # Menus

    def title(self) -> TitleScene:
        self._scenes.push(scene := TitleScene(self._shell, self.profiles))
        return scene

    def play_menu(self) -> None:
        from tetris.scenes.play.picker.play_menu import PlayMenuScene

        self._scenes.push(PlayMenuScene(self._shell, self._archive, self._settings))

    def journey(self) -> None:
        self._scenes.push(self._launcher.journey.entrance())

    def more_modes(self) -> None:
        from tetris.scenes.play.picker.play_menu import MoreModesScene

        self._scenes.push(
            MoreModesScene(self._shell, self._archive, self._settings, self._host, self._library)
        )

    def _mode_setup(self, mode: Mode, fixed: Options) -> "ModeSetup":
        from tetris.scenes.play.picker.mode_setup import ModeSetup

        return ModeSetup(self._shell, self._settings, self._paths.shapes, self._last_modifiers, mode, fixed)

    def choose_from(self, modes: Sequence[Mode]) -> None:
        from tetris.scenes.play.picker.mode import ModeScene

        setups = [self._mode_setup(mode, {}) for mode in modes]
        self._scenes.push(ModeScene(self._shell, self._archive, self._settings, self._library, setups))

    def vs_cpu(self) -> None:
        from tetris.scenes.play.cpu.vs_cpu import VsCpuScene

        duel = self._mode_setup(MODES["versus"], opponent_options(1))
        name = player_name(self._settings, self._archive)
        self._scenes.push(VsCpuScene(self._shell, self._archive, self._settings, duel, name))

    def same_screen(self) -> None:
        self._lobbies.same_screen()

    def choose_players(self, done: Callable[[list["LocalPlayer"]], object]) -> None:
        self._lobbies.choose_players(done)

    def choose_game(self, done: Callable[["RoundGame"], object]) -> None:
        self._lobbies.choose_game(done)

    def custom_game(self, own: Definition | None = None, page: str = "") -> None:
        self._custom_games.open(own, page)

    def learn(self) -> None:
        self.learning.open()

    def train(self, course: "Course", on_end: Callable[[], None] | None = None) -> None:
        from tetris.scenes.learn.exercise import ExerciseScene

        self._scenes.push(ExerciseScene(self._shell, self._settings, self._host, course, on_end))

    def puzzles(self, request: "PuzzleRequest", on_end: Callable[[], None] | None = None) -> None:
        self.puzzle_launcher.rated(request, on_end)

    def puzzle_rush(self) -> None:
        self.puzzle_launcher.rush()

    def help(self, mode: Mode, fixed: Options | None = None, key_contexts: Sequence[str] = ()) -> None:
        from tetris.scenes.common.help import HelpScene

        setup = Setup.checked(mode, 0, {**self._settings.workable_options_for(mode), **(fixed or {})})
        self._scenes.push(
            HelpScene(self._shell, setup, not self._settings["accessibility"]["reduced_motion"], key_contexts)
        )

    def settings(self) -> None:
        from tetris.scenes.settings.settings import SettingsScene

        self._scenes.push(SettingsScene(self._shell, self._settings, self._host))

    def manage_profiles(self) -> None:
        from tetris.scenes.profiles.profiles import ProfilesScene

        if len(self._scenes.beneath) > 1:  # A change of profile would close the game or the room beneath.
            self._shell.notices.flash(tr("To change profiles, open Settings from the title screen."))
        else:
            self._scenes.push(ProfilesScene(self._shell, self.profiles, switches=False))

    def who_is_playing(self) -> None:
        from tetris.scenes.profiles.profiles import ProfilesScene

        self._scenes.push(ProfilesScene(self._shell, self.profiles, switches=True))

    def records(self) -> None:
        self._records.open_records()

    def imported_games(self) -> None:
        self._records.open_imported_games()

    def together(self) -> None:
        self.rooms.open_menu()

    def today(self) -> None:
        from tetris.scenes.play.today import TodayScene

        self._scenes.push(TodayScene(self._shell, self._archive, self._host))

    def unsaved(self, writer: DiskWriter) -> None:
        from tetris.scenes.title.unsaved import UnsavedScene

        self.title().start_demo()
        self._scenes.push(UnsavedScene(self._shell, writer, self._paths))

    # Playing

    def play(self, setup: Setup, keep_seed: bool = False) -> Scene:
        """With `keep_seed`, a restart deals the same pieces again, and no try is ranked."""
        scene = self._launcher.with_chosen_seed(setup) if keep_seed else self._launcher.fresh(setup)
        self._scenes.push(scene)
        return scene

    def play_together(self, setup: Setup, people: Mapping[int, "LocalPlayer"]) -> None:
        self._scenes.push(self._launcher.together(setup, people))

    def open_files(self, paths: Sequence[Path]) -> None:
        """Play a mode or watch a replay. Other games' replays, several files and folders are imported."""
        from tetris.profile.imports.sources import is_folder, is_foreign

        path = paths[0]
        if len(paths) > 1 or is_folder(path):
            self.importer.import_all(paths)
        elif is_mode_file(path.name):
            self._play_file(path)
        elif is_foreign(path):
            self.importer.import_file(path)
        else:
            self.watch_file(path)

    def _play_file(self, path: Path) -> None:
        try:
            mode = find_mode(path)
        except ValueError as error:
            self._shell.notices.add(str(error))
        else:
            self.play(Setup.checked(mode, options=self._settings.workable_options_for(mode)))

    def continue_game(self, path: Path) -> None:
        self._launcher.continue_game(path)

    def play_todays_game(self) -> None:
        self._scenes.push(self._launcher.daily(Daily(streaks.today())))

    # Watching

    def watch_file(self, path: Path) -> None:
        self.watch(partial(load_replay, path))

    def watch_imported(self, path: Path) -> None:
        self.importer.watch_stored(path)

    def paste_replay(self) -> None:
        self.importer.paste()

    def watch(self, get_replay: Callable[[], Replay]) -> None:
        self._records.watch(get_replay, self._launcher.play_on_from)

    def review(self, get_replay: Callable[[], Replay]) -> None:
        self._records.review(get_replay)

    def race(self, replay: Replay) -> None:
        self._scenes.push(self._launcher.against(replay))
