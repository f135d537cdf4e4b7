"""The bot, playing by itself on the title screen."""

from tetris.bot.pilot import HANDLING, Pilot
from tetris.bot.strengths import DEMO
from tetris.components.level import Level
from tetris.engine.canvas import Canvas
from tetris.modes.setup import Setup
from tetris.play.session import Session
from tetris.ui.views.well import Well

_LONGEST_GAME = 200


class Demo:
    def __init__(self) -> None:
        self._begin()

    def _begin(self) -> None:
        setup = Setup.checked("marathon", options=HANDLING)
        level = setup.start()
        assert isinstance(level, Level)
        pilot = Pilot(DEMO, setup.seed)
        self.level, self._well, self._session = level, Well(level, lambda sound: None), Session(setup, level)
        self._session.pilots[0] = lambda: pilot.choose(level)
        self._session.listeners.append(self._well.listen)
        self._session.start()

    def update(self, seconds: float) -> None:
        self._session.advance(seconds)
        self._well.update(seconds)
        if self.level.over or self.level.tally.pieces > _LONGEST_GAME:
            self._begin()

    def draw(self, canvas: Canvas) -> None:
        self._well.draw(canvas)
