"""Loads the faces, pictograms and illustrations at the size at which they are drawn."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageOps
from PIL.WebPImagePlugin import WebPImageFile

from tetris.engine.resources import resource_path

_SMOOTHING = 3
"""The corners are drawn this many times too large, and scaled down."""


@lru_cache(maxsize=96)
def fitted_picture(name: str, width: int, height: int, radius: int) -> Image.Image:
    """Scale and crop a picture to fill this size, and round its corners."""
    with WebPImageFile(
        resource_path("pictures", f"{name}.webp")
    ) as original:  # `Image.open` loads every format.
        picture = ImageOps.fit(original.convert("RGBA"), (width, height), Image.Resampling.HAMMING)
    if radius:
        mask = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * _SMOOTHING, 255)
        picture.putalpha(ImageChops.multiply(picture.getchannel("A"), mask.reduce(_SMOOTHING)))
    return picture
