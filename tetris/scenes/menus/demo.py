"""The bot, playing by itself on the title screen."""

from tetris.bot.pilot import HANDLING
from tetris.bot.strengths import DEMO
from tetris.engine.canvas import Canvas
from tetris.modes.setup import Setup
from tetris.play.bot_game import bot_session
from tetris.ui.views.well import Well

_LONGEST_GAME = 200


class Demo:
    def __init__(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._session = bot_session(Setup.checked("marathon", options=HANDLING), DEMO)
        self.level = self._session.game.levels[0]
        self._well = Well(self.level, lambda sound: None)
        self._session.listeners.append(self._well.listen)

    def update(self, seconds: float) -> None:
        self._session.advance(seconds)
        self._well.update(seconds)
        if self.level.over or self.level.tally.pieces > _LONGEST_GAME:
            self._begin()

    def draw(self, canvas: Canvas) -> None:
        self._well.draw(canvas)
