"""Cuts sprites from the sheet, in a theme's colours and at a given size."""

import json

from PIL import Image, ImageOps

from tetris.formats.resources import resource_path
from tetris.ui.style.theme import Look


class SpriteSheet:
    def __init__(self) -> None:
        with Image.open(resource_path("sprites", "sheet.png")) as sheet:
            self._sheet = sheet.convert("LA")
        self._areas = json.loads(resource_path("sprites", "sheet.json").read_text(encoding="utf-8"))

    def render(self, look: Look, width: int, height: int) -> Image.Image:
        picture = Image.new("RGBA", (width, height))
        for name, color in look:
            cut = self._sheet.crop(self._areas[name]).resize((width, height), Image.Resampling.HAMMING)
            shadow = tuple(channel // 8 for channel in color)
            layer = ImageOps.colorize(cut.getchannel("L"), shadow, "white", color)
            layer.putalpha(cut.getchannel("A"))
            picture.alpha_composite(layer)
        return picture
