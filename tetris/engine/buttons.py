"""The buttons of the game's virtual controller."""

from enum import Enum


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
