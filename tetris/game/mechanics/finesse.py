"""Counting finesse faults."""

from dataclasses import dataclass

from tetris.engine.buttons import DIRECTIONS, TURNS, Button
from tetris.engine.clears import NO_SPIN
from tetris.engine.events import Event, FinesseFault
from tetris.game.mechanics.mechanic import Mechanic
from tetris.game.rules.finesse import FinesseTable, finesse_table
from tetris.game.rules.progress import Measure

_STEERING = {*DIRECTIONS, *TURNS}
_HALF_TURN = Button.ROTATE_180


@dataclass
class Finesse(Mechanic):
    """This mechanic counts the pieces that took more keys than they needed.

    A tap, a hold to the wall and a turn cost one key each. Two quarter turns may stand in for a half turn.
    """

    name = "finesse"
    measures = (Measure.FAULTS,)

    def start(self) -> None:
        buttons = self.level.controls.buttons
        self.table = finesse_table(self.level.rules, buttons)
        self._quarter_turn_table = self.table.without(Button.ROTATE_180)
        self.presses: tuple[Button, ...] = ()
        """These presses have steered the piece in play."""
        self._buffered: tuple[Button, ...] = ()
        self._held_at_pause: tuple[Button, ...] = ()
        """These directions were held at a pause, so pressing them once more costs nothing."""

    def on_press(self, button: Button) -> list[Event]:
        if button in self._held_at_pause:
            self._held_at_pause = tuple(each for each in self._held_at_pause if each is not button)
        elif self.level.piece.active and button in _STEERING:
            self.presses += (button,)
        elif button in TURNS and self.level.handling.initial_turn != "off":
            self._buffered += (button,)
        return []

    def on_pause(self) -> None:
        self._held_at_pause += tuple(filter(self.level.controls.is_down, DIRECTIONS))

    def forget_presses(self) -> None:
        self._buffered = ()

    def on_spawn(self) -> None:
        self.presses, self._buffered, self._held_at_pause = self._buffered, (), ()

    def on_lock(self) -> list[Event]:
        piece = self.level.piece
        cost, table = self._judge(self.presses)
        fewest = table.fewest(piece.shape, piece.form, piece.x)
        if fewest is None or cost <= len(fewest) or self._needed_more_than_a_drop():
            return []
        self.level.tally.count_fault(piece.shape.name, cells := piece.cells)
        return [FinesseFault(cells, piece.shape.letter, cost, fewest)]

    def _judge(self, presses: tuple[Button, ...]) -> tuple[int, FinesseTable]:
        """Return the cost of the presses, and the table to compare it with."""
        return len(presses), self.table if _HALF_TURN in presses else self._quarter_turn_table

    def _needed_more_than_a_drop(self) -> bool:
        """Say whether the piece was tucked or spun into place, which is never a fault."""
        piece, board = self.level.piece, self.level.board
        return board.landing(piece.form, piece.x, board.height) != piece.y or piece.spin is not NO_SPIN
