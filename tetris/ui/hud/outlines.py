"""Marks in a well that show where a piece should go, and where one should not have gone."""

from collections.abc import Iterable, Sequence

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell, Tile

_EDGE = 0.07


def draw_outline(well: Canvas, tiles: Sequence[Tile], strength: float = 1) -> None:
    """Draw a dot in each cell and a line around them all, so that it is not mistaken for the ghost."""
    cells = {(x, y) for x, y, _ in tiles}
    for x, y, letter in tiles:
        color, top = f"piece.{letter}", -1 - y
        well.rectangle(x, top, 1, 1, color, 0.16 * strength)
        well.rectangle(x + 0.38, top + 0.38, 0.24, 0.24, color, strength, radius=0.12)
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if (x + dx, y + dy) not in cells:
                corner = x + (1 - _EDGE if dx > 0 else 0), top + (1 - _EDGE if dy < 0 else 0)
                well.rectangle(*corner, _EDGE if dx else 1, _EDGE if dy else 1, color, 0.8 * strength)


def draw_crosses(well: Canvas, cells: Iterable[Cell]) -> None:
    for x, y in cells:
        well.rectangle(x, -1 - y, 1, 1, "danger", 0.3, radius=0.12)
        well.line(x + 0.3, -y - 0.7, x + 0.7, -y - 0.3, 0.1, "danger")
        well.line(x + 0.3, -y - 0.3, x + 0.7, -y - 0.7, 0.1, "danger")
