"""One texture that holds every picture at the exact pixel size at which it is shown."""

from arcade.gl import Context
from PIL import Image


class AtlasFullError(Exception):
    """Clear the atlas, and add what is needed again."""


class Atlas:
    """Packs pictures left to right on shelves."""

    def __init__(self, context: Context, side: int) -> None:
        self.side = side
        self.texture = context.texture((side, side), components=4, filter=(context.NEAREST, context.NEAREST))
        self.clear()

    def clear(self) -> None:
        self._x = self._y = self._shelf_height = 0

    def add(self, image: Image.Image) -> tuple[int, int]:
        """Store a picture, and return where its top left lies."""
        if self._x + image.width > self.side:
            self._x, self._y, self._shelf_height = 0, self._y + self._shelf_height, 0
        if self._y + image.height > self.side or image.width > self.side:
            raise AtlasFullError
        x, y = self._x, self._y
        self.texture.write(image.tobytes(), viewport=(x, y, *image.size))
        self._x += image.width
        self._shelf_height = max(self._shelf_height, image.height)
        return x, y
