"""The moth that the player steers."""

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell, Event
from tetris.game.maze.animation import Animation
from tetris.game.maze.events import Caught, MazeCue
from tetris.game.maze.inventory import MazeItem
from tetris.game.maze.objects import STILL, MazeObject
from tetris.game.maze.tile_map import DOT, DOWN, FLOOR, LEFT, RIGHT, TILE, UP, TileMap

LIVES = 3
SPEED = 8 * TILE
BOOSTED_SPEED = 11 * TILE
_ROTATIONS = {UP: 0, RIGHT: 90, DOWN: 180, LEFT: 270}
_WING_BEAT = (0, 1, 2, 1)


class MazePlayer(MazeObject):
    """The player is a moth that eats dots. Its energy is its number of lives."""

    def __init__(self, field: TileMap, tile: Cell) -> None:
        super().__init__(field, tile, Animation(ticks_per_frame=3, frames_per_cycle=len(_WING_BEAT)))
        self.energy = LIVES

    def put_at(self, tile: Cell) -> None:
        super().put_at(tile)
        self.facing: Cell = UP
        self.next_direction: Cell | None = None
        """This is the direction that was last pressed. It is buffered until the turn fits."""

    def update(self) -> list[Event]:
        self.speed = BOOSTED_SPEED if self.inventory.energy(MazeItem.BOOST) else SPEED
        self.on_tile()  # A turn also fits a few pixels early or late, and a reversal anywhere.
        return super().update()

    def on_tile(self) -> None:
        if self.next_direction and self.may_go(self.next_direction):
            column, row = self.tile
            if self.next_direction[0]:
                self.y = row * TILE
            else:
                self.x = column * TILE
            self.direction = self.facing = self.next_direction
            self.next_direction = None

    def on_moved(self) -> list[Event]:
        x, y = self.tile
        if self.field.rows[y][x] != DOT:
            return []
        self.field.put(x, y, FLOOR)
        return [MazeCue.DOT]

    def on_hit(self) -> list[Event]:
        super().on_hit()
        return [Caught(self.tile)]

    def on_draw(self, canvas: Canvas) -> None:
        frame = 0 if self.direction == STILL else _WING_BEAT[self.animation.frame]
        color = "S" if self.inventory.energy(MazeItem.BOOST) else "O"
        canvas.sprite(f"moth{frame}.{color}", -0.75, -0.75, 1.5, 1.5, rotation=_ROTATIONS[self.facing])
