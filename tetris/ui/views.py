"""The view for each kind of game."""

from collections.abc import Callable

from tetris.components.level import Level
from tetris.engine.game import Game
from tetris.modes.mode import Mode
from tetris.ui.game_view import GameView
from tetris.ui.level_view import LevelView


def view_for(game: Game, mode: Mode, sound: Callable[[str], None]) -> GameView:
    if isinstance(game, Level):
        return LevelView(game, mode, sound)
    raise TypeError(f"no view for {type(game).__name__}")
