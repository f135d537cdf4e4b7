"""The controls of the modern games."""

from collections.abc import Sequence
from dataclasses import dataclass

from tetris.engine.buttons import DIRECTIONS, MOVES, TURNS, Button
from tetris.engine.clock import MOMENTS_PER_MS, MOMENTS_PER_TICK
from tetris.engine.component import Component, clone
from tetris.engine.events import Event
from tetris.game.controls.auto_shift import AutoShift
from tetris.game.controls.controls import Controls
from tetris.game.rules.handling import Initial

DROP_GUARD_TICKS = 6
_HOLDABLE = (*MOVES, *TURNS, Button.HOLD)
_DOWN, _HOLD = Button.DOWN, Button.HOLD  # Looking a member up on its Enum is slow.
_HARD_DROP, _SONIC_DROP = Button.HARD_DROP, Button.SONIC_DROP


@dataclass
class ModernControls(Controls):
    """These controls act on each press at once, in the order and at the moment that it came."""

    name = "modern"
    extra_buttons = (Button.SONIC_DROP,)

    def start(self) -> None:
        self._moment = 0
        self._shift = AutoShift()
        self._blocked = False
        """This is true if the last shift failed."""
        self._down: set[Button] = set()
        self._down_tapped = False
        """This is true if Down was pressed since the last tick, even if it has been released."""
        self._buffered: tuple[Button, ...] = ()
        """These turns and holds were pressed between pieces, and are buffered for the next one."""
        self._guarded_until = -1

    def copy(self, level: Component) -> "ModernControls":
        copied = super().copy(level)
        copied._shift = clone(self._shift)
        return copied

    # Time

    def update(self) -> list[Event]:
        piece, factor = self.level.piece, self.level.handling.soft_drop
        if factor != "instant" and (self._down_tapped or _DOWN in self._down):
            piece.set_soft_drop(factor)
        elif piece.soft_drop_factor:
            piece.set_soft_drop(0)
        events = self.catch_up(MOMENTS_PER_TICK)
        self._moment, self._down_tapped = 0, False
        return events

    def catch_up(self, at: int) -> list[Event]:
        if at > self._moment:
            self._shift.advance(at - self._moment)
            self._moment = at
        return self._follow_held_keys()

    def _follow_held_keys(self) -> list[Event]:
        """Run the repeats that are due and an instant soft drop, until neither moves the piece."""
        events: list[Event] = []
        if not self._down:
            return events
        interval = self.level.handling.arr_ms * MOMENTS_PER_MS
        if interval:  # Drop after every shift, so that the piece falls into the first gap.
            events += self._instant_soft_drop()
            while self._shift.is_due:
                self._shift.repeated(interval)
                events += self._push() + self._instant_soft_drop()
            return events
        while True:  # With no interval, the piece slides as far as it can before it drops.
            while self._shift.is_due and (shifted := self._push()):
                events += shifted
            if self._shift.is_due:
                self._shift.repeated(0)
            if not (sunk := self._instant_soft_drop()):
                return events
            events += sunk

    def _push(self) -> list[Event]:
        piece = self.level.piece
        events = piece.push(self._shift.direction)
        if piece.active:
            self._blocked = not events
        return events

    def _instant_soft_drop(self) -> list[Event]:
        if _DOWN in self._down and self.level.handling.soft_drop == "instant":
            return self.level.soft_drop_to_floor()
        return []

    # Input

    def press(self, button: Button) -> list[Event]:
        if button is _HARD_DROP:
            guarded = self.level.tick <= self._guarded_until and self.level.handling.drop_guard
            return [] if guarded else self.level.hard_drop()
        if button is _SONIC_DROP:
            return self.level.soft_drop_to_floor() + self._follow_held_keys()
        self._down.add(button)
        if direction := DIRECTIONS.get(button):
            self._shift.press(direction, self.level.handling.das_ms * MOMENTS_PER_MS)
            events = self.level.piece.push(direction)
            self._blocked = not events and self.level.piece.active
        elif button is _DOWN:
            self._down_tapped, events = True, []
        elif not self.level.piece.active:
            self._buffered += (button,)
            return []
        else:
            events = self._hold() if button is _HOLD else self._turn(TURNS[button])
        may_follow = _DOWN in self._down or self._shift.is_due
        return events + self._follow_held_keys() if may_follow else events

    def release(self, button: Button) -> list[Event]:
        if button not in self._down:
            return []
        self._down.remove(button)
        if direction := DIRECTIONS.get(button):
            self.level.piece.stop_pushing(direction)
            if self._shift.release(direction):
                if self.level.handling.das_cancel:
                    self._shift.wait_at_least(self.level.handling.das_ms * MOMENTS_PER_MS)
                return self._follow_held_keys()
        return []

    def is_down(self, button: Button) -> bool:
        return button in self._down

    def resume(self, held: Sequence[Button]) -> list[Event]:
        """Treat the held buttons as if they were pressed just before the current piece appeared."""
        self._down.update(button for button in held if button in _HOLDABLE)
        self._buffered += tuple(button for button in held if button is _HOLD or button in TURNS)
        for direction in filter(None, map(DIRECTIONS.get, held)):
            self._shift.press(direction, 0)
        self._blocked = False
        if not self.level.piece.active:
            return []
        events = self.level.hold_piece() if self.wants_hold() else []
        return events + self.on_next_piece()

    def charge(self) -> None:
        self._shift.charge()

    def forget_presses(self) -> None:
        self._buffered = ()

    def _turn(self, quarters: int) -> list[Event]:
        events = self.level.piece.turn(quarters)
        if events and self._blocked:
            self._apply_das_cut()
        return events

    def _hold(self) -> list[Event]:
        events = self.level.hold_piece()
        return events + self.on_next_piece() if events else events

    def _apply_das_cut(self) -> None:
        self._shift.wait_at_least(self.level.handling.das_cut_ms * MOMENTS_PER_MS)

    # Hooks for spawning, falling and locking

    def wants_hold(self) -> bool:
        if not self._down and not self._buffered:
            return False
        return _HOLD in self._initial_presses(self.level.handling.initial_hold)

    def on_next_piece(self) -> list[Event]:
        if not self._down and not self._buffered:
            return []
        presses = self._initial_presses(self.level.handling.initial_turn)
        quarters, self._buffered = sum(TURNS.get(button, 0) for button in presses) % 4, ()
        events = self.level.piece.turn(quarters) if quarters else []
        if self._blocked:
            self._apply_das_cut()
        return events + self._follow_held_keys()

    def _initial_presses(self, setting: Initial) -> Sequence[Button]:
        return {"off": (), "tap": self._buffered, "hold": tuple(self._down)}[setting]

    def on_fall(self) -> list[Event]:
        return self._follow_held_keys()

    def on_auto_lock(self) -> None:
        self._guarded_until = self.level.tick + DROP_GUARD_TICKS
