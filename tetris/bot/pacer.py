"""Holding a bot to a chosen number of pieces a second, whatever its skill."""

from tetris.bot.strengths import Strength
from tetris.engine.clock import TICKS_PER_SECOND

_THINKING_SHARE, _PRESS_SHARE = 0.34, 1 / 12
"""Thinking, and each press, take these shares of a piece's time. The rest is left for long routes."""
_MOST_PIECES_OWED = 4
"""A bot makes up for being early or late by at most this many pieces."""


class Pacer:
    """A pacer says when each piece is due to drop, and makes up for pieces that were early or late."""

    def __init__(self, pieces_a_second: float) -> None:
        self._ticks_a_piece = TICKS_PER_SECOND / pieces_a_second
        self._ticks_saved = 0.0
        self._pieces = 0

    def timed(self, strength: Strength) -> Strength:
        """Return the same skill, with thinking and presses that usually end before a piece is due."""
        return strength._replace(
            think_ticks=int(self._ticks_a_piece * _THINKING_SHARE),
            press_gap=max(1, int(self._ticks_a_piece * _PRESS_SHARE)),
        )

    def update(self, pieces: int) -> None:
        """Count one tick. `pieces` is the number that the bot has placed in this round."""
        if pieces > self._pieces:
            self._ticks_saved -= self._ticks_a_piece
        most = _MOST_PIECES_OWED * self._ticks_a_piece
        self._ticks_saved, self._pieces = max(-most, min(most, self._ticks_saved + 1)), pieces

    @property
    def is_due(self) -> bool:
        return self._ticks_saved >= self._ticks_a_piece
