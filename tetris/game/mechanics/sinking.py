"""A well that cannot fill up."""

from dataclasses import dataclass

from tetris.engine.events import Dissolved, Event
from tetris.game.mechanics.focus import is_in_focus
from tetris.game.mechanics.mechanic import Mechanic


@dataclass
class Sinking(Mechanic):
    """This mechanic removes the lowest rows whenever the stack grows too high."""

    name = "sinking"
    headroom: int = 6
    """This many rows at the top of the well are kept free."""

    def on_turn_end(self) -> list[Event]:
        board = self.level.board
        excess = len(board.rows) - max(1, self.level.rules.field.well_height - self.headroom)
        return [Dissolved(board.sink(excess))] if excess > 0 and not is_in_focus(self.level) else []
