"""The view for each kind of game."""

from collections.abc import Callable

from tetris.components.level import Level
from tetris.components.match import Match
from tetris.engine.game import Game
from tetris.maze.game import Maze
from tetris.modes.setup import Setup
from tetris.ui.views.game_view import GameView
from tetris.ui.views.level_view import LevelView
from tetris.ui.views.match_view import MatchView
from tetris.ui.views.maze_view import MazeView


def view_for(game: Game, setup: Setup, sound: Callable[[str], None]) -> GameView:
    if isinstance(game, Level):
        return LevelView(game, setup.mode, sound)
    if isinstance(game, Maze):
        return MazeView(game, sound)
    if isinstance(game, Match):
        return MatchView(game, setup.options, sound)
    raise TypeError(f"no view for {type(game).__name__}")
