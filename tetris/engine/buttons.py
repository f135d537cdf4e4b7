"""The buttons of the game's virtual controller."""

from enum import Enum
from typing import NamedTuple


class Button(Enum):
    """What a player can press. DOWN is the soft drop. A mode ignores the buttons it has no use for."""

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

    # Buttons are looked up on every press, and the hash that Enum brings is written in Python.
    __hash__ = object.__hash__


class Key(NamedTuple):
    """One press, in a way to move a piece."""

    button: Button
    to_wall: bool = False
    """Whether a direction is held until the piece stops."""


DIRECTIONS = {Button.LEFT: -1, Button.RIGHT: 1}
TURNS = {Button.ROTATE_CW: 1, Button.ROTATE_CCW: -1, Button.ROTATE_180: 2}
"""In quarters, clockwise."""
MOVES = (*DIRECTIONS, Button.DOWN)
