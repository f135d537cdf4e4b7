"""The view for each layout."""

from collections.abc import Callable
from typing import Any

from tetris.game.level import Level
from tetris.game.modes.game import Game
from tetris.game.modes.mode import Layout, Mode
from tetris.game.modes.setup import Setup
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.views.arcade_view import ArcadeView
from tetris.ui.views.battle_view import BattleView
from tetris.ui.views.console_view import ConsoleView
from tetris.ui.views.coop_view import CoopView
from tetris.ui.views.duel_view import DuelView
from tetris.ui.views.game_view import GameView
from tetris.ui.views.level_view import LevelView, PracticeView
from tetris.ui.views.maze_view import MazeView
from tetris.ui.views.scripted_view import ScriptedMatchView
from tetris.ui.views.stage_view import StageView

# Each view takes a different kind of game: the kind that the modes with its layout start.
_VIEWS: dict[Layout, Callable[[Any, Setup, PlaySound], GameView]] = {
    Layout.WELL: LevelView,
    Layout.STAGE: StageView,
    Layout.WELL_WITH_TOOLS: PracticeView,
    Layout.CONSOLE: ConsoleView,
    Layout.ARCADE: ArcadeView,
    Layout.TWO_WELLS: DuelView,
    Layout.BATTLE: BattleView,
    Layout.SCRIPTED_MATCH: ScriptedMatchView,
    Layout.SHARED_WELL: CoopView,
    Layout.MAZE: MazeView,
}


def view_for(game: Game, setup: Setup, sound: PlaySound) -> GameView:
    return _VIEWS[setup.mode.layout](game, setup, sound)


def skin_for(mode: Mode, level: Level) -> str:
    """Return the tile skin for a well that is drawn without its view."""
    view = _VIEWS[mode.layout]
    return view.skin(level) if isinstance(view, type) and issubclass(view, LevelView) else ""
