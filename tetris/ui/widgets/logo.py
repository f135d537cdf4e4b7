"""The game's name, built of tiles that drop into place."""

from tetris.engine.canvas import Canvas
from tetris.ui.widgets.basics import ease_out

_LETTERS = (
    ("I", "XXX/.X./.X./.X./.X."),
    ("J", "XXX/X../XX./X../XXX"),
    ("T", "XXX/.X./.X./.X./.X."),
    ("Z", "XX./X.X/XX./X.X/X.X"),
    ("L", "X/X/X/X/X"),
    ("O", "XXX/X../XXX/..X/XXX"),
)


def draw_logo(canvas: Canvas, age: float) -> None:
    """The canvas is in tiles."""
    left = 0
    for index, (letter, matrix) in enumerate(_LETTERS):
        arrived = 1 if canvas.reduced_motion else ease_out((age - 0.07 * index) / 0.45)
        rows = matrix.split("/")
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                if mark == "X":
                    canvas.sprite(f"tile.{letter}", left + x, y - 4 * (1 - arrived), alpha=arrived)
        left += len(rows[0]) + 1
