"""Tetris on Arcade. What this module exports is the public interface; importing it opens no window."""

from tetris.bot.placements import placements
from tetris.bot.solving.perfect_clears import perfect_clear
from tetris.components.board import Board
from tetris.components.falling_piece import FallingPiece
from tetris.components.level import Level
from tetris.components.piece_generator import PieceGenerator
from tetris.engine.buttons import Button
from tetris.modes.setup import new_game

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
