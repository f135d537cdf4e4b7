"""How the controls respond: the player's choice, not the mode's."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Handling:
    das_ms: int = 167
    """From a press to its first repeat."""
    arr_ms: int = 33
    """Between repeats; 0 goes straight to the wall."""
    soft_drop: int | Literal["instant"] = 20
    """A factor on gravity."""
    drop_guard: bool = True
    """Ignore a hard drop that comes just after a piece locked by itself."""
