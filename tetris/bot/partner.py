"""The bot as a partner in co-op."""

from tetris.bot.stacker import Stacker
from tetris.engine.buttons import Button
from tetris.game.coop.coop_level import CoopLevel
from tetris.game.falling_piece import FallingPiece
from tetris.game.level import Level

_CELL_ACROSS = 7
"""Each cell on the other side costs this much, so a whole piece crosses to land about six rows lower."""
_CELL_IN_THE_WAY = 12
_ROUTES_PER_TICK = 60


class Partner(Stacker):
    """A partner is a stacker that keeps to its own side, and away from where the other piece will land."""

    def __init__(self, think_ticks: int, press_gap: int, other: CoopLevel) -> None:
        super().__init__(think_ticks, press_gap)
        self._other = other
        self._pieces = -1

    def choose(self, level: Level) -> Button | None:
        position = level.tally.pieces, level.board.rows
        if level.tally.pieces != self._pieces:
            self.routes_per_tick = _ROUTES_PER_TICK
        elif position != self._position:
            # The other player has locked. Plan again without a pause, or a fast player would stall the bot.
            if self._planning and self.routes_per_tick:
                self._wait, self.routes_per_tick = 0, 2 * self.routes_per_tick
            self._position, self._steps, self._planning = position, [], None
        self._pieces = level.tally.pieces
        return super().choose(level)

    def worth(self, level: Level, placed: FallingPiece) -> float:
        other, cells = self._other.piece, placed.cells
        across = sum(x in other.columns for x, _ in cells)
        in_the_way = set(cells).intersection(other.form.at(other.x, other.y - other.room_below))
        return super().worth(level, placed) - _CELL_ACROSS * across - _CELL_IN_THE_WAY * len(in_the_way)
