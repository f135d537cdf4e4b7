"""Starting a level from a given board, queue and piece."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from tetris.game.blueprint import Blueprint
from tetris.game.formats.notation import read_board, read_queue
from tetris.game.level import Level
from tetris.game.rules.handling import HANDLING_OPTIONS, Handling
from tetris.game.rules.options import shorten
from tetris.game.rules.shapes import STATE_NAMES


@dataclass(frozen=True)
class Opening:
    """An opening is a starting position, which is checked against the rules only when a level opens."""

    board: Sequence[str] | None = None
    queue: str = ""
    piece: Mapping[str, Any] | None = None
    held: str = ""

    def with_defaults(self, usual: "Opening") -> "Opening":
        board = usual.board if self.board is None else self.board
        return Opening(
            board, usual.queue if self.queue == "" else self.queue, self.piece, self.held or usual.held
        )


L = TypeVar("L", bound=Level)


def handling_in(options: Mapping[str, Any], prefix: str = "") -> Handling:
    return Handling(**{option.name: options[prefix + option.name] for option in HANDLING_OPTIONS})


def open_level(kind: type[L], blueprint: Blueprint, opening: Opening, seed: int, handling: Handling) -> L:
    rows, queue = read_board(opening.board, blueprint.rules), read_queue(opening.queue, blueprint.rules)
    level = kind(blueprint, seed, handling, rows, queue, *read_queue(opening.held, blueprint.rules))
    if opening.piece is not None:
        _place_piece(level, opening.piece)
    return level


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
    if type(x) is not int or type(y) is not int or list(form.at(x, y)) != cells:
        raise ValueError(f"piece cells are not those of {shape.name} in state {piece['state']}")
    if level.board.collides(form, (x, y)) or y + form.bottom >= level.board.height:
        raise ValueError("piece overlaps the stack or lies outside the field")
    level.start_piece_at(state, x, y)
