"""The base of every part of a game."""

from typing import TypeVar

from tetris.engine.canvas import Canvas
from tetris.engine.events import Event

T = TypeVar("T")


class Component:
    """A component is a node in a game's tree. Each parent updates and draws its children in a set order."""

    def update(self) -> list[Event]:
        """Advance one tick, and return what happened."""
        return []

    def draw(self, canvas: Canvas) -> None:
        """Draw the current state, without changing it."""


def clone(original: T, **replaced: object) -> T:
    """Return a shallow copy, with some attributes replaced.

    Components keep their state in immutable values where they can, so this is most of copying a game.
    """
    copied = object.__new__(type(original))
    for name, value in (vars(original) | replaced).items():
        setattr(copied, name, value)
    return copied
