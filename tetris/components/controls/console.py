"""Buttons as the 1989 console reads them: once a tick, to shift, then turn, then fall."""

from dataclasses import dataclass

from tetris.components.controls.controls import PolledControls
from tetris.engine.buttons import TURNS, Button
from tetris.engine.events import Event

FULL_CHARGE = 16
RECHARGE_FROM = 10
_FIRST_SOFT_ROW, _NEXT_SOFT_ROW = 3, 2


@dataclass
class ConsoleControls(PolledControls):
    name = "console"

    def start(self) -> None:
        self.counter = 0
        """The auto-shift charge."""
        self._held: frozenset[Button] = frozenset()
        self._fresh: frozenset[Button] = frozenset()
        """Pressed since the last tick, even if already released."""
        self._until_soft_row = 0

    def press(self, button: Button) -> list[Event]:
        self._held |= {button}
        if Button.HARD_DROP not in self._fresh:  # Nothing pressed after a drop moves that piece.
            self._fresh |= {button}
        return []

    def release(self, button: Button) -> list[Event]:
        self._held -= {button}
        return []

    def charge(self) -> None:
        if self._held & {Button.LEFT, Button.RIGHT}:
            self._fresh -= {Button.LEFT, Button.RIGHT}
            self.counter = FULL_CHARGE

    def update(self) -> list[Event]:
        fresh, self._fresh = self._fresh, frozenset()
        if not self.level.piece.active:
            self._until_soft_row = 0  # Each piece needs a fresh press.
            return []
        held = self._counted_as_held(fresh)
        events = self.level.hold_piece() if Button.HOLD in fresh else []
        if Button.DOWN not in held:
            events += self._shift(held, fresh)
        if turn := next((button for button in TURNS if button in fresh), None):
            events += self.level.piece.turn(TURNS[turn])
        self._soft_drop(held, fresh)
        if Button.HARD_DROP in fresh:
            events += self.level.piece.drop()
        return events

    def _counted_as_held(self, fresh: frozenset[Button]) -> frozenset[Button]:
        """A piece that has been dropped is past any repeat."""
        return fresh if Button.HARD_DROP in fresh else self._held | fresh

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
