"""Tetris on Arcade. What this module exports is the public interface; importing it opens no window."""

from importlib import import_module
from typing import TYPE_CHECKING

# Each name is imported at its first use, because every command and worker process imports this module.
_MODULES = {
    "Board": "game.board",
    "Button": "engine.buttons",
    "FallingPiece": "game.falling_piece",
    "Level": "game.level",
    "PieceGenerator": "game.piece_generator",
    "new_game": "game.modes.setup",
    "perfect_clear": "bot.api",
    "placements": "bot.api",
}

__all__ = [
    "Board",
    "Button",
    "FallingPiece",
    "Level",
    "PieceGenerator",
    "new_game",
    "perfect_clear",
    "placements",
]

if TYPE_CHECKING:
    from tetris.bot.api import perfect_clear, placements
    from tetris.engine.buttons import Button
    from tetris.game.board import Board
    from tetris.game.falling_piece import FallingPiece
    from tetris.game.level import Level
    from tetris.game.modes.setup import new_game
    from tetris.game.piece_generator import PieceGenerator
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'tetris' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(f"tetris.{_MODULES[name]}"), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
