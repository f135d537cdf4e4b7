"""The controls of the 1989 console."""

from dataclasses import dataclass

from tetris.engine.buttons import DIRECTIONS, TURNS, Button
from tetris.engine.events import Event
from tetris.game.controls.controls import PolledControls

FULL_CHARGE = 16
RECHARGE_FROM = 10
_FIRST_SOFT_ROW, _NEXT_SOFT_ROW = 3, 2


@dataclass
class ConsoleControls(PolledControls):
    """These controls read the buttons once a tick, as the console does: they shift, then turn, then drop."""

    name = "console"

    def start(self) -> None:
        super().start()
        self.counter = 0
        """This is the auto-shift charge, in ticks."""
        self._until_soft_row = 0
        self._down_was_pressed = False
        """This is true if Down was pressed in an earlier reading of this tick."""

    def charge(self) -> None:
        if any(button in DIRECTIONS for button in self._held):
            self._fresh = [button for button in self._fresh if button not in DIRECTIONS]
            self.counter = FULL_CHARGE

    def _read(self, fresh: list[Button]) -> list[Event]:
        pressed, held = frozenset(fresh), self._counted_as_held(frozenset(fresh))
        if self._down_was_pressed:
            pressed, self._down_was_pressed = pressed | ({Button.DOWN} & held), False
        if not self.level.piece.active:
            self._until_soft_row = 0  # Each piece needs a fresh press.
            return []
        events = self._move(held, pressed)
        self._soft_drop(held, pressed)
        if Button.HARD_DROP in pressed:
            events += self.level.piece.drop()
        return events

    def _read_taps(self, fresh: list[Button]) -> list[Event]:
        self._down_was_pressed |= Button.DOWN in fresh
        pressed = frozenset(fresh)
        return self._move(pressed | {Button.DOWN}.intersection(self._held_so_far()), pressed)

    def _counted_as_held(self, fresh: frozenset[Button]) -> frozenset[Button]:
        """Return the buttons that count as held. With a hard drop, only new presses do, so none repeats."""
        return fresh if Button.HARD_DROP in fresh else fresh.union(self._held)

    def _move(self, held: frozenset[Button], fresh: frozenset[Button]) -> list[Event]:
        events = self.level.hold_piece() if Button.HOLD in fresh else []
        if Button.DOWN not in held:
            events += self._shift(held, fresh)
        if turn := next((button for button in TURNS if button in fresh), None):
            events += self.level.piece.turn(TURNS[turn])
        return events

    def _shift(self, held: frozenset[Button], fresh: frozenset[Button]) -> list[Event]:
        if Button.LEFT in fresh or Button.RIGHT in fresh:
            self.counter = 0
        elif Button.LEFT in held or Button.RIGHT in held:
            self.counter += 1
            if self.counter < FULL_CHARGE:
                return []
            self.counter = RECHARGE_FROM
        else:
            return []
        # A keyboard, unlike a d-pad, can hold both: a fresh press wins, and after that Right.
        deciding = fresh & {Button.LEFT, Button.RIGHT} or held
        events = self.level.piece.shift(1 if Button.RIGHT in deciding else -1)
        if not events:
            self.counter = FULL_CHARGE
        return events

    def _soft_drop(self, held: frozenset[Button], fresh: frozenset[Button]) -> None:
        piece = self.level.piece
        if Button.DOWN in fresh:
            self._until_soft_row = _FIRST_SOFT_ROW
            piece.end_hang()
            piece.forget_soft_drop()
        elif Button.DOWN not in held:
            self._until_soft_row = 0
            piece.forget_soft_drop()
        piece.set_soft_drop(1 if self._until_soft_row else 0)
        if self._until_soft_row:
            self._until_soft_row -= 1
            if not self._until_soft_row:
                self._until_soft_row = _NEXT_SOFT_ROW
                piece.force_fall()
