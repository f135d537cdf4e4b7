"""The stack of locked cells."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Protocol

from tetris.engine.canvas import Canvas
from tetris.engine.clears import NO_SPIN, Spin
from tetris.engine.component import Component
from tetris.engine.events import Cell, Cleared, Event, Tile
from tetris.game.clear_animation import ClearAnimation
from tetris.game.rules.clearing import Removal
from tetris.game.rules.field import Field
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.shapes import EMPTY, GREY, Form, Shape


class Solid(Protocol):
    """A solid is anything that can collide: a piece, or one of the forms that it might turn into."""

    form: Form


class Piece(Solid, Protocol):
    """This protocol is what the board needs to know about a piece that locks."""

    shape: Shape

    @property
    def cells(self) -> Sequence[Cell]: ...

    @property
    def spin(self) -> Spin: ...


@lru_cache(maxsize=4096)
def _mask_of(row: str) -> int:
    return sum(1 << x for x, mark in enumerate(row) if mark != EMPTY)


class Board(Component):
    """The board owns the locked cells: it answers collisions, attaches pieces and clears full rows.

    `FallingPiece` asks `collides` before each move. At a lock, `Level` calls `attach` and then
    `clear_full_rows`.

    x counts from the left and y from the floor. The walls and floor are solid, and the top is open.
    """

    def __init__(self, width: int = 10, height: int = 40, *, rules: Ruleset | None = None) -> None:
        for name, size in (("width", width), ("height", height)):
            if not isinstance(size, int) or size < 1:
                raise ValueError(f"{name} must be a whole number above 0, not {size!r}")
        self.width = width
        self.height = height
        self.rules = rules or Ruleset(Field(width, height, min(Field.well_height, max(0, height - 2))))
        self.rows: tuple[str, ...] = ()
        """The lowest row comes first, and there are no empty rows above the stack."""
        self.full_rows: list[int] = []
        self.last_piece = ""
        """This is the letter of the piece that was attached last."""
        self.last_spin = NO_SPIN
        self._bits = 0
        """This holds the same cells, at bit y × width + x, so that one operation tests a whole piece."""
        self.garbage_rows = 0
        """This many of the lowest rows are garbage."""
        self.ticks_to_settle = 0
        """The animation of the latest clear has this many ticks left."""
        self._animation: ClearAnimation | None = None
        self.last_clear: Cleared | None = None
        """This describes what `clear_full_rows` last removed, or is None if it found nothing."""
        self._removal: Removal | None = None

    # Component

    def update(self) -> list[Event]:
        """Run the clear animation. If its end sets off another clear, return that one, not yet scored."""
        if not self.ticks_to_settle:
            return []
        self.ticks_to_settle -= 1
        if self.ticks_to_settle or not self.rules.clearing.chains or not self.last_clear:
            return []
        if not (removal := self.rules.clearing.find(self, NO_SPIN, chain=self.last_clear.step + 1)):
            self.last_clear = None
            return []
        clear = self._remove(removal)
        self.animate_clear(tick=0)
        return [clear]

    def draw(self, canvas: Canvas) -> None:
        if self._animation and self.ticks_to_settle:
            self._animation.draw(canvas, self.tiles(), self.ticks_to_settle)
            return
        for x, y, letter in self.tiles():
            canvas.sprite("tile." + letter, x, -1 - y)

    # Queries

    @property
    def masks(self) -> list[int]:
        """Return each row as an integer, with bit x set where column x is filled."""
        return list(map(_mask_of, self.rows))

    def collides(self, piece: Solid, position: Cell) -> bool:
        """Say whether the piece, with its matrix's bottom left at `position`, hits a wall, floor or cell."""
        form, width = piece.form, self.width
        x, y = position
        left, row = x + form.left, y + form.bottom
        if left < 0 or row < 0 or x + form.right >= width:
            return True
        return (self._bits >> (row * width + left)) & form.packed[width] != 0

    def landing(self, form: Form, x: int, y: int) -> int:
        """Return the y at which a form comes to rest if it falls from (x, y), which is between the walls."""
        width, stack = self.width, self._bits
        row = min(y + form.bottom, len(self.rows))
        one_row_down = (form.packed[width] << (row * width + x + form.left)) >> width
        while row > 0 and not one_row_down & stack:
            one_row_down >>= width
            row -= 1
        return row - form.bottom

    def filled(self, x: int, y: int) -> bool:
        """Say whether a cell is filled. The walls and the floor count as filled."""
        if not 0 <= x < self.width or y < 0:
            return True
        return y < len(self.rows) and self.rows[y][x] != EMPTY

    def spawn_position(self, shape: Shape) -> Cell:
        return self.rules.spawning.position(shape.forms[0], self.rules.field)

    def has_room_for(self, shape: Shape) -> bool:
        return not self.collides(shape.forms[0], self.spawn_position(shape))

    @property
    def reaches_spawn(self) -> bool:
        """Say whether the stack is so high that the next piece might top the player out."""
        forms = (shape.forms[0] for shape in self.rules.dealing.shapes)
        field, spawning = self.rules.field, self.rules.spawning
        return any(len(self.rows) >= spawning.position(form, field)[1] + form.bottom for form in forms)

    def tiles(self) -> list[Tile]:
        return [
            (x, y, mark) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark != EMPTY
        ]

    # Clearing

    def clear_full_rows(self) -> int:
        """Remove every full row, let those above drop, and return how many were removed.

        The mode's clearing rule finds what to remove, so in a colour-matching mode this removes the matches.
        """
        removal = self.rules.clearing.find(self, self.last_spin, chain=1)
        self.last_clear = None
        return self._remove(removal).lines if removal else 0

    def _remove(self, removal: Removal) -> Cleared:
        self._removal, clear = removal, removal.clear
        self.last_clear = clear
        clear.garbage = sum(y < self.garbage_rows for y in clear.rows)
        self.garbage_rows -= clear.garbage
        self._store(list(removal.rows_left))
        return clear

    def animate_clear(self, tick: int) -> None:
        """Start the animation of the last clear. The clearing rule says how long it lasts."""
        clearing, removal = self.rules.clearing, self._removal
        if removal and (tiles := removal.clear.tiles) and (ticks := clearing.duration(tick)):
            self._animation = ClearAnimation(tiles, len(self.rows), ticks, clearing.vanishing, removal.fallen)
            self.ticks_to_settle = ticks

    def settle(self) -> None:
        """End the clear animation at once."""
        self.ticks_to_settle = 0

    # Other changes

    def attach(self, piece: Piece) -> None:
        """Make the piece's cells part of the stack. Any above the field are lost."""
        self.last_piece, self.last_spin = piece.shape.letter, piece.spin
        if piece.form.letters:
            for cell, letter in zip(piece.cells, piece.form.letters, strict=True):
                self.paint([cell], letter)
        else:
            self.paint(piece.cells, self.last_piece)

    def paint(self, cells: Iterable[Cell], letter: str) -> None:
        rows, width, bits = list(self.rows), self.width, self._bits
        is_simple = letter != EMPTY  # It stays true while nothing is erased and no row is filled.
        for x, y in cells:
            if 0 <= x < width and 0 <= y < self.height:
                while len(rows) <= y:
                    rows.append(EMPTY * width)
                row = rows[y]
                rows[y] = row = f"{row[:x]}{letter}{row[x + 1 :]}"
                bits |= 1 << (y * width + x)
                is_simple = is_simple and EMPTY in row
        if is_simple:
            self.rows, self._bits = tuple(rows), bits
        else:
            self._store(rows)

    def raise_garbage(self, holes: Sequence[int]) -> bool:
        """Push in a grey row from below for each hole, in order, and say whether the stack still fits."""
        new_rows = [GREY * hole + EMPTY + GREY * (self.width - hole - 1) for hole in reversed(holes)]
        stack = [*new_rows, *self.rows]
        self.garbage_rows += len(holes)
        self._store(stack[: self.height])
        if self._animation and self.ticks_to_settle:
            self._animation = self._animation.raised(len(holes))
        return len(stack) <= self.height

    def sink(self, rows: int) -> list[Tile]:
        """Remove this many of the lowest rows, and return their tiles."""
        gone = [tile for tile in self.tiles() if tile[1] < rows]
        self.garbage_rows = max(0, self.garbage_rows - rows)
        self._store(list(self.rows[rows:]))
        self._animation = None
        return gone

    def clear(self) -> None:
        self.load([])

    def load(self, rows: Sequence[str]) -> None:
        """Replace the stack with these rows, the lowest first."""
        self._store(list(rows))
        self.garbage_rows = min(self.garbage_rows, len(self.rows))
        self.settle()

    def _store(self, rows: list[str]) -> None:
        while rows and not _mask_of(rows[-1]):
            del rows[-1]
        self.rows = tuple(rows)
        self.full_rows = [y for y, row in enumerate(rows) if EMPTY not in row]
        self._bits = sum(_mask_of(row) << (y * self.width) for y, row in enumerate(rows))
