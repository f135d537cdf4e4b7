"""Drawing into pictures instead of a window."""

from collections.abc import Callable

import arcade
from PIL import Image

from tetris.app.desktop.drawing.canvas import render
from tetris.app.desktop.drawing.renderer import Renderer
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH, Size
from tetris.ui.style.style import Style


class OffscreenRenderer:
    """This renders a frame into an image, using a hidden window."""

    def __init__(self) -> None:
        self._window = arcade.Window(64, 64, antialiasing=False, visible=False, enable_polling=False)
        self._renderer = Renderer(self._window.ctx)

    def shoot(
        self,
        style: Style,
        draw: Callable[[Canvas], None],
        size: tuple[int, int] = (STAGE_WIDTH, STAGE_HEIGHT),
        needed: Size = (STAGE_WIDTH, STAGE_HEIGHT),
    ) -> Image.Image:
        context = self._window.ctx
        target = context.framebuffer(color_attachments=[context.texture(size, components=4)])
        with target.activate():
            render(self._renderer, size, style, draw, needed)
        picture = Image.frombytes("RGBA", size, target.read(components=4))
        del target
        context.gc()
        return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGB")
