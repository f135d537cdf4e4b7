"""A small drawing surface for sprites."""

import math

from PIL import Image, ImageDraw

CELL = 128
SIZE = CELL * 4  # Drawn large and scaled down, for smooth edges.
INK = 26


def star(points: int, outer: float, inner: float, y: float = 49, x: float = 50) -> tuple[float, ...]:
    corners: list[float] = []
    for index in range(2 * points):
        angle, reach = index * math.pi / points, inner if index % 2 else outer
        corners += x + reach * math.sin(angle), y - reach * math.cos(angle)
    return tuple(corners)


class Sketch:
    """A square picture, measured in hundredths of its side."""

    def __init__(self) -> None:
        self.image = Image.new("LA", (SIZE, SIZE), (128, 0))
        self.pen = ImageDraw.Draw(self.image)

    @staticmethod
    def pixels(*values: float) -> list[float]:
        return [value * SIZE / 100 for value in values]

    def box(self, area: tuple[float, ...], radius: float, grey: int, alpha: int = 255) -> None:
        self.pen.rounded_rectangle(self.pixels(*area), round(radius * SIZE / 100), fill=(grey, alpha))

    def shaded_box(self, area: tuple[float, ...], radius: float, top: int, bottom: int) -> None:
        mask = Sketch()
        mask.box(area, radius, 255)
        shade = (
            Image.linear_gradient("L").resize((SIZE, SIZE)).point(lambda v: top + (bottom - top) * v // 255)
        )
        self.image.paste(shade.convert("LA"), mask=mask.image.getchannel("A"))

    def polygon(self, points: tuple[float, ...], grey: int, alpha: int = 255) -> None:
        self.pen.polygon(self.pixels(*points), fill=(grey, alpha))

    def disc(self, x: float, y: float, radius: float, grey: int, alpha: int = 255) -> None:
        self.pen.ellipse(self.pixels(x - radius, y - radius, x + radius, y + radius), fill=(grey, alpha))

    def stroke(self, line: tuple[float, float, float, float], width: float, grey: int) -> None:
        self.pen.line(self.pixels(*line), fill=(grey, 255), width=round(SIZE * width / 100))
        self.disc(*line[:2], width / 2, grey)
        self.disc(*line[2:], width / 2, grey)
