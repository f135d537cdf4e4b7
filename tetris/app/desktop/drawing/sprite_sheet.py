"""Cuts sprites from the sheet, or from a theme's own, in a style's colours and at a given size."""

import json
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngImageFile

from tetris.engine.resources import resource_path
from tetris.ui.style.palettes import Color
from tetris.ui.style.style import SheetTile, SpriteLayers

_SHEET_ORDER = "IJLOSTZXg"


class SpriteSheet:
    """The sprite sheet holds grey sprites, and renders them in any colour and size."""

    def __init__(self) -> None:
        with PngImageFile(resource_path("sprites", "sheet.png")) as sheet:
            self._channels = sheet.split()  # Together, Pillow would give them twice the memory.
        self._areas = json.loads(resource_path("sprites", "sheet.json").read_text(encoding="utf-8"))

    def render(self, look: SpriteLayers, width: int, height: int) -> Image.Image:
        picture = Image.new("RGBA", (width, height))
        for source, color in look:
            if isinstance(source, SheetTile):
                picture.alpha_composite(_own_tile(source, color, (width, height)))
            else:
                cut = self._cut(source).resize((width, height), Image.Resampling.HAMMING)
                picture.alpha_composite(_colored(cut, color))
        return picture

    def _cut(self, name: str) -> Image.Image:
        return Image.merge("LA", [channel.crop(self._areas[name]) for channel in self._channels])


def _colored(grey: Image.Image, color: Color, middle: int = 127) -> Image.Image:
    shadow = tuple(channel // 8 for channel in color)
    layer = ImageOps.colorize(grey.getchannel("L"), shadow, "white", color, midpoint=middle)
    layer.putalpha(grey.getchannel("A"))
    return layer


@lru_cache(maxsize=2)
def _opened(png: bytes) -> Image.Image:
    sheet = Image.open(BytesIO(png))
    return (sheet.point(lambda value: value / 256) if sheet.mode.startswith("I") else sheet).convert("RGBA")


def _own_tile(tile: SheetTile, color: Color, size: tuple[int, int]) -> Image.Image:
    """Cut a tile from a theme's sheet. Tint it, unless the sheet has a coloured tile for this letter."""
    sheet = _opened(tile.sheet)
    side, count = sheet.height, sheet.width // sheet.height
    place = _SHEET_ORDER[:count].find(tile.letter) if count > 1 else -1
    cut = sheet.crop((max(0, place) * side, 0, (max(0, place) + 1) * side, side))
    cut = cut.resize(size, Image.Resampling.NEAREST if side * 1.5 <= size[0] else Image.Resampling.HAMMING)
    if place >= 0 and tile.keeps_color:
        return cut
    grey = cut.convert("LA")
    shades = grey.histogram(grey.getchannel("A"))[:256]
    return _colored(grey, color, min(max(shades.index(max(shades)), 1), 254) if count > 1 else 127)
