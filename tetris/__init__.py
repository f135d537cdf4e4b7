"""Tetris on Arcade. What this module exports is the public interface; importing it opens no window."""

from importlib import import_module
from typing import TYPE_CHECKING

# Each is loaded at its first use, since every command and worker process passes through here.
_HOMES = {
    "Board": "components.board",
    "Button": "engine.buttons",
    "FallingPiece": "components.falling_piece",
    "Level": "components.level",
    "PieceGenerator": "components.piece_generator",
    "new_game": "modes.setup",
    "perfect_clear": "bot.solving.perfect_clears",
    "placements": "bot.placements",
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
    from tetris.bot.placements import placements
    from tetris.bot.solving.perfect_clears import perfect_clear
    from tetris.components.board import Board
    from tetris.components.falling_piece import FallingPiece
    from tetris.components.level import Level
    from tetris.components.piece_generator import PieceGenerator
    from tetris.engine.buttons import Button
    from tetris.modes.setup import new_game
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'tetris' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(f"tetris.{_HOMES[name]}"), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
