"""Loads the faces, pictograms and illustrations at the size at which they are drawn."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageOps
from PIL.WebPImagePlugin import WebPImageFile

from tetris.engine.resources import resource_path

PictureKey = tuple[str, int, int, int]
"""A picture is asked for by its name, width, height and corner radius."""

_ILLUSTRATIONS = ("cards/", "worlds/")
_SMOOTHING = 3
"""The corners are drawn this many times too large, and scaled down."""


@lru_cache(maxsize=96)
def fitted_picture(name: str, width: int, height: int, radius: int) -> Image.Image:
    """Scale and crop a picture to fill this size, and round its corners."""
    # `Image.open` would import every format that Pillow has, to find this one.
    with WebPImageFile(resource_path("pictures", f"{name}.webp")) as original:
        picture = ImageOps.fit(original.convert("RGBA"), (width, height), Image.Resampling.HAMMING)
    if radius:
        mask = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * _SMOOTHING, 255)
        picture.putalpha(ImageChops.multiply(picture.getchannel("A"), mask.reduce(_SMOOTHING)))
    return picture


class IllustrationQueue:
    """An illustration queue loads one large picture in each frame, so that a scene opens without waiting."""

    def __init__(self) -> None:
        self.waiting: dict[str, PictureKey] = {}
        self._loaded: set[str] = set()

    def is_ready(self, key: PictureKey) -> bool:
        """Queue an illustration that is new. A new size is not queued, since the picture would flicker."""
        name = key[0]
        if name in self._loaded or not name.startswith(_ILLUSTRATIONS):
            return True
        self.add(key)
        return False

    def add(self, key: PictureKey) -> None:
        self.waiting[key[0]] = key

    def load_next(self) -> None:
        if name := next(iter(self.waiting), None):
            fitted_picture(*self.waiting.pop(name))
            self._loaded.add(name)
