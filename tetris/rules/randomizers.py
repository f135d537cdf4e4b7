"""The order in which shapes are dealt."""

from collections.abc import Callable, Sequence

from tetris.engine.rng import Rng
from tetris.rules.shapes import Shape

Randomizer = Callable[[Sequence[Shape], Rng, Shape | None], list[Shape]]
"""Given the shapes, a source of chance and the last shape dealt, the next one or more."""


def bags(shapes: Sequence[Shape], rng: Rng, last: Shape | None) -> list[Shape]:
    """Every shape once, shuffled."""
    return rng.shuffled(shapes)
