"""The base of every part of a game."""

from typing import TypeVar

from tetris.engine.canvas import Canvas
from tetris.engine.events import Event

T = TypeVar("T")


class Component:
    """A node in a game's tree. A parent calls its children, in an order written in one place."""

    def update(self) -> list[Event]:
        """Advance one tick, and return what happened."""
        return []

    def draw(self, canvas: Canvas) -> None:
        """Show the present state, and change nothing."""


def clone(original: T, **replaced: object) -> T:
    """A shallow copy with some attributes replaced.

    Components keep their state in immutable values where they can, so this is most of copying a game.
    """
    twin = object.__new__(type(original))
    for name, value in (vars(original) | replaced).items():
        setattr(twin, name, value)
    return twin
