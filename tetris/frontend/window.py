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


class Desktop:
    """The `Host` of a real game."""

    def __init__(self) -> None:
        self.window = arcade.Window(
            STAGE_WIDTH,
            STAGE_HEIGHT,
            "Tetris",
            resizable=True,
            antialiasing=False,
            enable_polling=False,
            visible=False,
        )
        self.window.set_minimum_size(*SMALLEST)
        self._fit_screen()
        icon = SpriteSheet().render((("tile", (176, 98, 240)),), 64, 64)
        self.window.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon.tobytes(), pitch=-64 * 4))
        self._windowed_size = self.window.get_size()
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
        # pyglet makes a new system window, which knows nothing of the old one's size, limits or keys.
        if fullscreen:
            self._windowed_size = window.get_size()
            window.set_fullscreen(True)
        else:
            window.set_fullscreen(False, width=self._windowed_size[0], height=self._windowed_size[1])
            window.set_minimum_size(*SMALLEST)
        window.dispatch_event("on_deactivate")

    def _on_close(self) -> bool:
        pyglet.app.exit()
        return True

    def _fit_screen(self) -> None:
        screen, (width, height) = self.window.screen, self.window.get_framebuffer_size()
        shrink = _SCREEN_SHARE * min(screen.width / width, screen.height / height)
        if shrink < 1:
            self.window.set_size(int(self.window.width * shrink), int(self.window.height * shrink))
