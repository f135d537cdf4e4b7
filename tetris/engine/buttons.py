"""The buttons of the game's virtual controller."""

from enum import Enum
from typing import NamedTuple


class Button(Enum):
    """A button is what a player can press. DOWN is the soft drop. A mode ignores those it does not use."""

    LEFT = "left"
    RIGHT = "right"
    DOWN = "down"
    UP = "up"
    HARD_DROP = "hard_drop"
    ROTATE_CW = "rotate_cw"
    ROTATE_CCW = "rotate_ccw"
    ROTATE_180 = "rotate_180"
    HOLD = "hold"
    FASTER = "faster"
    SLOWER = "slower"
    SONIC_DROP = "sonic_drop"
    FOCUS = "focus"
    TARGET = "target"

    # Buttons are looked up on every press, and Enum's own hash is slow because it is written in Python.
    __hash__ = object.__hash__


class Key(NamedTuple):
    """A key is one press in a sequence that moves a piece."""

    button: Button
    to_wall: bool = False
    """If this is true, the direction is held until the piece stops."""


DIRECTIONS = {Button.LEFT: -1, Button.RIGHT: 1}
TURNS = {Button.ROTATE_CW: 1, Button.ROTATE_CCW: -1, Button.ROTATE_180: 2}
"""Each button turns a piece by this many quarters, clockwise."""
MOVES = (*DIRECTIONS, Button.DOWN)
