"""One player's part of a co-op game."""

from collections.abc import Sequence

from tetris.engine.events import Event
from tetris.game.board import Board
from tetris.game.coop.coop_piece import CoopPiece
from tetris.game.level import Level

GUARD_TICKS = 15
"""A hard drop is ignored for this long after the partner has changed where it would land."""


class Lifted(Event):
    """The partner has locked where this player's piece was, and it has moved up out of the way."""


class CoopLevel(Level):
    """A co-op level has its own piece, queue, hold and controls, and plays on a board that it shares."""

    piece: CoopPiece
    _guarded_until = -1

    def join(self, board: Board, columns: range) -> None:
        """Move to the shared board, and start the first piece again over these columns."""
        first, self.board = self.piece.shape, board
        self.piece = CoopPiece(board, columns)
        self.set_level(self.tally.level)
        self.set_handling(self.handling)
        self.spawn(first)

    @property
    def is_guarded(self) -> bool:
        return self.tick < self._guarded_until

    def hard_drop(self) -> list[Event]:
        return [] if self.is_guarded else super().hard_drop()

    def make_way(self, aimed_row: int, cleared: Sequence[int]) -> list[Event]:
        """Adapt to the partner's lock. `aimed_row` is the piece's `landing_row` from before it."""
        piece = self.piece
        was_lifted = piece.make_way(cleared)
        is_aim_spoilt = was_lifted or piece.landing_row != aimed_row - sum(row < aimed_row for row in cleared)
        if is_aim_spoilt:
            self._guarded_until = self.tick + GUARD_TICKS
        if is_aim_spoilt or cleared:
            piece.restart_lock_delay()
        return [Lifted()] if was_lifted else []

    def share_progress(self, partner: Level) -> None:
        """Take over the score, lines and level. Combos and the other counts stay each player's own."""
        self.tally.score, self.tally.lines = partner.tally.score, partner.tally.lines
        self.set_level(partner.tally.level)
