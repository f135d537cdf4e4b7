"""Encode and decode the protocol's messages, one JSON object per line. The readers raise ValueError."""

import json
from typing import Any

from tetris.bot.bitboard import HEIGHT, WIDTH, from_cells, offset, to_cells
from tetris.bot.placements import SHAPES
from tetris.bot.situation import Move, Situation
from tetris.engine.clears import Spin
from tetris.engine.text.words import tr
from tetris.game.formats.fumen import cells_about_centre
from tetris.game.rules.options import shorten

Message = dict[str, Any]
LONGEST_LINE = 1 << 20
ROWS = 40
_ORIENTATIONS = ("north", "east", "south", "west")
_SPINS = {"none": Spin.NONE, "mini": Spin.MINI, "full": Spin.FULL}


def encode_message(message: Message) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def read_line(line: bytes) -> Message:
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise ValueError(
            tr("{given} is not a JSON object", given=shorten(line.decode(errors="replace").strip()))
        )
    return message


def read_piece(name: object) -> str:
    if not isinstance(name, str) or name not in SHAPES:
        raise ValueError(tr("{given} is not a piece", given=shorten(name)))
    return name


def written_move(move: Move) -> Message:
    placed = to_cells(move.cells)
    for quarters, orientation in enumerate(_ORIENTATIONS):
        cells = sorted(cells_about_centre(move.name, quarters))
        x, y = placed[0][0] - cells[0][0], placed[0][1] - cells[0][1]
        if [(x + dx, y + dy) for dx, dy in cells] == placed:
            location = {"type": move.name, "orientation": orientation, "x": x, "y": y}
            return {"location": location, "spin": next(word for word in _SPINS if _SPINS[word] is move.spin)}
    raise ValueError(tr("those cells are no {name}", name=move.name))


def read_move(written: Any, situation: Situation) -> Move:
    """Read a move of an available piece that rests on the board. Its route is not checked."""
    try:
        place, spin = written["location"], _SPINS[written.get("spin", "none")]
        name, x, y = read_piece(place["type"]), place["x"], place["y"]
        cells = [
            (x + dx, y + dy) for dx, dy in cells_about_centre(name, _ORIENTATIONS.index(place["orientation"]))
        ]
    except (KeyError, TypeError, ValueError):
        raise ValueError(tr("{given} is not a move", given=shorten(written))) from None
    if name not in (situation.hold + situation.queue)[:2]:
        raise ValueError(tr("there is no {name} to play", name=name))
    where = tr("the {name} at {x}, {y}", name=name, x=shorten(x), y=shorten(y))
    if not all(type(x) is type(y) is int and 0 <= x < WIDTH and 0 <= y < HEIGHT for x, y in cells):
        raise ValueError(tr("{where} is outside the well", where=where))
    if from_cells(cells) & situation.board:
        raise ValueError(tr("{where} overlaps the stack", where=where))
    if not any(y == 0 or situation.board >> offset(x, y - 1) & 1 for x, y in cells):
        raise ValueError(tr("{where} is in mid-air", where=where))
    return Move(name != situation.queue[:1], name, from_cells(cells), spin)


def start_message(situation: Situation, bag: str) -> Message:
    """`bag` holds the pieces left in the bag after the queue, or "" if pieces do not come in bags."""
    board = [
        ["G" if situation.board >> offset(x, y) & 1 else None for x in range(WIDTH)] for y in range(ROWS)
    ]
    return {
        "type": "start",
        "hold": situation.hold or None,
        "queue": list(situation.queue),
        "combo": situation.combo,
        "back_to_back": situation.back_to_back > 0,
        "board": board,
        **({"randomizer": {"type": "seven_bag", "bag_state": list(bag)}} if bag else {}),
    }


def read_start(message: Message) -> Situation:
    board, queue, hold, combo = (message.get(key) for key in ("board", "queue", "hold", "combo"))
    if not isinstance(board, list) or not all(isinstance(row, list) and len(row) == WIDTH for row in board):
        raise ValueError(tr("board must be a list of rows of {width} cells", width=WIDTH))
    if not isinstance(queue, list):
        raise ValueError(tr("queue must be a list of pieces"))
    return Situation(
        from_cells((x, y) for y, row in enumerate(board[:ROWS]) for x, cell in enumerate(row) if cell),
        "".join(map(read_piece, queue)),
        "" if hold is None else read_piece(hold),
        back_to_back=int(bool(message.get("back_to_back"))),
        combo=min(combo, ROWS) if isinstance(combo, int) and combo > 0 else 0,
    )
