"""Counts the pieces that took more keys than they needed."""

from dataclasses import dataclass

from tetris.components.mechanics.mechanic import Mechanic
from tetris.engine.buttons import Button
from tetris.engine.clears import NO_SPIN
from tetris.engine.events import Event, FinesseFault
from tetris.rules.finesse import finesse_table
from tetris.rules.progress import Measure

_SHIFT_COSTS = {Button.LEFT: 1, Button.RIGHT: 1}
_TURN_COSTS = {Button.ROTATE_CW: 1, Button.ROTATE_CCW: 1, Button.ROTATE_180: 2}
_COSTS = _SHIFT_COSTS | _TURN_COSTS


@dataclass
class Finesse(Mechanic):
    name = "finesse"
    measures = (Measure.FAULTS,)

    def start(self) -> None:
        self.table = finesse_table(self.level.rules, self.level.controls.buttons)
        self.cost = 0
        """Of the presses that have steered the piece in play."""
        self._cost_in_advance = 0

    def on_press(self, button: Button) -> list[Event]:
        if self.level.piece.active:
            self.cost += _COSTS.get(button, 0)
        else:
            self._cost_in_advance += _TURN_COSTS.get(button, 0)
        return []

    def on_spawn(self) -> None:
        self.cost, self._cost_in_advance = self._cost_in_advance, 0

    def on_lock(self) -> list[Event]:
        piece = self.level.piece
        fewest = self.table.fewest(piece.shape, piece.form, piece.x)
        if fewest is None or self.cost <= len(fewest) or self._needed_more_than_a_drop():
            return []
        self.level.tally.faults += 1
        return [FinesseFault(piece.cells, piece.shape.letter, self.cost, fewest)]

    def _needed_more_than_a_drop(self) -> bool:
        """Tucks and spins are exempt."""
        piece, board = self.level.piece, self.level.board
        return board.landing(piece.form, piece.x, board.height) != piece.y or piece.spin is not NO_SPIN
