"""A small live well, to try handling and see palettes in."""

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, KeyUp
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.play.controllers import HandlingValues, PersonController
from tetris.play.session import Session
from tetris.scenes.services.shell import Shell
from tetris.ui.effects.sounds import play_sounds
from tetris.ui.views.well import Well

_EVERY_COLOR = ["J.......OO", "JJJ..SS.OO", "LLL.SSZZT.", "L.IIIIZZTT"]


class TrialWell:
    def __init__(self, shell: Shell, handling: HandlingValues, keys: str = "blocks") -> None:
        """It follows the changes that are made to `handling`."""
        self._shell, self._handling, self._keys = shell, handling, keys
        self._begin()

    def _begin(self) -> None:
        handling, sound = self._handling, self._shell.audio.play
        setup = Setup.checked("marathon", 1, handling, Opening(_EVERY_COLOR, "T"))
        self._person = PersonController(0, lambda: handling, handling)
        self.session = Session(setup, setup.start(), [self._person])
        self._well = Well(self.session.game.levels[0], sound)
        self.session.listeners += [
            self._well.listen,
            lambda events: play_sounds(events, sound, self._well.level),
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and (action := self._shell.keys.action(self._keys, event.key)):
            self.session.perform(self._person.key_down(event.key, Button(action)))
        elif isinstance(event, KeyUp):
            self.session.perform(self._person.key_up(event.key))

    def update(self, seconds: float) -> None:
        self.session.perform(self._person.update_handling())
        self.session.advance(seconds)
        self._well.update(seconds)
        if self.session.game.over:
            self._begin()
            self.session.start()

    def draw(self, canvas: Canvas) -> None:
        self._well.draw(canvas)
