"""The queue of pieces to come."""

from collections.abc import Sequence

from tetris.engine.canvas import Canvas
from tetris.engine.component import Component, clone
from tetris.engine.events import Event
from tetris.engine.rng import Rng, Stream
from tetris.game.layout import draw_in_slot
from tetris.game.rules.dealing import HISTORY, Dealing
from tetris.game.rules.shapes import Shape

# The queue holds two pieces beyond the previews: one to deal, and one for a hold to take straight after it.
_RESERVE = 2


class PieceGenerator(Component):
    """The generator owns the queue of pieces to come, which it fills by the mode's dealing rule and a seed.

    Its `Level` calls `next_piece` for each spawn, `update` to refill the queue, and `draw` for the previews.
    """

    def __init__(self, dealing: Dealing, seed: int, first: Sequence[Shape] = ()) -> None:
        """The shapes in `first` come before those of the dealing rule."""
        self.dealing = dealing
        self.shown = dealing.previews
        self._shapes = self._recent = tuple(first)
        self._next = 0
        """The queue starts at this index of `_shapes`, so that copies of a game can share the tuple."""
        self._given = len(first)
        self.rng = Rng(seed, Stream.PIECES)

    def update(self) -> list[Event]:
        """Refill the queue."""
        while len(self._shapes) - self._next < self.dealing.previews + _RESERVE:
            dealt = tuple(self.dealing.deal(self.rng, self._recent))
            if not dealt:
                break
            self._shapes, self._next = self.queue + dealt, 0
            self._recent = self._recent[-HISTORY:] + dealt
        return []

    def draw(self, canvas: Canvas) -> None:
        for slot, shape in enumerate(self.previews):
            draw_in_slot(canvas, shape, slot)

    @property
    def queue(self) -> tuple[Shape, ...]:
        return self._shapes[self._next :]

    @property
    def previews(self) -> tuple[Shape, ...]:
        return self._shapes[self._next : self._next + self.shown]

    @property
    def known(self) -> tuple[Shape, ...]:
        """Return the upcoming shapes that the player can see, or has set."""
        return self.queue[: max(self.shown, self._given)]

    def has_more(self) -> bool:
        if self._next == len(self._shapes):
            self.update()
        return self._next < len(self._shapes)

    def peek(self) -> Shape:
        """Return the next shape without taking it. Call `has_more` first."""
        return self._shapes[self._next]

    def next_piece(self) -> Shape:
        self.update()  # Several pieces can be dealt within one tick.
        shape = self._shapes[self._next]
        self._next += 1
        self._given = max(0, self._given - 1)
        return shape

    def replace_queue(self, shapes: Sequence[Shape]) -> None:
        self.update()  # Refill first, so that later pieces do not depend on when the last tick was.
        self._shapes = self._recent = tuple(shapes)
        self._next, self._given = 0, len(shapes)

    def limit_previews(self, most: int) -> None:
        self.shown = min(self.dealing.previews, most)

    def copy(self) -> "PieceGenerator":
        return clone(self, rng=clone(self.rng))
