"""The base of everything that moves or can be touched in the maze, and the pickups."""

from typing import TypeVar

from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.component import Component, clone
from tetris.engine.events import Cell, Event
from tetris.engine.game import State
from tetris.game.maze.animation import Animation
from tetris.game.maze.events import PickedUp
from tetris.game.maze.inventory import Inventory, MazeItem
from tetris.game.maze.tile_map import TILE, TOLERANCE, TileMap

STILL = (0, 0)
_TOUCHING_DISTANCE = TILE - 2 * TOLERANCE
Self = TypeVar("Self", bound="MazeObject")


class MazeObject(Component):
    """A maze object is one tile in size, and moves along corridors. Subclasses override its `on_` hooks."""

    def __init__(self, field: TileMap, tile: Cell, animation: Animation) -> None:
        self.field = field
        self.animation = animation
        self.inventory = Inventory()
        self.energy = 1
        """This is the player's lives or a pickup's amount. A ghost has 0 after it is caught."""
        self.speed = 0
        """The speed is in pixels a second."""
        self.put_at(tile)

    def put_at(self, tile: Cell) -> None:
        self.x, self.y = self.previous = tile[0] * TILE, tile[1] * TILE
        self.direction: Cell = STILL
        self._remainder = 0

    @property
    def tile(self) -> Cell:
        """Return the tile under the object's centre."""
        return (self.x + TILE // 2) // TILE % self.field.width, (self.y + TILE // 2) // TILE

    def update(self) -> list[Event]:
        """Move, stopping in the middle of each tile on the way to ask where to go next."""
        self.previous = self.x, self.y
        self.animation.update()
        self.inventory.update()
        pixels, self._remainder = divmod(self._remainder + self.speed, TICKS_PER_SECOND)
        while pixels:
            off_centre = self.x % TILE + self.y % TILE
            if not off_centre:
                self.on_tile()
                if self.direction == STILL or not self.may_go(self.direction):
                    self.direction = STILL
                    break
            dx, dy = self.direction
            step = min(pixels, (TILE - off_centre if dx + dy > 0 else off_centre) or TILE)
            self.x, self.y = (self.x + dx * step) % (self.field.width * TILE), self.y + dy * step
            pixels -= step
        return self.on_moved() if (self.x, self.y) != self.previous else []

    def may_go(self, direction: Cell) -> bool:
        return self.field.probe((self.x, self.y), direction)

    def on_tile(self) -> None:
        """The object is in the middle of a tile, and is about to move on."""

    def on_moved(self) -> list[Event]:
        return []

    def on_touch(self, other: "MazeObject") -> list[Event]:
        return []

    def on_hit(self) -> list[Event]:
        self.energy -= 1
        self.inventory.drop_timed()
        return []

    def on_draw(self, canvas: Canvas) -> None:
        """Draw the object. The canvas's origin is the object's centre, and its unit is a tile."""

    def shown_at(self, blend: float) -> tuple[float, float]:
        """Return the position at which to draw, in tiles, interpolated between the last two ticks."""
        x, y = self.previous if abs(self.previous[0] - self.x) < TILE else (self.x, self.y)
        return (x + (self.x - x) * blend) / TILE, (y + (self.y - y) * blend) / TILE

    def draw(self, canvas: Canvas) -> None:
        x, y = self.shown_at(canvas.blend)
        self.on_draw(canvas.child(x + 0.5, y + 0.5))
        if x > self.field.width - 1:  # Half way through the tunnel, it shows at both ends.
            self.on_draw(canvas.child(x + 0.5 - self.field.width, y + 0.5))

    def describe(self) -> State:
        x, y = self.tile
        return {"x": x, "y": y, "offset": [(at + TILE // 2) % TILE - TILE // 2 for at in (self.x, self.y)]}

    def copy(self: Self, field: TileMap) -> Self:
        return clone(
            self, field=field, animation=clone(self.animation), inventory=Inventory(self.inventory.items)
        )


def touch(one: MazeObject, other: MazeObject) -> list[Event]:
    """If two objects touch, call `on_touch` on both."""
    if abs(one.y - other.y) >= _TOUCHING_DISTANCE:
        return []
    width = one.field.width * TILE
    gap = (other.x - one.x + width // 2) % width - width // 2  # The shorter way may be through the tunnel.
    return one.on_touch(other) + other.on_touch(one) if abs(gap) < _TOUCHING_DISTANCE else []


class Pickup(MazeObject):
    """A pickup lies still until the player touches it, and then gives them its energy as an item."""

    def __init__(self, field: TileMap, tile: Cell, item: MazeItem, energy: int) -> None:
        super().__init__(field, tile, Animation(ticks_per_frame=24, frames_per_cycle=2))
        self.item, self.energy = item, energy

    def update(self) -> list[Event]:
        self.animation.update()
        return []

    def on_touch(self, other: MazeObject) -> list[Event]:
        give = other.inventory.take if self.item is MazeItem.FREEZE else other.inventory.set
        give(self.item, self.energy)
        self.energy = 0
        return [PickedUp(self.item, self.tile)]

    def on_draw(self, canvas: Canvas) -> None:
        size = 1.2 if canvas.reduced_motion or self.animation.frame else 1.05
        canvas.sprite(ITEM_SPRITES[self.item], -size / 2, -size / 2, size, size)


ITEM_SPRITES = {MazeItem.POWER: "pellet.O", MazeItem.BOOST: "boost.S", MazeItem.FREEZE: "freeze.I"}
