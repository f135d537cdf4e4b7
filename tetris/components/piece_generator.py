"""The queue of pieces to come."""

from collections.abc import Sequence

from tetris.components.layout import draw_in_slot
from tetris.engine.canvas import Canvas
from tetris.engine.component import Component, clone
from tetris.engine.events import Event
from tetris.engine.rng import Rng, Stream
from tetris.rules.dealing import HISTORY, Dealing
from tetris.rules.shapes import Shape

# Beyond the previews: one piece to deal, and one for a hold to take straight after it.
_RESERVE = 2


class PieceGenerator(Component):
    def __init__(self, dealing: Dealing, seed: int, first: Sequence[Shape] = ()) -> None:
        """The shapes in `first` come before those of the dealing rule."""
        self.dealing = dealing
        self.shown = dealing.previews
        self.queue = self._recent = tuple(first)
        self._given = len(first)
        self.rng = Rng(seed, Stream.PIECES)

    def update(self) -> list[Event]:
        """Make up for the pieces that have been dealt."""
        while len(self.queue) < self.dealing.previews + _RESERVE:
            dealt = tuple(self.dealing.deal(self.rng, self._recent))
            if not dealt:
                break
            self.queue, self._recent = self.queue + dealt, self._recent[-HISTORY:] + dealt
        return []

    def draw(self, canvas: Canvas) -> None:
        for slot, shape in enumerate(self.previews):
            draw_in_slot(canvas, shape, slot)

    @property
    def previews(self) -> tuple[Shape, ...]:
        return self.queue[: self.shown]

    @property
    def known(self) -> tuple[Shape, ...]:
        """What the player can see, or has set."""
        return self.queue[: max(self.shown, self._given)]

    def has_more(self) -> bool:
        if not self.queue:
            self.update()
        return bool(self.queue)

    def next_piece(self) -> Shape:
        if len(self.queue) < self.dealing.previews + _RESERVE:  # Several pieces can go within one tick.
            self.update()
        shape, self.queue = self.queue[0], self.queue[1:]
        self._given = max(0, self._given - 1)
        return shape

    def replace_queue(self, shapes: Sequence[Shape]) -> None:
        self.update()  # So that what follows them does not depend on when the last tick was.
        self.queue = self._recent = tuple(shapes)
        self._given = len(shapes)

    def limit_previews(self, most: int) -> None:
        self.shown = min(self.dealing.previews, most)

    def copy(self) -> "PieceGenerator":
        return clone(self, rng=clone(self.rng))
