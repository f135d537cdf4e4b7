"""One texture that holds every picture at the exact pixel size at which it is shown."""

from arcade.gl import Context
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

from tetris.app.desktop.drawing.textures import new_texture


class AtlasFullError(Exception):
    """The atlas has no room left, so the caller must clear it and add its pictures again."""


class Atlas:
    """An atlas packs pictures into one texture, without the bookkeeping that slows Arcade's own."""

    def __init__(self, context: Context, side: int) -> None:
        self.side = side
        self.texture = new_texture(context, (side, side))
        self.clear()

    def clear(self) -> None:
        self._allocator = Allocator(self.side, self.side)

    def add(self, image: Image.Image) -> tuple[int, int]:
        """Store a picture with its colours premultiplied, and return where its top left lies."""
        try:
            x, y = self._allocator.alloc(*image.size)
        except AllocatorException as error:
            raise AtlasFullError from error
        self.texture.write(image.convert("RGBa").tobytes(), viewport=(x, y, *image.size))
        return x, y
