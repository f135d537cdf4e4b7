"""The services that every scene gets. A scene that needs more, such as the archive, is passed that too."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from tetris.engine.scene import Scene, SceneStack
from tetris.game.formats.replay import Replay
from tetris.game.modes.files.definition import Definition
from tetris.game.modes.mode import Mode, Options
from tetris.game.modes.setup import Setup
from tetris.scenes.services.audio import Audio
from tetris.scenes.services.bots import Bots
from tetris.scenes.services.keys import Keys
from tetris.scenes.services.localization import Localization
from tetris.scenes.services.scenery import Scenery
from tetris.ui.widgets.notices import Notices

if TYPE_CHECKING:
    from tetris.game.modes.battle_rounds import RoundGame
    from tetris.scenes.services.local_player import LocalPlayer
    from tetris.training.exercises.courses import Course
    from tetris.training.puzzles.request import PuzzleRequest


class Navigator(Protocol):
    """A navigator opens scenes, so that one scene can lead to another without knowing how to build it."""

    def play_menu(self) -> None: ...

    def journey(self) -> None: ...

    def more_modes(self) -> None: ...

    def choose_from(self, modes: Sequence[Mode]) -> None:
        """Open the scene from which one of these related modes is started."""

    def vs_cpu(self) -> None: ...

    def same_screen(self) -> None: ...

    def choose_players(self, done: Callable[[list["LocalPlayer"]], object]) -> None:
        """Let one to four people join with their own devices, for a room."""

    def choose_game(self, done: Callable[["RoundGame"], object]) -> None:
        """Let a person choose any mode, with its options and modifiers, as the game of a match."""

    def custom_game(self, own: Definition | None = None, page: str = "") -> None:
        """Open the editor on this definition or, without one, on the last draft."""

    def learn(self) -> None: ...

    def train(self, course: "Course", on_end: Callable[[], None] | None = None) -> None: ...

    def puzzles(self, request: "PuzzleRequest", on_end: Callable[[], None] | None = None) -> None:
        """Start a course of rated puzzles."""

    def puzzle_rush(self) -> None: ...

    def help(self, mode: Mode, fixed: Options | None = None, key_contexts: Sequence[str] = ()) -> None:
        """Open the help on a mode. The arguments override the player's options and the mode's key maps."""

    def settings(self) -> None: ...

    def manage_profiles(self) -> None: ...

    def who_is_playing(self) -> None: ...

    def records(self) -> None: ...

    def imported_games(self) -> None:
        """Show that page of Records."""

    def together(self) -> None: ...

    def watch(self, get_replay: Callable[[], Replay]) -> None: ...

    def review(self, get_replay: Callable[[], Replay]) -> None: ...

    def today(self) -> None: ...

    def play_todays_game(self) -> None: ...

    def race(self, replay: Replay) -> None: ...

    def play(self, setup: Setup) -> Scene: ...

    def play_together(self, setup: Setup, people: Mapping[int, "LocalPlayer"]) -> None:
        """Start a game in which each of these seats has its own device and profile."""

    def continue_game(self, path: Path) -> None: ...

    def watch_file(self, path: Path) -> None: ...

    def watch_imported(self, path: Path) -> None:
        """Watch a game from the imports folder."""

    def paste_replay(self) -> None:
        """Import the replay on the clipboard, and watch it."""


@dataclass(frozen=True)
class Shell:
    """The shell bundles the scene stack, the navigator and the services that every scene uses."""

    scenes: SceneStack
    notices: Notices
    scenery: Scenery
    audio: Audio
    keys: Keys
    bots: Bots
    localization: Localization
    go: Navigator
