"""The controls of the arcade cabinet."""

from collections.abc import Sequence
from dataclasses import dataclass

from tetris.engine.buttons import DIRECTIONS, TURNS, Button
from tetris.engine.events import Event
from tetris.game.controls.controls import PolledControls

_FULL_CHARGE = 15
_TURNS_BY_PRIORITY = (Button.ROTATE_CCW, Button.ROTATE_CW, Button.ROTATE_180)


@dataclass
class ArcadeControls(PolledControls):
    """These controls read the buttons once a tick, as the arcade does: they turn, then shift, then drop."""

    name = "arcade"

    def start(self) -> None:
        super().start()
        self._down: tuple[Button, ...] = ()
        """The latest reading found these buttons held or newly pressed."""
        self._direction = self._charge = 0

    def resume(self, held: Sequence[Button]) -> list[Event]:
        """Take up the held buttons. At the start, respawn the first piece if a held button turns it."""
        self._held = list(held)
        self._down = tuple(held)
        self._direction, self._charge = self._newest_direction(), _FULL_CHARGE
        level = self.level
        if level.tick or not self.initial_turn():
            return []
        return level.spawn(level.piece.shape) + self.on_next_piece()

    def _read(self, fresh: list[Button]) -> list[Event]:
        self._down = (*self._held_so_far(), *fresh)
        return self._move(fresh, shifts=self._run_auto_shift(fresh), soft_drops=Button.DOWN in self._down)

    def _read_taps(self, fresh: list[Button]) -> list[Event]:
        self._down = (*self._held_so_far(), *fresh)
        if shifts := any(button in DIRECTIONS for button in fresh):
            self._direction, self._charge = self._newest_direction(), 0
        return self._move(fresh, shifts, soft_drops=Button.DOWN in fresh and Button.DOWN not in self._held)

    def _move(self, fresh: list[Button], shifts: bool, soft_drops: bool) -> list[Event]:
        piece = self.level.piece
        if not piece.active:
            return []
        events = self.level.hold_piece() if Button.HOLD in fresh else []
        if events:
            return events
        if turn := next((button for button in _TURNS_BY_PRIORITY if button in fresh), None):
            events += piece.turn(TURNS[turn])
        if shifts:
            events += piece.shift(self._direction)
        if Button.HARD_DROP in fresh:
            events += piece.drop()
        elif soft_drops and not self._direction:  # The stick goes only one way at a time.
            piece.press_down()
        return events

    def _newest_direction(self) -> int:
        return next((DIRECTIONS[button] for button in reversed(self._down) if button in DIRECTIONS), 0)

    def _run_auto_shift(self, fresh: Sequence[Button]) -> bool:
        """Say whether a shift is due. The charge grows between pieces too, but not during a clear."""
        before, self._direction = self._direction, self._newest_direction()
        if self._direction != before or any(button in DIRECTIONS for button in fresh):
            self._charge = 0
            return self._direction != 0
        if not self.level.board.ticks_to_settle:
            self._charge += 1
        return self._direction != 0 and self._charge >= _FULL_CHARGE

    def initial_turn(self) -> int:
        return next((TURNS[button] for button in _TURNS_BY_PRIORITY if button in self._down), 0)

    def on_next_piece(self) -> list[Event]:
        """Apply gravity on the same tick on which a piece appears."""
        return self.level.piece.update()
