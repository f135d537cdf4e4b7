"""Move about in a recorded game, and in the variations that branch off it."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot.api import STRIDE, Move, height
from tetris.engine.events import Event
from tetris.training.analysis.positions import Position, RealMove, RecordedGame


class TriedMove(NamedTuple):
    """A tried move was made on the analysis board, from this position."""

    position: Position
    move: Move
    is_own: bool
    """This is false for a move of a line that the board played out."""


class Study:
    """A study holds the position that an analysis board shows, and the tried moves that led to it."""

    def __init__(self, game: RecordedGame, index: int) -> None:
        self.game, self.position = game, game.position(index)
        self.tried: list[TriedMove] = []
        self.events: list[Event] = []
        """The move that has just led to the position set these off."""
        self.line: list[Move] = []
        """These moves are left of the line that is being played out."""

    @property
    def real_move(self) -> RealMove:
        """Return the move that was really made at the position's time."""
        return self.game.moves[self.position.index]

    @property
    def own_move(self) -> TriedMove | None:
        """Return the player's own move, if one led to the position. No other tried move is judged."""
        return self.tried[-1] if self.tried and self.tried[-1].is_own else None

    def go_to(self, index: int) -> None:
        """Go to a piece of the real game, or to the nearest that there is."""
        self.tried = []
        self._show(self.game.position(min(max(index, 0), len(self.game.moves) - 1)))

    def step_back(self) -> None:
        """Take back the last tried move or, if there is none, go to the real piece before."""
        if self.tried:
            self._show(self.tried.pop().position)
        else:
            self.go_to(self.position.index - 1)

    def leave_variation(self) -> None:
        """Return to the piece at which the tried moves left the real game."""
        while not self.position.is_real:
            self.step_back()

    def play(self, move: Move, is_own: bool = True) -> bool:
        """Make a move, and say whether it fitted."""
        result = None if self.position.level.over else self.game.after(self.position, move)
        if result:
            self.tried.append(TriedMove(self.position, move, is_own))
            self._show(*result)
        return result is not None

    def play_line(self, moves: Sequence[Move]) -> None:
        """Make the first move, and keep the rest in `line`, lifted by any garbage that has risen."""
        expected, self.line = self.position.judge.situation.after(moves[0]), []
        if self.play(moves[0], is_own=False):
            risen = max(0, len(self.position.level.board.rows) - height(expected.board))
            self.line = [each._replace(cells=each.cells << risen * STRIDE) for each in moves[1:]]

    def _show(self, position: Position, events: Sequence[Event] = ()) -> None:
        self.position, self.events, self.line = position, list(events), []
