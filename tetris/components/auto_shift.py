"""Held buttons under the modern rules: repeating shifts, and the soft drop."""

from tetris.components.falling_piece import FallingPiece
from tetris.engine.buttons import Button
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.component import clone
from tetris.engine.events import Event
from tetris.rules.handling import Handling

DIRECTIONS = {Button.LEFT: -1, Button.RIGHT: 1}

# Time is kept in sixtieths of a millisecond, in which both ticks and settings are whole numbers.
_MS = TICKS_PER_SECOND
_TICK = 1000
_DOWN = Button.DOWN  # Looking a member up on its Enum is slow.
_INSTANT_FACTOR = 1_000_000


class AutoShift:
    def __init__(self, piece: FallingPiece, handling: Handling) -> None:
        self.piece = piece
        self.handling = handling
        self._waits: dict[int, int] = {}
        """For each held direction, oldest first, the time until it repeats."""
        self._down_held = self._down_tapped = False

    def press(self, button: Button) -> list[Event]:
        if button is _DOWN:
            self._down_held = self._down_tapped = True
            return []
        direction = DIRECTIONS[button]
        self._waits.pop(direction, None)
        self._waits[direction] = self.handling.das_ms * _MS
        self.piece.inputs += 1
        return self._shift(direction)

    def release(self, button: Button) -> None:
        if direction := DIRECTIONS.get(button):
            self._waits.pop(direction, None)
            if self.piece.leaning == direction:
                self.piece.leaning = 0
        elif button is _DOWN:
            self._down_held = False

    def charge(self) -> None:
        """Let held directions repeat from the next tick."""
        self._waits = dict.fromkeys(self._waits, _TICK)

    def update(self) -> list[Event]:
        if self._down_held or self._down_tapped:
            factor = self.handling.soft_drop
            self.piece.soft_drop_factor = _INSTANT_FACTOR if factor == "instant" else factor
            self._down_tapped = False
        else:
            self.piece.soft_drop_factor = 0
        return self._repeat() if self._waits else []

    def _repeat(self) -> list[Event]:
        *older, newest = self._waits
        for direction in older:
            # It keeps its charge, but saves up no repeats.
            self._waits[direction] = max(self._waits[direction] - _TICK, min(self._waits[direction], _TICK))

        events: list[Event] = []
        wait, interval = self._waits[newest] - _TICK, self.handling.arr_ms * _MS
        while wait <= 0:
            shifted = self._shift(newest)
            events += shifted
            if not interval and not shifted:
                wait = 0
                break
            wait += interval
        self._waits[newest] = wait
        return events

    def _shift(self, direction: int) -> list[Event]:
        events = self.piece.shift(direction)
        self.piece.leaning = 0 if events else direction
        return events

    def copy(self, piece: FallingPiece) -> "AutoShift":
        return clone(self, piece=piece, _waits=dict(self._waits))
