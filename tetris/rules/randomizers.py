"""The order in which shapes are dealt."""

from collections.abc import Callable, Sequence

from tetris.engine.rng import Rng
from tetris.rules.shapes import Shape

Randomizer = Callable[[Sequence[Shape], Rng, Shape | None], list[Shape]]
"""Given the shapes, a source of chance and the last shape dealt, the next one or more."""


def bags(shapes: Sequence[Shape], rng: Rng, last: Shape | None) -> list[Shape]:
    """Every shape once, shuffled."""
    return rng.shuffled(shapes)


def uniform(shapes: Sequence[Shape], rng: Rng, last: Shape | None) -> list[Shape]:
    return [shapes[rng.below(len(shapes))]]


_CONSOLE_IDS = {"T": 2, "J": 7, "Z": 8, "O": 10, "S": 11, "L": 14, "I": 18}


def console_draw(shapes: Sequence[Shape], rng: Rng, last: Shape | None) -> list[Shape]:
    """One of eight faces, drawn again just once on the blank or a repeat. Shapes are in the ids' order."""
    index = rng.below(8)
    if index == 7 or shapes[index] is last:
        index = (rng.below(8) + (_CONSOLE_IDS[last.name] if last else 0)) % 7
    return [shapes[index]]
