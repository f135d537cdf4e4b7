"""The game itself. Start with `level.py`, which owns a board, a falling piece and a piece generator."""
