"""The desktop window, and the devices around it."""

import gc

import arcade
import pyglet

from tetris.engine.canvas import STAGE_HEIGHT, STAGE_WIDTH
from tetris.frontend.audio import Speaker
from tetris.frontend.loop import FrameLoop
from tetris.frontend.sprite_sheet import SpriteSheet
from tetris.frontend.view import GameView
from tetris.scenes.app import App

SMALLEST = (800, 450)
_SCREEN_SHARE = 0.9


class _Window(arcade.Window):
    # pyglet takes file drops only if asked at creation, and Arcade has no argument for that.
    _file_drops = property(lambda self: True, lambda self, wanted: None)


class Desktop:
    """The `Host` of a real game."""

    def __init__(self) -> None:
        self.window = _Window(
            *_fitted(STAGE_WIDTH, STAGE_HEIGHT),
            "Tetris",
            resizable=True,
            antialiasing=False,
            enable_polling=False,
            visible=False,
        )
        self.window.set_minimum_size(*SMALLEST)
        icon = SpriteSheet().render((("tile", (176, 98, 240)),), 64, 64)
        self.window.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon.tobytes(), pitch=-64 * 4))
        self._speaker = Speaker()

    def run(self, app: App) -> None:
        loop = FrameLoop(self.window, app)
        self.window.show_view(GameView(self.window, app, loop.send))
        self.window.push_handlers(on_close=self._on_close)
        self.window.set_visible(True)
        gc.freeze()  # A full collection over everything imported would cost two frames.
        try:
            loop.run()
        finally:
            app.close()
            self._speaker.close()
            self.window.close()

    def play_sound(self, name: str, volume: float) -> None:
        self._speaker.play(name, volume)

    def set_fullscreen(self, fullscreen: bool) -> None:
        window = self.window
        if fullscreen == window.fullscreen:
            return
        # pyglet makes a new system window, at the size last asked for and with no limits or keys down.
        if fullscreen:
            window.set_size(*window.get_size())
        window.set_fullscreen(fullscreen)
        if not fullscreen:
            window.set_minimum_size(*SMALLEST)
        window.dispatch_event("on_deactivate")

    def _on_close(self) -> bool:
        pyglet.app.exit()
        return True


def _fitted(width: int, height: int) -> tuple[int, int]:
    """The size, shrunk if need be to fit the screen. Display scaling makes a window larger than it says."""
    screen = pyglet.display.get_display().get_default_screen()
    shrink = min(1, _SCREEN_SHARE * min(screen.width / width, screen.height / height) / screen.get_scale())
    return int(width * shrink), int(height * shrink)
