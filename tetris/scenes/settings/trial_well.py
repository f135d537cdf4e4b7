"""The small playable well in the settings."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.play.controllers import HandlingValues
from tetris.play.session import Session
from tetris.scenes.services.key_controller import KeyController
from tetris.scenes.services.shell import Shell
from tetris.ui.effects.sounds import play_sounds
from tetris.ui.views.well import Well

_EVERY_COLOR = ["J.......OO", "JJJ..SS.OO", "LLL.SSZZT.", "L.IIIIZZTT"]


class TrialWell:
    """A trial well runs a small game in which the player tries handling."""

    def __init__(self, shell: Shell, handling: HandlingValues, context: str = "blocks") -> None:
        """The well follows later changes to `handling`. `context` names the key map that plays it."""
        self._shell, self._handling, self._context = shell, handling, context
        self._begin()

    def _begin(self) -> None:
        handling, sound = self._handling, self._shell.audio.play
        setup = Setup.checked("marathon", 1, handling, Opening(_EVERY_COLOR, "T"))
        game, keys = setup.start(), self._shell.keys
        self._person = KeyController(keys, game.buttons, lambda: handling, handling, context=self._context)
        self.session = Session(setup, game, [self._person])
        self._well = Well(game.levels[0], sound)
        self.session.listeners += [
            self._well.listen,
            lambda events: play_sounds(events, sound, self._well.level),
        ]

    def handle(self, event: Input) -> None:
        self.session.perform(self._person.handle(event))

    def update(self, seconds: float) -> None:
        self.session.perform(self._person.update_handling())
        self.session.advance(seconds)
        self._well.update(seconds)
        if self.session.game.over:
            self._begin()
            self.session.start()

    def draw(self, canvas: Canvas, box: Box) -> None:
        self._well.draw(self._well.fitted(canvas, box))
