"""One player's piece in a shared well."""

from collections.abc import Sequence

from tetris.game.board import Board
from tetris.game.falling_piece import FallingPiece
from tetris.game.rules.locking import LockTimer
from tetris.game.rules.shapes import Shape


class CoopPiece(FallingPiece):
    """A co-op piece appears on its own side of the well, and makes way when the partner changes the stack."""

    def __init__(self, board: Board, columns: range) -> None:
        super().__init__(board)
        self.columns = columns
        """These columns are the player's side. The piece may still go anywhere."""

    def spawn(self, shape: Shape, quarters: int = 0) -> bool:
        """Start over the middle of this side or, if the stack is in the way, in the nearest free columns."""
        board, form = self.board, shape.forms[0]
        _, y = board.spawn_position(shape)
        usual = self.columns.start + (len(self.columns) - form.width) // 2 - form.left
        across = range(-form.left, board.width - form.right)
        free = [x for x in across if not board.collides(form, (x, y))]
        x = min(free, key=lambda x: abs(x - usual), default=usual)
        self.place(shape, 0, x, max(y - self.rules.spawning.steps_down, board.landing(form, x, y)))
        return bool(free)

    @property
    def landing_row(self) -> int:
        """Return the lowest row of the place where a hard drop would leave the piece."""
        return self.lowest_row - self.room_below

    def make_way(self, cleared: Sequence[int]) -> bool:
        """Follow the stack after the partner's lock, which cleared these rows. Say if the piece was lifted.

        It is lifted to the top of its own columns, since a nearer gap might be one that it cannot leave.
        """
        self.fall_with_stack(sum(row < self.lowest_row for row in cleared))
        if not self.board.collides(self, self.position):
            return False
        top = self.board.landing(self.form, self.x, len(self.board.rows))
        self.place(self.shape, self.state, self.x, top)
        return True

    def restart_lock_delay(self) -> None:
        self._timer = LockTimer(self.lowest_row, self.resting)

    @property
    def lock_progress(self) -> float:
        return self.rules.locking.lock_progress(self._timer)
