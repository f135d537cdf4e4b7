"""The tetrominoes, and how they turn."""

from tetris.engine.events import Cell
from tetris.rules.shapes import STATE_NAMES, Form, Kicks, Shape, quarter_turns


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
