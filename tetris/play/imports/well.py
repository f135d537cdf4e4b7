"""The well and the queue, which both readers share."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tetris.game.rules.rotation import Rotation
from tetris.game.rules.shapes import EMPTY, GREY, TETROMINOES, Form, Shape

WIDTH = 10
HEIGHT = 40
VISIBLE_HEIGHT = 20
SPAWN_X = 3
SHAPES = {shape.name: shape for shape in TETROMINOES}

_PREVIEWS = 7
_EMPTY_ROW = EMPTY * WIDTH

# The solid cells are the bits of one integer, with a margin that is wider than any kick.
_STRIDE = 16
_MARGIN = 6
_ORIGIN = _MARGIN * _STRIDE
_INSIDE = sum((2**WIDTH - 1) << (_ORIGIN + y * _STRIDE) for y in range(HEIGHT))
_WALLS = 2 ** ((HEIGHT + 2 * _MARGIN) * _STRIDE) - 1 - _INSIDE
_AS_BITS = str.maketrans({EMPTY: "0", GREY: "1"} | dict.fromkeys(SHAPES, "1"))


def spawn_y(shape: Shape, row: int) -> int:
    """Return the y at which a new piece has its lowest cells in this row."""
    return row - shape.forms[0].bottom


class Removed(NamedTuple):
    """This says what a lock cleared."""

    lines: int
    garbage: int
    perfect: bool


class Kick(NamedTuple):
    """A kick is the offset at which a turn fits, with its place in the order of those tried."""

    attempt: int
    dx: int
    dy: int


class ImportedWell:
    """An imported well holds the locked cells of another game, and has none of its rules."""

    def __init__(self) -> None:
        self._rows: list[str] = []
        """These go from the floor to the top of the stack."""
        self._solid = _WALLS

    def stack(self) -> tuple[str, ...]:
        """Return the rows from the top of the stack down."""
        return tuple(reversed(self._rows))

    def filled(self, x: int, y: int) -> bool:
        return bool(self._solid >> (_ORIGIN + y * _STRIDE + x) & 1)

    def fits(self, form: Form, x: int, y: int) -> bool:
        corner = _ORIGIN + (y + form.bottom) * _STRIDE + x + form.left
        return not self._solid >> corner & form.packed[_STRIDE]

    def kick(self, rotation: Rotation, shape: Shape, start: int, end: int, x: int, y: int) -> Kick | None:
        """Find the first offset at which a turn fits."""
        for attempt, (dx, dy) in enumerate(rotation.kicks(shape, start, end)):
            if self.fits(shape.forms[end], x + dx, y + dy):
                return Kick(attempt, dx, dy)
        return None

    def lock(self, letter: str, form: Form, x: int, y: int) -> Removed:
        """Add a piece to the stack, and clear the full rows."""
        rows = self._rows
        rows += [_EMPTY_ROW] * (y + form.top + 1 - len(rows))
        for column, row in form.at(x, y):
            rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
            self._solid |= 1 << (_ORIGIN + row * _STRIDE + column)
        full = [row for row in rows if EMPTY not in row]
        if full:
            self._set_rows(row for row in rows if EMPTY in row)
        return Removed(len(full), sum(GREY in row for row in full), not self._rows)

    def raise_garbage(self, holes: Iterable[int]) -> None:
        garbage = [GREY * hole + EMPTY + GREY * (WIDTH - 1 - hole) for hole in holes]
        self._set_rows((garbage[::-1] + self._rows)[:HEIGHT])

    def _set_rows(self, rows: Iterable[str]) -> None:
        self._rows = list(rows)
        while self._rows and self._rows[-1] == _EMPTY_ROW:
            self._rows.pop()
        bits = "".join(row.ljust(_STRIDE, EMPTY) for row in self._rows).translate(_AS_BITS)
        self._solid = _WALLS | int(bits[::-1] or "0", 2) << _ORIGIN


class ImportedQueue:
    """An imported queue deals pieces from another game's bags, and remembers them all."""

    def __init__(self, next_bag: Callable[[], str], first_bag: str) -> None:
        self._next_bag = next_bag
        self.letters = first_bag
        self._taken = 0

    def take(self) -> str:
        self._taken += 1
        if len(self.letters) < self._taken + _PREVIEWS:
            self.letters += self._next_bag()
        return self.letters[self._taken - 1]
