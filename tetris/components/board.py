"""The stack of locked cells."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from tetris.components.collapse import Collapse
from tetris.engine.canvas import Canvas
from tetris.engine.component import Component
from tetris.engine.events import Cell, Event, Matched, Tile, Vanished
from tetris.rules.matching import find_matches, without
from tetris.rules.ruleset import Spawn
from tetris.rules.shapes import EMPTY, Form, Shape

MATCH_PASS_TICKS = 28


class Piece(Protocol):
    shape: Shape
    form: Form

    @property
    def cells(self) -> list[Cell]: ...


class Board(Component):
    """x counts from the left and y from the floor. The walls and floor are solid; the top is open."""

    def __init__(self, width: int = 10, height: int = 40) -> None:
        for name, size in (("width", width), ("height", height)):
            if not isinstance(size, int) or size < 1:
                raise ValueError(f"{name} must be a whole number above 0, not {size!r}")
        self.width = width
        self.height = height
        self.spawn = Spawn(row=min(Spawn.row, max(0, height - 2)))
        # Floor first, and only as high as the stack. `masks` mirrors `rows`, with bit x for column x.
        self.rows: tuple[str, ...] = ()
        self.masks: tuple[int, ...] = ()
        self.match_length = 0
        self.match_passes = 0
        self._chain = 0
        self._collapse: Collapse | None = None
        self._collapse_left = 0

    # Questions

    def collides(self, piece: Piece, position: Cell) -> bool:
        """Whether the piece, with its matrix's bottom left at `position`, hits a wall, floor or cell."""
        return not self.fits(piece.form, *position)

    def fits(self, form: Form, x: int, y: int) -> bool:
        left, bottom = x + form.left, y + form.bottom
        if left < 0 or bottom < 0 or x + form.right >= self.width:
            return False
        masks = self.masks
        for mask in form.masks:
            if bottom >= len(masks):
                break
            if mask << left & masks[bottom]:
                return False
            bottom += 1
        return True

    def landing(self, form: Form, x: int, y: int) -> int:
        """The y at which a form that falls from (x, y) comes to rest."""
        y = min(y, len(self.masks) - form.bottom)
        while self.fits(form, x, y - 1):
            y -= 1
        return y

    def filled(self, x: int, y: int) -> bool:
        """Walls and floor count as filled."""
        if not 0 <= x < self.width or y < 0:
            return True
        return y < len(self.masks) and bool(self.masks[y] >> x & 1)

    def spawn_position(self, shape: Shape) -> Cell:
        form = shape.forms[0]
        left = (self.width - form.width + self.spawn.leans_right) // 2
        return left - form.left, self.spawn.row - (form.top if self.spawn.by_top else form.bottom)

    def full_rows(self) -> list[int]:
        full = (1 << self.width) - 1
        return [y for y, mask in enumerate(self.masks) if mask == full] if full in self.masks else []

    def tiles(self) -> list[Tile]:
        return [
            (x, y, mark) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark != EMPTY
        ]

    @property
    def busy(self) -> bool:
        """Whether a clear is still playing out."""
        return self._collapse_left > 0

    # Changes

    def attach(self, piece: Piece) -> None:
        """Make the piece's cells part of the stack. Any above the field are lost."""
        self.paint(piece.cells, piece.shape.letter)

    def paint(self, cells: Iterable[Cell], letter: str) -> None:
        rows, masks = list(self.rows), list(self.masks)
        for x, y in cells:
            if 0 <= x < self.width and 0 <= y < self.height:
                while len(rows) <= y:
                    rows.append(EMPTY * self.width)
                    masks.append(0)
                rows[y] = rows[y][:x] + letter + rows[y][x + 1 :]
                masks[y] = masks[y] & ~(1 << x) if letter == EMPTY else masks[y] | 1 << x
        self._store(rows, masks)

    def clear_full_rows(self) -> int:
        """Remove every full row, let those above drop, and return how many went."""
        full = self.full_rows()
        if full:
            kept = [y for y in range(len(self.rows)) if y not in full]
            self._store([self.rows[y] for y in kept], [self.masks[y] for y in kept])
        return len(full)

    def clear_matches(self) -> list[Event]:
        """Run one pass of match-three. When it has played out, `update` runs the next."""
        matches = find_matches(self.rows, self.match_length)
        self._chain = self._chain + 1 if matches else 0
        if not matches:
            return []
        gone = [(x, y, self.rows[y][x]) for x, y in sorted(matches)]
        self.load(without(self.rows, matches))
        self.collapse(gone, MATCH_PASS_TICKS, wipe=False)
        self.match_passes += 1
        return [Vanished(gone), Matched(self._chain)]

    def raise_rows(self, rows: Sequence[str]) -> bool:
        """Push rows in under the stack, floor first, and say whether it still fits in the field."""
        stack = [*rows, *self.rows]
        self.load(stack[: self.height])
        return len(stack) <= self.height

    def clear(self) -> None:
        self.load([])

    def load(self, rows: Sequence[str]) -> None:
        """Replace the stack with these rows, floor first."""
        masks = [sum(1 << x for x, mark in enumerate(row) if mark != EMPTY) for row in rows]
        self._store(list(rows), masks)
        self._collapse_left = 0

    def collapse(self, gone: list[Tile], ticks: int, wipe: bool = True) -> None:
        """Spend some ticks showing how the tiles just removed left their places."""
        self._collapse, self._collapse_left = Collapse(gone, len(self.rows), ticks, wipe), ticks

    def _store(self, rows: list[str], masks: list[int]) -> None:
        while masks and not masks[-1]:
            del rows[-1], masks[-1]
        self.rows, self.masks = tuple(rows), tuple(masks)

    # Component

    def update(self) -> list[Event]:
        if self._collapse_left:
            self._collapse_left -= 1
            if self._chain and not self._collapse_left:
                return self.clear_matches()
        return []

    def draw(self, canvas: Canvas) -> None:
        if self._collapse and self.busy:
            self._collapse.draw(canvas, self.tiles(), self._collapse_left)
            return
        for x, y, letter in self.tiles():
            canvas.sprite("tile." + letter, x, -1 - y)
