"""Boards and queues as callers write them."""

from tetris.rules.options import shorten
from tetris.rules.ruleset import Ruleset
from tetris.rules.shapes import EMPTY, GREY, Shape

LONGEST_QUEUE = 10_000


def read_board(board: object, rules: Ruleset) -> list[str]:
    """Check rows given top first, and return them floor first."""
    if board is None:
        return []
    if not isinstance(board, list | tuple) or len(board) > rules.field.height:
        raise ValueError(f"board must be a list of at most {rules.field.height} rows, not {shorten(board)}")
    marks = EMPTY + GREY + "".join(sorted({shape.letter for shape in rules.dealing.shapes}))
    for number, row in enumerate(board, 1):
        if not isinstance(row, str) or len(row) != rules.field.width or row.strip(marks):
            raise ValueError(
                f"board row {number} must be {rules.field.width} of {marks!r}, not {shorten(row)}"
            )
    return list(board[::-1])


def read_queue(queue: object, rules: Ruleset) -> list[Shape]:
    if queue == "":
        return []
    shapes = {shape.name: shape for shape in rules.dealing.shapes if len(shape.name) == 1}
    if not isinstance(queue, str) or len(queue) > LONGEST_QUEUE or not set(queue) <= set(shapes):
        raise ValueError(
            f"queue must be up to {LONGEST_QUEUE:,} of {''.join(shapes)!r}, not {shorten(queue)}"
        )
    return [shapes[name] for name in queue]
