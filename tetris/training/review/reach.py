"""The moves that a player can still make when pieces fall fast."""

from tetris.bot.api import SHAPES, Move, Situation, height, routes, to_cells
from tetris.game.board import Board
from tetris.game.falling_piece import FallingPiece
from tetris.game.rules.falling import ROW
from tetris.game.rules.shapes import EMPTY, GREY

TOO_FAST_TO_STEER = ROW // 3
"""At this gravity or more, a piece may land before it has been steered across the stack."""
_TICKS_BETWEEN_PRESSES = 4


def reachable_moves(situation: Situation, gravity: int) -> set[Move]:
    field, filled = situation.rules.field, set(to_cells(situation.board))
    board = Board(field.width, field.height, rules=situation.rules)
    rows = range(height(situation.board))
    board.load(["".join(GREY if (x, y) in filled else EMPTY for x in range(field.width)) for y in rows])
    names = {False: situation.queue[:1], True: (situation.hold + situation.queue[1:])[:1]}
    moves = set()
    for uses_hold, name in names.items():
        piece = FallingPiece(board)
        piece.set_gravity(gravity)
        if name and (situation.may_hold or not uses_hold) and piece.spawn(SHAPES[name]):
            moves |= {
                Move(uses_hold, name, each.cells, each.spin) for each in routes(piece, _TICKS_BETWEEN_PRESSES)
            }
    return moves
