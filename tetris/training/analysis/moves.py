"""Make a move on a level at once, and lay a line of moves out on one board."""

from collections.abc import Iterator, Sequence

from tetris.bot.api import Move, Situation, from_cells, full_rows, to_cells
from tetris.engine.buttons import TURNS
from tetris.engine.clears import Spin
from tetris.engine.events import Event
from tetris.game.falling_piece import FallingPiece
from tetris.game.level import Level
from tetris.training.review.report import Step


def make_move(level: Level, move: Move) -> list[Event] | None:
    """Lock the move's piece on its cells, with its spin. Return None if it cannot rest there."""
    events = level.hold_piece() if move.uses_hold else []
    if level.over:
        return events
    if level.piece.shape.name == move.name:
        for piece in _arrivals(level.piece, move):
            if from_cells(piece.cells) == move.cells and piece.resting and piece.spin is move.spin:
                return events + level.hard_drop()
    return None


def _arrivals(piece: FallingPiece, move: Move) -> Iterator[FallingPiece]:
    """Put the piece on the move's cells in each way that there is. A spin must end with a turn."""
    shape, (left, low) = piece.shape, min(to_cells(move.cells))
    for state, form in enumerate(shape.forms):
        x, y = left - min(form.cells)[0], low - min(form.cells)[1]
        if piece.board.collides(form, (x, y)):
            continue
        if move.spin is Spin.NONE:
            piece.place(shape, state, x, y)
            yield piece
        for quarters in TURNS.values():
            before = (state - quarters) % len(shape.forms)
            for dx, dy in piece.rules.rotation.kicks(shape, before, state):
                if not piece.board.collides(shape.forms[before], (x - dx, y - dy)):
                    piece.place(shape, before, x - dx, y - dy)
                    piece.turn(quarters)
                    yield piece


def laid_out(situation: Situation, moves: Sequence[Move]) -> list[Step]:
    """Return a line's steps on the present board, as if the rows that it clears stayed in place."""
    rows, steps = list(range(2 * situation.rules.field.height)), []
    for move in moves:
        steps.append(Step(move.name, tuple((x, rows[y]) for x, y in to_cells(move.cells))))
        cleared = {y for _, y in to_cells(full_rows(situation.board | move.cells))}
        rows = [row for y, row in enumerate(rows) if y not in cleared]
        situation = situation.after(move)
    return steps
