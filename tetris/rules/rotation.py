"""The tetrominoes, and how they turn."""

from dataclasses import replace
from zlib import crc32

from tetris.engine.events import Cell
from tetris.rules.shapes import STATE_NAMES, Form, Kicks, Shape, centred, quarter_turns, trimmed


def _kicks(table: dict[str, tuple[Cell, ...]]) -> Kicks:
    """Every turn is first tried in place, so the tables leave (0, 0) out."""
    return {
        (STATE_NAMES.index(turn[0]), STATE_NAMES.index(turn[2])): ((0, 0), *offsets)
        for turn, offsets in table.items()
    }


_HALF_TURNS: dict[str, tuple[Cell, ...]] = {
    "0>2": ((0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)),
    "2>0": ((0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)),
    "R>L": ((1, 0), (1, 2), (1, 1), (0, 2), (0, 1)),
    "L>R": ((-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)),
}
_COMMON_KICKS = _kicks(
    {
        "0>R": ((-1, 0), (-1, 1), (0, -2), (-1, -2)),
        "R>0": ((1, 0), (1, -1), (0, 2), (1, 2)),
        "R>2": ((1, 0), (1, -1), (0, 2), (1, 2)),
        "2>R": ((-1, 0), (-1, 1), (0, -2), (-1, -2)),
        "2>L": ((1, 0), (1, 1), (0, -2), (1, -2)),
        "L>2": ((-1, 0), (-1, -1), (0, 2), (-1, 2)),
        "L>0": ((-1, 0), (-1, -1), (0, 2), (-1, 2)),
        "0>L": ((1, 0), (1, 1), (0, -2), (1, -2)),
        **_HALF_TURNS,
    }
)
_I_KICKS = _kicks(
    {
        "0>R": ((-2, 0), (1, 0), (-2, -1), (1, 2)),
        "R>0": ((2, 0), (-1, 0), (2, 1), (-1, -2)),
        "R>2": ((-1, 0), (2, 0), (-1, 2), (2, -1)),
        "2>R": ((1, 0), (-2, 0), (1, -2), (-2, 1)),
        "2>L": ((2, 0), (-1, 0), (2, 1), (-1, -2)),
        "L>2": ((-2, 0), (1, 0), (-2, -1), (1, 2)),
        "L>0": ((1, 0), (-2, 0), (1, -2), (-2, 1)),
        "0>L": ((-1, 0), (2, 0), (-1, 2), (2, -1)),
        **{turn: offsets[:1] for turn, offsets in _HALF_TURNS.items()},
    }
)


def same_kicks(*offsets: Cell) -> Kicks:
    """The same offsets for every turn."""
    return {(start, end): offsets for start in range(4) for end in range(4)}


NO_KICKS = same_kicks((0, 0))

# The Super Rotation System.
TETROMINOES = (
    Shape("I", "I", quarter_turns("..../XXXX/..../...."), _I_KICKS),
    Shape("J", "J", quarter_turns("X../XXX/..."), _COMMON_KICKS),
    Shape("L", "L", quarter_turns("..X/XXX/..."), _COMMON_KICKS),
    Shape("O", "O", (Form(".XX/.XX/..."),) * 4, NO_KICKS),
    Shape("S", "S", quarter_turns(".XX/XX./..."), _COMMON_KICKS),
    Shape("T", "T", quarter_turns(".X./XXX/..."), _COMMON_KICKS),
    Shape("Z", "Z", quarter_turns("XX./.XX/..."), _COMMON_KICKS),
)

# The 1989 console's, in the order in which it draws them.
CLASSIC_TETROMINOES = tuple(
    Shape(name, name, tuple(map(Form, states.split())), NO_KICKS)
    for name, states in {
        "T": ".../XXX/.X. .X./XX./.X. .X./XXX/... .X./.XX/.X.",
        "J": ".../XXX/..X .X./.X./XX. X../XXX/... .XX/.X./.X.",
        "Z": ".../XX./.XX ..X/.XX/.X.",
        "O": ".../XX./XX.",
        "S": ".../.XX/XX. .X./.XX/..X",
        "L": ".../XXX/X.. XX./.X./.X. ..X/XXX/... .X./.X./.XX",
        "I": "..../..../XXXX/.... ..X./..X./..X./..X.",
    }.items()
)

_SIDEWAYS_KICKS = same_kicks((0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0))
_FREE_LETTERS = "ABCDEFGH"
TETROMINO_OUTLINES = {trimmed(shape.forms[0].matrix.split("/")): shape for shape in TETROMINOES}


def free_shape(outline: str) -> Shape:
    """Any trimmed matrix as a shape that kicks sideways. A tetromino keeps its name and matrices."""
    if tetromino := TETROMINO_OUTLINES.get(outline):
        return replace(tetromino, kicks=_SIDEWAYS_KICKS)
    letter = _FREE_LETTERS[crc32(outline.encode()) % len(_FREE_LETTERS)]
    return Shape(outline, letter, quarter_turns(centred(outline)), _SIDEWAYS_KICKS)
