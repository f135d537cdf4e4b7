"""Run a game from its controllers, and record it."""

from collections.abc import Callable, Iterable, Sequence

from tetris.engine.clock import TickClock
from tetris.engine.commands import Edit
from tetris.engine.events import Event
from tetris.game.formats.replay import LAST_TICK, Press, command_text
from tetris.game.modes.game import Game
from tetris.game.modes.setup import Setup
from tetris.play.controllers import Action, Controller
from tetris.play.transcript import Transcript

# Check values come more than once a second, so even an idle game is never a second ahead of its file.
CHECK_TICKS = 50


class Session:
    """A session is the only path by which time and input reach a game, so it also records the replay."""

    def __init__(
        self,
        setup: Setup,
        game: Game,
        controllers: Sequence[Controller],
        transcript: Transcript | None = None,
    ) -> None:
        self.setup = setup
        self.game = game
        self.controllers = controllers
        self.transcript = transcript
        self.clock = TickClock(game.tick_rate)
        self.running = False
        self.listeners: list[Callable[[list[Event]], None]] = []

    @property
    def ended(self) -> bool:
        """Return whether the game is over or has reached the longest length that a replay allows."""
        full = self.transcript is not None and self.transcript.is_full
        return self.game.over or self.game.tick >= LAST_TICK or full

    def start(self) -> None:
        self.running = True
        for controller in self.controllers:
            self.perform(controller.start())

    def stop(self) -> None:
        for controller in self.controllers:
            self.perform(controller.stop())
        if self.running and self.game.tick:
            self._record_check()
        self.running = False

    def advance(self, seconds: float) -> None:
        if not self.running:
            return
        for _ in range(self.clock.advance(seconds)):
            if self.running and not self.ended:  # A listener may have stopped it.
                self.step()

    def step(self) -> None:
        for controller in self.controllers:
            self.perform_at(controller.poll(), 0)
        events = self.game.update()
        if self.game.tick % CHECK_TICKS == 0:
            self._record_check()
        self._notify(events)

    def perform(self, actions: Iterable[Action]) -> None:
        """Perform actions at the present moment, to which the caller has advanced the session."""
        self.perform_at(actions, self.clock.moment)

    def perform_at(self, actions: Iterable[Action], at: int) -> None:
        for action in actions:
            if isinstance(action, Edit) and self.ended:
                continue
            if not isinstance(action, Press):
                self._record(command_text(action), self.game.apply(action))
            elif not action.down:
                self._record(action.text(at), self.game.release(action.button, action.player, at=at))
            elif not self.ended:
                self._record(action.text(at), self.game.press(action.button, action.player, at=at))

    def _record(self, entry: str, events: list[Event]) -> None:
        """Record input after the game has accepted it, so that a replay never holds a call that raises."""
        if self.transcript and not self.transcript.closing:
            self.transcript.add(self.game.tick, entry)
        self._notify(events)

    def _record_check(self) -> None:
        if self.transcript and not self.transcript.closing:
            self.transcript.add_check(self.game)

    def _notify(self, events: list[Event]) -> None:
        if events:
            for listen in self.listeners:
                listen(events)
