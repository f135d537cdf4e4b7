"""A player's choice of whom to attack."""

from dataclasses import dataclass

from tetris.engine.buttons import Button
from tetris.engine.events import Cue, Event
from tetris.game.mechanics.mechanic import Mechanic


@dataclass
class TargetPicker(Mechanic):
    """This mechanic lets a button step through the player's rivals, and then back to an automatic target."""

    name = "aim"
    buttons = (Button.TARGET,)

    rivals: tuple[int, ...] = ()
    """These are the seats of the other teams."""

    def start(self) -> None:
        self.chosen: int | None = None

    def on_press(self, button: Button) -> list[Event]:
        if button is not Button.TARGET:
            return []
        choices = (None, *self.rivals, None)
        self.chosen = choices[choices.index(self.chosen) + 1]
        return [Cue.TARGET_CHANGED]
