"""Reading boards and queues that are written as letters."""

from tetris.engine.text.words import tr
from tetris.game.rules.options import shorten
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.shapes import EMPTY, GREY, Shape

LONGEST_QUEUE = 10_000


def read_board(board: object, rules: Ruleset) -> list[str]:
    """Check rows given top first, and return them floor first."""
    if board is None:
        return []
    height = rules.field.height
    if not isinstance(board, list | tuple) or len(board) > height:
        raise ValueError(
            tr(
                "board must be a list of at most {height} rows, not {given}",
                height=height,
                given=shorten(board),
            )
        )
    marks = EMPTY + GREY + "".join(sorted({shape.letter for shape in rules.dealing.shapes}))
    for number, row in enumerate(board, 1):
        if not isinstance(row, str) or len(row) != rules.field.width or row.strip(marks):
            raise ValueError(
                tr(
                    "board row {number} must be {width} of {marks}, not {given}",
                    number=number,
                    width=rules.field.width,
                    marks=repr(marks),
                    given=shorten(row),
                )
            )
    return list(board[::-1])


def read_queue(queue: object, rules: Ruleset) -> list[Shape]:
    if queue == "":
        return []
    shapes = {shape.name: shape for shape in rules.dealing.shapes if len(shape.name) == 1}
    if not isinstance(queue, str) or len(queue) > LONGEST_QUEUE or not set(queue) <= set(shapes):
        raise ValueError(
            tr(
                "queue must be up to {longest_queue} of {names}, not {given}",
                longest_queue=LONGEST_QUEUE,
                names=repr("".join(shapes)),
                given=shorten(queue),
            )
        )
    return [shapes[name] for name in queue]
