"""One texture that holds every picture at the exact pixel size at which it is shown."""

from arcade.gl import Context
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

from tetris.app.desktop.drawing.textures import new_texture

_SIDE_STEP, _SMALLEST_SIDE = 256, 1024
_WINDOW_HEIGHTS = 2.5
"""With a side of this many window heights, the fullest scene takes a little over half of the atlas."""


def side_for(window: tuple[int, int]) -> int:
    """Choose an atlas's side for a window. It changes in steps, so that resizing seldom makes a new one."""
    width, height = window
    side = max(_SMALLEST_SIDE, _WINDOW_HEIGHTS * height, width + _SIDE_STEP)
    return _SIDE_STEP * round(side / _SIDE_STEP)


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
