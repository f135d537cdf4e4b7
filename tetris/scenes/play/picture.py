"""Games drawn into pictures, for screenshots and animations."""

from collections.abc import Iterator

from tetris.engine.canvas import BackdropState, Canvas
from tetris.engine.clock import TickClock
from tetris.game.modes.game import Game
from tetris.game.modes.setup import Setup
from tetris.play.playback import Playback
from tetris.ui.effects.sounds import silence
from tetris.ui.hud.mouse_pad import MousePad
from tetris.ui.views.catalog import view_for
from tetris.ui.widgets.basics import SMALL, shadowed

_BACKDROP_SECONDS = 12


class GamePicture:
    """A game picture draws a game without controls. Its backdrop is still, to keep animations small."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.view = view_for(game, setup, silence)
        self._mode = setup.mode

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(BackdropState(_BACKDROP_SECONDS, self.view.mood.brightness))
        self.view.draw(canvas)
        MousePad(self._mode.mouse_buttons).draw(canvas)
        shadowed(canvas, self._mode.title, 28, 34, SMALL + 2, "text", align="left")


def after_ticks(setup: Setup, ticks: int) -> GamePicture:
    game = setup.start()
    picture = GamePicture(game, setup)
    for _ in range(ticks):
        picture.view.listen(game.update())
        picture.view.update(1 / game.tick_rate)
    return picture


def frames(playback: Playback, start: int, end: int, seconds_each: float) -> Iterator[GamePicture]:
    """Yield the same picture once for each frame from tick `start` to tick `end`."""
    playback.seek(start)
    picture, clock = GamePicture(playback.game, playback.setup), TickClock(playback.game.tick_rate)
    yield picture
    while playback.game.tick < end:
        picture.view.listen(playback.run_to(min(end, playback.game.tick + clock.advance(seconds_each))))
        picture.view.update(seconds_each)
        yield picture
