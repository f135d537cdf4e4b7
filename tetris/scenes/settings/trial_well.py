"""A small live well, to try handling and see palettes in."""

from tetris.app.app import App
from tetris.components.level import Level
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, KeyUp
from tetris.modes.opening import Opening
from tetris.modes.setup import Setup
from tetris.play.session import Session
from tetris.storage.settings.keymaps import action_for
from tetris.ui.effects.sounds import play_sounds
from tetris.ui.views.well import Well

_EVERY_COLOR = ["J.......OO", "JJJ..SS.OO", "LLL.SSZZT.", "L.IIIIZZTT"]


class TrialWell:
    def __init__(self, app: App) -> None:
        self._app = app
        self._begin()

    @property
    def active(self) -> bool:
        return self.session.running

    def _begin(self) -> None:
        self._handling = dict(self._app.settings["handling"])
        setup = Setup.checked("marathon", 1, self._handling, Opening(_EVERY_COLOR, "T"))
        level = setup.start()
        assert isinstance(level, Level)
        self.session, self._well = Session(setup, level), Well(level, self._app.sound)
        self.session.listeners += [self._well.listen, lambda events: play_sounds(events, self._app.sound)]

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and (
            action := action_for(self._app.settings.keys["blocks"], event.key)
        ):
            self.session.key_down(event.key, (0, Button(action)))
        elif isinstance(event, KeyUp):
            self.session.key_up(event.key)

    def update(self, seconds: float) -> None:
        if self._handling != self._app.settings["handling"]:
            self._handling = dict(self._app.settings["handling"])
            self.session.apply({"do": "handling", "values": self._handling})
        self.session.advance(seconds)
        self._well.update(seconds)
        if self.session.game.over:
            self._begin()
            self.session.start()

    def draw(self, canvas: Canvas) -> None:
        self._well.draw(canvas)
