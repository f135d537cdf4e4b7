"""The tile field, and the one question that moving things ask of it."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell

TILE = 24
"""Pixels a side."""
TOLERANCE = 3
"""How many pixels things may overlap before they touch."""

UP, LEFT, DOWN, RIGHT = (0, -1), (-1, 0), (0, 1), (1, 0)
DIRECTIONS = (UP, LEFT, DOWN, RIGHT)
FLOOR, DOT, DOOR = " ", ".", "-"


class Tile(NamedTuple):
    visible: bool
    blocking: bool
    sprite: str = ""
    tint: str = "white"


TILES = {
    FLOOR: Tile(visible=False, blocking=False),
    DOT: Tile(visible=True, blocking=False, sprite="dot"),
    DOOR: Tile(visible=True, blocking=True, sprite="door.T"),
    **{
        letter: Tile(visible=True, blocking=True, sprite="wall", tint=tint)
        for letters, tint in (("ISL", "wall.light"), ("JTZ", "wall"), ("OX", "wall.dark"))
        for letter in letters
    },
}


class Rect(NamedTuple):
    """In pixels."""

    x: int
    y: int
    width: int = TILE
    height: int = TILE

    def touches(self, other: "Rect") -> bool:
        slack = 2 * TOLERANCE
        return (
            self.x + slack < other.x + other.width
            and other.x + slack < self.x + self.width
            and self.y + slack < other.y + other.height
            and other.y + slack < self.y + self.height
        )


class TileMap:
    def __init__(self, rows: Sequence[str]) -> None:
        """Each character is a key of `TILES`."""
        self.rows = tuple(rows)
        self.width, self.height = len(rows[0]), len(rows)

    def tile(self, x: int, y: int) -> Tile:
        return TILES[self.rows[y][x]]

    def put(self, x: int, y: int, kind: str) -> None:
        row = self.rows[y]
        self.rows = (*self.rows[:y], row[:x] + kind + row[x + 1 :], *self.rows[y + 1 :])

    def is_free(self, area: Rect) -> bool:
        """Outside counts as blocked. A row that is open at both edges is a tunnel, and wraps around."""
        left, right = (area.x + TOLERANCE) // TILE, (area.x + area.width - 1 - TOLERANCE) // TILE
        top, bottom = (area.y + TOLERANCE) // TILE, (area.y + area.height - 1 - TOLERANCE) // TILE
        if top < 0 or bottom >= self.height:
            return False
        for row in self.rows[top : bottom + 1]:
            if (left < 0 or right >= self.width) and (TILES[row[0]].blocking or TILES[row[-1]].blocking):
                return False
            for x in range(left, right + 1):
                if TILES[row[x % self.width]].blocking:
                    return False
        return True

    def probe(self, area: Rect, direction: Cell) -> bool:
        """Whether there is room just past the tolerance in a direction."""
        reach = TOLERANCE + 1
        return self.is_free(
            Rect(area.x + direction[0] * reach, area.y + direction[1] * reach, area.width, area.height)
        )

    def distances_from(self, start: Cell) -> dict[Cell, int]:
        """The number of steps to each tile that can be reached."""
        distances, edge = {start: 0}, [start]
        for x, y in edge:
            for dx, dy in DIRECTIONS:
                step = (x + dx) % self.width, y + dy
                if step not in distances and 0 <= step[1] < self.height and not self.tile(*step).blocking:
                    distances[step] = distances[x, y] + 1
                    edge.append(step)
        return distances

    def draw(self, canvas: Canvas, scroll: tuple[float, float], view: Cell) -> None:
        """Only the tiles in view. The canvas, the scroll offset and the view are all in tiles."""
        left, top = scroll
        canvas = canvas.child(-left, -top)
        first, last = max(0, int(left)), ceil(left + view[0])
        for y in range(max(0, int(top)), min(self.height, ceil(top + view[1]))):
            for x, kind in enumerate((self.rows[y] * 2)[first:last], first):
                visible, _, sprite, tint = TILES[kind]
                if visible:
                    canvas.sprite(sprite, x, y, tint=tint)
