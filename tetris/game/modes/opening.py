"""Starting a level from a given board, queue and piece."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from tetris.game.blueprint import Blueprint
from tetris.game.formats.notation import read_board, read_queue
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.rules.handling import HANDLING_OPTIONS, Handling
from tetris.game.rules.options import Option, shorten
from tetris.game.rules.shapes import STATE_NAMES

_STREAKS = range(1_000_000)


@dataclass(frozen=True)
class Opening:
    """An opening is a starting position, which is checked against the rules only when a level opens."""

    board: Sequence[str] | None = None
    queue: str = ""
    piece: Mapping[str, Any] | None = None
    held: str = ""
    incoming: Sequence[Sequence[int]] = ()
    """These attacks wait to rise, the oldest first. Each lists the hole of each of its rows."""
    combo: int = 0
    back_to_back: int = 0

    def with_defaults(self, usual: "Opening") -> "Opening":
        board = usual.board if self.board is None else self.board
        queue = usual.queue if self.queue == "" else self.queue
        return replace(self, board=board, queue=queue, held=self.held or usual.held)


L = TypeVar("L", bound=Level)


def handling_in(options: Mapping[str, Any], prefix: str = "") -> Handling:
    return Handling(**{option.name: options[prefix + option.name] for option in HANDLING_OPTIONS})


def open_level(kind: type[L], blueprint: Blueprint, opening: Opening, seed: int, handling: Handling) -> L:
    rows, queue = read_board(opening.board, blueprint.rules), read_queue(opening.queue, blueprint.rules)
    level = kind(blueprint, seed, handling, rows, queue, *read_queue(opening.held, blueprint.rules))
    if opening.piece is not None:
        _place_piece(level, opening.piece)
    if opening.combo or opening.back_to_back:
        level.tally.combo = Option("combo", "", _STREAKS, 0).check(opening.combo)
        level.tally.back_to_back = Option("back_to_back", "", _STREAKS, 0).check(opening.back_to_back)
    if opening.incoming:
        _queue_attacks(level, opening.incoming)
    return level


def _queue_attacks(level: Level, incoming: Sequence[Sequence[int]]) -> None:
    def is_attack(holes: object) -> bool:
        if not isinstance(holes, list | tuple):
            return False
        return bool(holes) and all(type(x) is int and 0 <= x < level.board.width for x in holes)

    if not (attacks := level.find(Attacks)):
        raise ValueError("incoming needs a mode in which attacks can come")
    if not isinstance(incoming, list | tuple) or not all(map(is_attack, incoming)):
        raise ValueError(f"incoming must list the holes of each attack, not {shorten(incoming)}")
    for holes in incoming:
        attacks.queue_up(tuple(holes))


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
