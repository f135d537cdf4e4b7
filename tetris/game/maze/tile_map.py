"""The maze's grid of tiles, and collisions with it."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell

TILE = 24
"""A tile is this many pixels on each side."""
TOLERANCE = 3
"""Each object is treated as this many pixels smaller on every side, for collisions."""

UP, LEFT, DOWN, RIGHT = (0, -1), (-1, 0), (0, 1), (1, 0)
DIRECTIONS = (UP, LEFT, DOWN, RIGHT)
FLOOR, DOT, DOOR = " ", ".", "-"


class TileKind(NamedTuple):
    """A tile kind says how a tile is drawn, if at all, and whether it blocks movement."""

    blocking: bool
    sprite: str = ""
    tint: str = "white"


TILES = {
    FLOOR: TileKind(blocking=False),
    DOT: TileKind(blocking=False, sprite="dot"),
    DOOR: TileKind(blocking=True, sprite="door.T"),
    **{
        letter: TileKind(blocking=True, sprite="wall", tint=tint)
        for letters, tint in (("ISL", "wall.light"), ("JTZ", "wall"), ("OX", "wall.dark"))
        for letter in letters
    },
}


class TileMap:
    """A tile map holds the maze's tiles, draws them, and says where there is room to move."""

    def __init__(self, rows: Sequence[str]) -> None:
        """Each character is a key of `TILES`."""
        self.rows = tuple(rows)
        self.width, self.height = len(rows[0]), len(rows)

    def tile(self, x: int, y: int) -> TileKind:
        return TILES[self.rows[y][x]]

    def put(self, x: int, y: int, kind: str) -> None:
        row = self.rows[y]
        self.rows = (*self.rows[:y], row[:x] + kind + row[x + 1 :], *self.rows[y + 1 :])

    def is_free(self, position: Cell) -> bool:
        """Say whether an object fits with its top left at this pixel. Only rows open at both ends wrap."""
        x, y = position
        left, right = (x + TOLERANCE) // TILE, (x + TILE - 1 - TOLERANCE) // TILE
        top, bottom = (y + TOLERANCE) // TILE, (y + TILE - 1 - TOLERANCE) // TILE
        if top < 0 or bottom >= self.height:
            return False
        for row in self.rows[top : bottom + 1]:
            if (left < 0 or right >= self.width) and (TILES[row[0]].blocking or TILES[row[-1]].blocking):
                return False
            for column in range(left, right + 1):
                if TILES[row[column % self.width]].blocking:
                    return False
        return True

    def probe(self, position: Cell, direction: Cell) -> bool:
        """Say whether an object at this pixel could move just past the tolerance in this direction."""
        reach = TOLERANCE + 1
        return self.is_free((position[0] + direction[0] * reach, position[1] + direction[1] * reach))

    def distances_from(self, start: Cell) -> dict[Cell, int]:
        """Return the number of steps to each tile that can be reached."""
        distances, frontier = {start: 0}, [start]
        for x, y in frontier:
            for dx, dy in DIRECTIONS:
                step = (x + dx) % self.width, y + dy
                if step not in distances and 0 <= step[1] < self.height and not self.tile(*step).blocking:
                    distances[step] = distances[x, y] + 1
                    frontier.append(step)
        return distances

    def draw(self, canvas: Canvas, scroll: tuple[float, float], view: Cell) -> None:
        """Draw the tiles that are in view. The canvas, the scroll offset and the view are all in tiles."""
        left, top = scroll
        canvas = canvas.child(-left, -top)
        first, last = max(0, int(left)), ceil(left + view[0])
        for y in range(max(0, int(top)), min(self.height, ceil(top + view[1]))):
            for x, kind in enumerate((self.rows[y] * 2)[first:last], first):
                _, sprite, tint = TILES[kind]
                if sprite:
                    canvas.sprite(sprite, x, y, tint=tint)
