"""A game being played: the one path by which time and input reach it."""

from collections.abc import Callable

from tetris.engine.buttons import Button
from tetris.engine.clock import TickClock
from tetris.engine.events import Event
from tetris.engine.game import Command, Game

Control = tuple[int, Button]
"""A player, and one of their buttons."""


class Session:
    def __init__(self, game: Game, listen: Callable[[list[Event]], None]) -> None:
        self.game = game
        self.clock = TickClock(game.tick_rate)
        self.running = False
        self._listen = listen
        self._held: dict[str, Control] = {}
        """By the key that holds it."""

    def key_down(self, key: str, control: Control) -> None:
        already_down = control in self._held.values()
        self._held[key] = control
        if self.running:
            if already_down:  # A second key on one button is a fresh press.
                self.release(control)
            self.press(control)

    def key_up(self, key: str) -> None:
        control = self._held.pop(key, None)
        if control and self.running and control not in self._held.values():
            self.release(control)

    def start(self) -> None:
        """Let time run. Directions that are already held start fully charged."""
        self.running = True
        steering = (Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN)
        controls = [control for control in dict.fromkeys(self._held.values()) if control[1] in steering]
        for control in controls:
            self.press(control)
        if controls:
            self.apply({"do": "charge"})

    def stop(self) -> None:
        """Stop time and let go of everything, since releases may never arrive."""
        for key in list(self._held):
            self.key_up(key)
        self.running = False

    def advance(self, seconds: float) -> None:
        if self.running and not self.game.over:
            for _ in range(self.clock.advance(seconds)):
                self._tell(self.game.update())

    def press(self, control: Control) -> None:
        self._tell(self.game.press(control[1], control[0]))

    def release(self, control: Control) -> None:
        self._tell(self.game.release(control[1], control[0]))

    def apply(self, command: Command) -> None:
        self._tell(self.game.apply(command))

    def _tell(self, events: list[Event]) -> None:
        if events:
            self._listen(events)
