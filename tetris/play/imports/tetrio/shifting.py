"""The left and right keys, and how they repeat."""

from dataclasses import dataclass

from tetris.play.imports.tetrio.options import TetrioHandling
from tetris.play.imports.well import WIDTH


@dataclass(slots=True)
class ShiftKey:
    """A shift key charges while it is down, and then repeats."""

    direction: int
    down: bool = False
    charge: float = 0
    repeat: float = 0


class ShiftKeys:
    """The two shift keys say how many columns the piece is due to move. The one pressed last is active."""

    def __init__(self, handling: TetrioHandling) -> None:
        self._handling = handling
        self._keys = {direction: ShiftKey(direction) for direction in (-1, 1)}
        self.active = self._keys[-1]
        self.at_wall = False
        """The last shift was blocked."""

    def press(self, direction: int, hoisted: bool) -> None:
        """A hoisted key was already down when the game began."""
        handling = self._handling
        self.active = key = self._keys[direction]
        key.down = True
        key.charge = handling.das - handling.dcd if hoisted else 0
        key.repeat = handling.arr

    def release(self, direction: int) -> None:
        key, other = self._keys[direction], self._keys[-direction]
        key.down, key.charge = False, 0
        if other.down:
            self.active = other
        if self._handling.cancel:
            other.charge, other.repeat = 0, self._handling.arr

    def shifts_due(self, frames: float) -> int:
        """Let time pass while the active key is down, and return how often it repeats."""
        key, das, arr = self.active, self._handling.das, self._handling.arr
        before = key.charge
        key.charge += frames
        if key.charge < das:
            return 0
        key.charge = das
        key.repeat += max(0, frames - max(0, das - before))
        if key.repeat < arr:
            return 0
        shifts = int(min(key.repeat / arr, 1e9)) if arr else WIDTH
        key.repeat -= shifts * arr
        return shifts

    def cut(self) -> None:
        """Apply the DAS cut, which delays the next repeat if the piece was at a wall."""
        handling = self._handling
        if self.at_wall and handling.dcd > 0:
            for key in self._keys.values():
                key.charge = min(key.charge, handling.das - handling.dcd)
                key.repeat = handling.arr
