"""Buttons under the modern rules: they act at once, and held directions repeat."""

from dataclasses import dataclass

from tetris.components.controls.controls import Controls
from tetris.engine.buttons import DIRECTIONS, TURNS, Button
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import Event

DROP_GUARD_TICKS = 6

# Time is kept in sixtieths of a millisecond, in which both ticks and settings are whole numbers.
_MS = TICKS_PER_SECOND
_TICK = 1000
_DOWN, _HARD_DROP, _HOLD = Button.DOWN, Button.HARD_DROP, Button.HOLD  # Looking them up on the Enum is slow.
_INSTANT_FACTOR = 1_000_000


@dataclass
class ModernControls(Controls):
    name = "modern"

    def start(self) -> None:
        self._waits: dict[int, int] = {}
        """For each held direction, oldest first, the time until it repeats."""
        self._down_held = self._down_tapped = False
        self._early_presses: tuple[Button, ...] = ()
        """Turns and holds pressed between pieces."""
        self._guarded_until = -1

    def press(self, button: Button) -> list[Event]:
        level = self.level
        if direction := DIRECTIONS.get(button):
            self._waits.pop(direction, None)
            self._waits[direction] = level.handling.das_ms * _MS
            return level.piece.push(direction)
        if button is _DOWN:
            self._down_held = self._down_tapped = True
            return []
        if button is _HARD_DROP:
            guarded = level.handling.drop_guard and level.tick <= self._guarded_until
            return [] if guarded else level.hard_drop()
        if not level.piece.active:
            self._early_presses += (button,)
            return []
        return level.hold_piece() if button is _HOLD else level.piece.turn(TURNS[button])

    def release(self, button: Button) -> list[Event]:
        if direction := DIRECTIONS.get(button):
            self._waits.pop(direction, None)
            self.level.piece.stop_pushing(direction)
        elif button is _DOWN:
            self._down_held = False
        return []

    def charge(self) -> None:
        self._waits = dict.fromkeys(self._waits, _TICK)

    def wants_hold(self) -> bool:
        return _HOLD in self._early_presses

    def on_next_piece(self) -> list[Event]:
        early, self._early_presses = self._early_presses, ()
        return [
            event for button in early if button in TURNS for event in self.level.piece.turn(TURNS[button])
        ]

    def on_lock_by_itself(self) -> None:
        self._guarded_until = self.level.tick + DROP_GUARD_TICKS

    def update(self) -> list[Event]:
        piece = self.level.piece
        if self._down_held or self._down_tapped:
            factor = self.level.handling.soft_drop
            piece.set_soft_drop(_INSTANT_FACTOR if factor == "instant" else factor)
            self._down_tapped = False
        elif piece.soft_drop_factor:
            piece.set_soft_drop(0)
        return self._repeat() if self._waits else []

    def _repeat(self) -> list[Event]:
        *older, newest = self._waits
        for direction in older:
            # It keeps its charge, but saves up no repeats.
            self._waits[direction] = max(self._waits[direction] - _TICK, min(self._waits[direction], _TICK))

        events: list[Event] = []
        wait, interval = self._waits[newest] - _TICK, self.level.handling.arr_ms * _MS
        while wait <= 0:
            shifted = self.level.piece.push(newest)
            events += shifted
            if not interval and not shifted:
                wait = 0
                break
            wait += interval
        self._waits[newest] = wait
        return events
