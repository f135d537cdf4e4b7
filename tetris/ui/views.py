"""The view for each kind of game."""

from collections.abc import Callable

from tetris.components.level import Level
from tetris.engine.game import Game
from tetris.maze.game import Maze
from tetris.modes.mode import Mode
from tetris.ui.game_view import GameView
from tetris.ui.level_view import LevelView
from tetris.ui.maze_view import MazeView


def view_for(game: Game, mode: Mode, sound: Callable[[str], None]) -> GameView:
    if isinstance(game, Level):
        return LevelView(game, mode, sound)
    if isinstance(game, Maze):
        return MazeView(game, sound)
    raise TypeError(f"no view for {type(game).__name__}")
