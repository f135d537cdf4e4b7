"""A game being played: the one path by which time and input reach it, and so its recorder."""

from collections.abc import Callable, Iterable

from tetris.engine.buttons import Button
from tetris.engine.clock import TickClock
from tetris.engine.events import Event
from tetris.engine.game import Command, Game
from tetris.formats.replay import LAST_TICK, MOST_LINES, Press, command_text
from tetris.modes.setup import Setup
from tetris.storage.games.recording import Transcript

Control = tuple[int, Button]
"""A player, and one of their buttons."""

# Under a second, so that even an idle game is never a second ahead of its file.
CHECK_TICKS = 50
_LINES_IN_RESERVE = 1000


class Session:
    def __init__(self, setup: Setup, game: Game, recording: Transcript | None = None) -> None:
        self.setup = setup
        self.game = game
        self.recording = recording
        self.clock = TickClock(game.tick_rate)
        self.running = False
        self.listeners: list[Callable[[list[Event]], None]] = []
        self.pilots: dict[int, Callable[[], Button | None]] = {}
        """For each player that is a bot, what it taps before a tick."""
        self._held: dict[str, Control] = {}
        """By the key that holds it."""

    @property
    def ended(self) -> bool:
        """Over, or as long as a replay can be."""
        full = self.recording is not None and len(self.recording.lines) > MOST_LINES - _LINES_IN_RESERVE
        return self.game.over or self.game.tick >= LAST_TICK or full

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
        self._held = {key: control for key, control in self._held.items() if control[1] in steering}
        for control in dict.fromkeys(self._held.values()):
            self.press(control)
        if self._held:
            self.apply({"do": "charge"})

    def stop(self) -> None:
        """Stop time and let go of everything, since releases may never arrive."""
        for key in list(self._held):
            self.key_up(key)
        if self.running and self.game.tick:
            self._record_check()
        self.running = False

    def let_go(self, controls: Iterable[Control]) -> None:
        for control in sorted(controls, key=lambda control: (control[0], control[1].value)):
            self.release(control)

    def advance(self, seconds: float) -> None:
        if not self.running:
            return
        for _ in range(self.clock.advance(seconds)):
            if not self.ended:
                self.step()

    def step(self) -> None:
        for player, choose in self.pilots.items():
            if button := choose():
                self.press((player, button))
                self.release((player, button))
        events = self.game.update()
        if self.game.tick % CHECK_TICKS == 0:
            self._record_check()
        self._tell(events)

    def press(self, control: Control) -> None:
        if not self.ended:
            self._record(Press(True, *control).text, self.game.press(control[1], control[0]))

    def release(self, control: Control) -> None:
        self._record(Press(False, *control).text, self.game.release(control[1], control[0]))

    def apply(self, command: Command) -> None:
        self._record(command_text(command), self.game.apply(command))

    def _record(self, entry: str, events: list[Event]) -> None:
        """Only input that the game has taken gets here, so a replay never holds a call that raises."""
        if self.recording and not self.recording.closing:
            self.recording.add(self.game.tick, entry)
        self._tell(events)

    def _record_check(self) -> None:
        if self.recording and not self.recording.closing:
            self.recording.add_check(self.game)

    def _tell(self, events: list[Event]) -> None:
        if events:
            for listen in self.listeners:
                listen(events)
