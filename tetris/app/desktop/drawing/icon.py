"""The program's icon: a T piece."""

from PIL import Image

from tetris.app.desktop.drawing.sprite_sheet import SpriteSheet
from tetris.ui.style.palettes import PALETTE_COLORS


def icon(pixels: int) -> Image.Image:
    picture, side = Image.new("RGBA", (pixels, pixels)), pixels // 3
    tile = SpriteSheet().render((("soft", PALETTE_COLORS["standard"]["piece.T"]),), side, side)
    for column, row in ((0, 0), (1, 0), (2, 0), (1, 1)):
        picture.paste(tile, (pixels % 3 // 2 + column * side, pixels // 2 + (row - 1) * side))
    return picture
