"""Starting a level from a given board, queue and piece."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tetris.components.level import Level
from tetris.rules.handling import HANDLING_OPTIONS, Handling
from tetris.rules.options import shorten
from tetris.rules.ruleset import Ruleset
from tetris.rules.shapes import EMPTY, GREY, STATE_NAMES, Shape

LONGEST_QUEUE = 10_000


@dataclass(frozen=True)
class Opening:
    """As the caller gave them. They are checked against a ruleset when a level is opened."""

    board: Sequence[str] | None = None
    queue: str = ""
    piece: Mapping[str, Any] | None = None


def open_level(rules: Ruleset, seed: int, options: Mapping[str, Any], opening: Opening) -> Level:
    handling = Handling(**{option.name: options[option.name] for option in HANDLING_OPTIONS})
    level = Level(rules, seed, handling, read_board(opening.board, rules), read_queue(opening.queue, rules))
    if opening.piece is not None:
        _place_piece(level, opening.piece)
    return level


def read_board(board: object, rules: Ruleset) -> list[str]:
    """Check rows given top first, and return them floor first."""
    if board is None:
        return []
    if not isinstance(board, list | tuple) or len(board) > rules.height:
        raise ValueError(f"board must be a list of at most {rules.height} rows, not {shorten(board)}")
    marks = EMPTY + GREY + "".join(sorted({shape.letter for shape in rules.shapes}))
    for number, row in enumerate(board, 1):
        if not isinstance(row, str) or len(row) != rules.width or row.strip(marks):
            raise ValueError(f"board row {number} must be {rules.width} of {marks!r}, not {shorten(row)}")
    return list(board[::-1])


def read_queue(queue: object, rules: Ruleset) -> list[Shape]:
    shapes = {shape.name: shape for shape in rules.shapes if len(shape.name) == 1}
    if not isinstance(queue, str) or len(queue) > LONGEST_QUEUE or not set(queue) <= set(shapes):
        raise ValueError(
            f"queue must be up to {LONGEST_QUEUE:,} of {''.join(shapes)!r}, not {shorten(queue)}"
        )
    return [shapes[name] for name in queue]


def _place_piece(level: Level, piece: Mapping[str, Any]) -> None:
    shape = level.piece.shape
    try:
        state = list(STATE_NAMES[: len(shape.forms)]).index(piece["state"])
        cells = sorted((x, y) for x, y in piece["cells"])
        form = shape.forms[state]
        x, y = cells[0][0] - form.cells[0][0], cells[0][1] - form.cells[0][1]
    except (KeyError, IndexError, TypeError, ValueError):
        raise ValueError(
            f'piece must hold a "state" and the "cells" of {shape.name}, not {shorten(piece)}'
        ) from None
    if type(x) is not int or type(y) is not int or form.at(x, y) != cells:
        raise ValueError(f"piece cells are not those of {shape.name} in state {piece['state']}")
    if not level.board.fits(form, x, y) or y + form.bottom >= level.rules.height:
        raise ValueError("piece overlaps the stack or lies outside the field")
    level.piece.place(shape, state, x, y)
    level.over = False  # Its spawn may have been blocked, but it did not start there.
