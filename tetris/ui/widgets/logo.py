"""The game's name, built of tiles that drop into place."""

from tetris.engine.canvas import Canvas
from tetris.ui.widgets.basics import ease_out

LOGO_WIDTH, LOGO_HEIGHT = 21, 5
"""These are in tiles."""
_LETTERS = (
    ("I", "XXX/.X./.X./.X./.X."),
    ("J", "XXX/X../XX./X../XXX"),
    ("T", "XXX/.X./.X./.X./.X."),
    ("Z", "XX./X.X/XX./X.X/X.X"),
    ("L", "X/X/X/X/X"),
    ("O", "XXX/X../XXX/..X/XXX"),
)
_TILES = [
    (index, letter, left + x, y)
    for index, ((letter, matrix), left) in enumerate(zip(_LETTERS, (0, 4, 8, 12, 16, 18), strict=True))
    for y, row in enumerate(matrix.split("/"))
    for x, mark in enumerate(row)
    if mark == "X"
]
_SECONDS_BETWEEN_GLEAMS = 5


def draw_logo(canvas: Canvas, age: float) -> None:
    """Draw the logo on a canvas whose unit is one tile. A gleam runs across it now and then."""
    moves, gleam_at = bool(canvas.decor.effects), age % _SECONDS_BETWEEN_GLEAMS * 22 - 20
    arrived = [ease_out((age - 0.07 * index) / 0.45) if moves else 1 for index in range(len(_LETTERS))]
    tiles = [(letter, x, y - 4 * (1 - arrived[index]), arrived[index]) for index, letter, x, y in _TILES]
    for color, rim in (("white", 0.36), ("panel", 0.16)):
        for _, x, y, alpha in tiles:
            canvas.rectangle(x - rim, y - rim, 1 + 2 * rim, 1.1 + 2 * rim, color, alpha**4, radius=rim + 0.1)
    for letter, x, y, alpha in tiles:
        canvas.sprite(f"tile.{letter}", x, y, alpha=alpha)
        if moves and (gleam := 1 - abs(x + y * 0.6 - gleam_at) / 2) > 0:
            canvas.sprite("glow", x, y, alpha=0.6 * gleam)
