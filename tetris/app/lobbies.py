"""Opens the scenes in which the people at one screen take their seats and choose a game."""

from collections.abc import Callable
from functools import cached_property

from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import MODES
from tetris.game.modes.mode import Mode, Options
from tetris.profile.mode_library import ModeLibrary
from tetris.profile.profiles import Profiles
from tetris.scenes.play.picker.mode_setup import ModeSetup
from tetris.scenes.services.local_player import LocalPlayer
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.same_screen.game_choice import GameChoice
from tetris.scenes.together.same_screen.joining import JoinScene
from tetris.scenes.together.same_screen.lobby import LocalLobby, RoomLobby
from tetris.scenes.together.same_screen.match_choice import MatchChoice
from tetris.scenes.together.same_screen.match_setup import MatchSetupScene


class LobbyLauncher:
    """The lobby launcher opens the lobbies, and keeps their players and choices between visits."""

    def __init__(
        self,
        shell: Shell,
        profiles: Profiles,
        library: ModeLibrary,
        make_setup: Callable[[Mode, Options], ModeSetup],
    ) -> None:
        self._shell, self._scenes, self._archive = shell, shell.scenes, profiles.current.archive
        self._library, self._make_setup = library, make_setup
        self._lobby, self._room_lobby = LocalLobby(profiles, shell.bots), RoomLobby(profiles, shell.bots)

    def same_screen(self) -> None:
        self._scenes.push(JoinScene(self._shell, self._lobby, self._choose_match))

    def _choose_match(self) -> None:
        self._scenes.push(MatchSetupScene(self._shell, self._archive, self._match_choice))

    def choose_players(self, done: Callable[[list[LocalPlayer]], object]) -> None:
        def close() -> None:
            self._scenes.pop()
            done(list(self._room_lobby.people.values()))

        self._scenes.push(JoinScene(self._shell, self._room_lobby, close))

    def choose_game(self, done: Callable[[RoundGame], object]) -> None:
        self._scenes.push(self._room_game.scene(done))

    @cached_property
    def _match_choice(self) -> MatchChoice:
        return MatchChoice(self._lobby, self._game_choice("versus"), self._game_choice("sprint"))

    @cached_property
    def _room_game(self) -> GameChoice:
        return self._game_choice("versus")

    def _game_choice(self, mode: str) -> GameChoice:
        return GameChoice(self._shell, self._library, self._make_setup, MODES[mode])
