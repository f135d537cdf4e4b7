"""Draws the sprite sheet, resources/sprites/sheet.png, and its index, sheet.json.

Sprites are grey: the game maps black, mid grey and white to a theme colour's shadow, body and highlight.

Run: uv run python resources/generators/sprites.py
"""

import json
from collections.abc import Callable
from pathlib import Path

from maze_sprites import MAZE_SPRITES
from PIL import Image
from sketch import CELL, INK, Sketch, star

OUTPUT = Path(__file__).parent.parent / "sprites"
COLUMNS = 8


TILE = (2, 2, 98, 98)


def soft(sketch: Sketch) -> None:
    sketch.box(TILE, 13, 62)
    sketch.shaded_box((2, 2, 98, 91), 13, 205, 112)
    sketch.shaded_box((6, 8, 94, 90), 10, 150, 108)
    sketch.shaded_box((22, 23, 78, 75), 7, 106, 172)
    sketch.shaded_box((25, 27, 75, 72), 5, 120, 142)


def gem(sketch: Sketch) -> None:
    sketch.box(TILE, 3, 128)
    for grey, facet in (
        (205, (2, 2, 98, 2, 78, 22, 22, 22)),
        (158, (2, 2, 22, 22, 22, 78, 2, 98)),
        (104, (98, 2, 98, 98, 78, 78, 78, 22)),
        (72, (2, 98, 22, 78, 78, 78, 98, 98)),
        (146, (22, 22, 78, 22, 22, 78)),
    ):
        sketch.polygon(facet, grey)
    sketch.polygon(star(4, 13, 3, y=22, x=22), 255)


def glass(sketch: Sketch) -> None:
    sketch.shaded_box(TILE, 24, 190, 150)
    sketch.shaded_box((7, 7, 93, 93), 20, 96, 146)
    sketch.shaded_box((17, 11, 83, 40), 14, 236, 20)
    sketch.disc(76, 77, 5, 205)


def neon(sketch: Sketch) -> None:
    sketch.box(TILE, 10, 128)
    sketch.box((8, 8, 92, 92), 6, 200)
    for step in range(8):
        inset = 14 + step * 2.5
        sketch.box((inset, inset, 100 - inset, 100 - inset), 5, 134 - step * 5)


def plate(sketch: Sketch) -> None:
    def cut(inset: float, corner: float) -> tuple[float, ...]:
        near, far = inset, 100 - inset
        return (
            near + corner,
            near,
            far,
            near,
            far,
            far - corner,
            far - corner,
            far,
            near,
            far,
            near,
            near + corner,
        )

    sketch.polygon(cut(2, 16), 84)
    sketch.polygon((18, 2, 98, 2, 2, 98, 2, 18), 190)
    sketch.polygon(cut(9, 12), 128)
    sketch.polygon((21, 9, 72, 9, 9, 72, 9, 21), 142)
    sketch.stroke((60, 78, 78, 60), 5, 92)


def wall(sketch: Sketch) -> None:
    sketch.box(TILE, 14, 170)
    sketch.shaded_box((2, 2, 98, 90), 14, 255, 215)


def ghost(sketch: Sketch) -> None:
    sketch.box((4, 4, 96, 96), 13, 140, 215)
    sketch.box((11, 11, 89, 89), 7, 128, 36)


def glow(sketch: Sketch) -> None:
    sketch.box(TILE, 13, 255)


def panel(sketch: Sketch) -> None:
    sketch.box(TILE, 16, 62)
    sketch.shaded_box((2, 2, 98, 92), 16, 205, 112)
    sketch.shaded_box((6, 7, 94, 91), 13, 150, 112)


def retro(pattern: str) -> Callable[[Sketch], None]:
    """Seven fat pixels a side: `#` is the colour, `+` a light tint and `o` white."""

    def draw(sketch: Sketch) -> None:
        for y, row in enumerate(pattern.split()):
            for x, mark in enumerate(row):
                area = (6.25 + x * 12.5, 6.25 + y * 12.5, 6.25 + (x + 1) * 12.5, 6.25 + (y + 1) * 12.5)
                sketch.box(area, 0, {"-": 84, "#": 128, "+": 185, "o": 250}[mark])

    return draw


def strokes(*lines: tuple[float, float, float, float]) -> Callable[[Sketch], None]:
    def draw(sketch: Sketch) -> None:
        for line in lines:
            sketch.stroke(line, 14, INK)

    return draw


def heart(sketch: Sketch) -> None:
    sketch.disc(38, 40, 14, INK)
    sketch.disc(62, 40, 14, INK)
    sketch.polygon((27, 49, 50, 38, 73, 49, 50, 75), INK)


def ring(sketch: Sketch) -> None:
    sketch.disc(50, 49, 25, INK)
    sketch.disc(50, 49, 13, INK, 0)


def cross(sketch: Sketch) -> None:
    sketch.box((41, 24, 59, 74), 3, INK)
    sketch.box((25, 40, 75, 58), 3, INK)


def moon(sketch: Sketch) -> None:
    sketch.disc(50, 49, 26, INK)
    sketch.disc(64, 40, 21, INK, 0)


SPRITES: dict[str, Callable[[Sketch], None]] = {
    "soft": soft,
    "gem": gem,
    "glass": glass,
    "neon": neon,
    "plate": plate,
    "flat": lambda sketch: sketch.box((2, 2, 98, 98), 0, 127),
    "wall": wall,
    "ghost": ghost,
    "ghost_faint": lambda sketch: sketch.box(TILE, 10, 128, 95),
    "ghost_dot": lambda sketch: sketch.box((32, 32, 68, 68), 8, 140),
    "glow": glow,
    "panel": panel,
    "pixel": retro("o+++++# +oo###- +o####- +#####- +#####- +#####- #------"),
    "retro_hollow": retro("+###### #ooooo# #ooooo# #ooooo# #oooo+# #ooo++# ######-"),
    "patternI": strokes((26, 49, 74, 49)),
    "patternJ": strokes((30, 29, 70, 69)),
    "patternL": strokes((50, 25, 50, 73)),
    "patternO": ring,
    "patternS": lambda sketch: sketch.disc(50, 49, 14, INK),
    "patternT": strokes((28, 64, 50, 32), (50, 32, 72, 64)),
    "patternZ": strokes((30, 29, 70, 69), (30, 69, 70, 29)),
    "symbol1": heart,
    "symbol2": lambda sketch: sketch.polygon((50, 23, 77, 71, 23, 71), INK),
    "symbol3": lambda sketch: sketch.polygon(star(5, 30, 13, y=52), INK),
    "symbol4": cross,
    "symbol5": lambda sketch: sketch.polygon(star(2, 30, 23), INK),
    "symbol6": ring,
    "symbol7": moon,
    "symbol8": lambda sketch: sketch.box((30, 29, 70, 69), 4, INK),
    **MAZE_SPRITES,
}


def main() -> None:
    sheet = Image.new("LA", (COLUMNS * CELL, -(-len(SPRITES) // COLUMNS) * CELL))
    index = {}
    for number, (name, draw) in enumerate(SPRITES.items()):
        sketch = Sketch()
        draw(sketch)
        x, y = number % COLUMNS * CELL, number // COLUMNS * CELL
        sheet.paste(sketch.image.resize((CELL, CELL), Image.Resampling.BOX), (x, y))
        index[name] = [x, y, x + CELL, y + CELL]
    sheet.save(OUTPUT / "sheet.png", optimize=True)
    lines = [f"  {json.dumps(name)}: {area}" for name, area in index.items()]
    (OUTPUT / "sheet.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
