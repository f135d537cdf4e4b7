"""The queue of pieces to come."""

from collections.abc import Sequence

from tetris.components.layout import draw_in_slot
from tetris.engine.canvas import Canvas
from tetris.engine.component import Component, clone
from tetris.engine.events import Event
from tetris.engine.rng import Rng, Stream
from tetris.rules.ruleset import Ruleset
from tetris.rules.shapes import Shape


class PieceGenerator(Component):
    def __init__(self, rules: Ruleset, seed: int, first: Sequence[Shape] = ()) -> None:
        """The shapes in `first` are dealt before the randomizer takes over."""
        self.rules = rules
        self.shown = rules.previews
        self.queue = tuple(first)
        self.rng = Rng(seed, Stream.PIECES)
        self.dealt = dict.fromkeys((shape.name for shape in rules.shapes), 0)
        self.drought = 0
        """Pieces dealt since the last I."""
        self.update()

    @property
    def previews(self) -> tuple[Shape, ...]:
        return self.queue[: self.shown]

    def next_piece(self) -> Shape:
        """Deal a piece. Several can go within one tick, so the queue is refilled at once."""
        shape, self.queue = self.queue[0], self.queue[1:]
        self.dealt[shape.name] += 1
        self.drought = 0 if shape.name == "I" else self.drought + 1
        self.update()
        return shape

    def update(self) -> list[Event]:
        # Two more than the previews, so that the randomizer can always see the last piece it dealt.
        while len(self.queue) < self.rules.previews + 2:
            last = self.queue[-1] if self.queue else None
            self.queue += tuple(self.rules.randomizer(self.rules.shapes, self.rng, last))
        return []

    def draw(self, canvas: Canvas) -> None:
        for slot, shape in enumerate(self.previews):
            draw_in_slot(canvas, shape, slot)

    def copy(self) -> "PieceGenerator":
        return clone(self, rng=clone(self.rng), dealt=dict(self.dealt))
