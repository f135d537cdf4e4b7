"""The four ghosts: where each wants to be, and how it gets there."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import Cell, Event
from tetris.engine.game import State
from tetris.game.maze.animation import Animation
from tetris.game.maze.events import GhostHit
from tetris.game.maze.generator import MazeLayout
from tetris.game.maze.inventory import MazeItem
from tetris.game.maze.objects import STILL, MazeObject
from tetris.game.maze.tile_map import DIRECTIONS, DOWN, LEFT, RIGHT, TILE, UP, TileMap

FLEEING_SPEED = 5 * TILE
EYES_SPEED = 15 * TILE
RELEASE_TICKS = 3 * TICKS_PER_SECOND
BLINK_TICKS = 2 * TICKS_PER_SECOND
_BLINK_HALF_PERIOD = 15
_RETREAT_DISTANCE = 8
_SCHEDULE_SECONDS = (7, 20, 7, 20, 5, 20, 5)
_PEN_OFFSETS = (0, 0, -1, 1)


def is_scattering(ticks: int) -> bool:
    """Say whether the ghosts head for their corners now. They scatter and chase in turn, then only chase."""
    for phase, seconds in enumerate(_SCHEDULE_SECONDS):
        ticks -= seconds * TICKS_PER_SECOND
        if ticks < 0:
            return phase % 2 == 0
    return False


def ghost_speed(level: int) -> int:
    """Return the speed in pixels a second: 7.5 tiles at first, and a quarter more each level, up to 9."""
    return min(29 + level, 36) * TILE // 4


class Sighting(NamedTuple):
    """A sighting is what the ghosts know when they choose their targets. Positions are in tiles."""

    player: Cell
    facing: Cell
    first_ghost: Cell
    scattering: bool

    def ahead(self, tiles: int) -> Cell:
        return self.player[0] + self.facing[0] * tiles, self.player[1] + self.facing[1] * tiles


def _distance_squared(one: Cell, other: Cell) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _flank(ghost: "Ghost", seen: Sighting) -> Cell:
    """Target the tile opposite the first ghost, across a point two tiles ahead of the player."""
    (x, y), (first_x, first_y) = seen.ahead(2), seen.first_ghost
    return 2 * x - first_x, 2 * y - first_y


def _chase_from_afar(ghost: "Ghost", seen: Sighting) -> Cell:
    """Target the player from afar, and the ghost's own corner when it is close."""
    return seen.player if _distance_squared(ghost.tile, seen.player) > _RETREAT_DISTANCE**2 else ghost.corner


class Character(NamedTuple):
    """A character gives a ghost its colour, its home corner and its way of chasing."""

    letter: str
    corner: Cell
    """The x and the y are each 0 or 1, for the two sides of the maze."""
    chase: Callable[["Ghost", Sighting], Cell]


CHARACTERS = (
    Character("Z", (1, 0), lambda ghost, seen: seen.player),
    Character("T", (0, 0), lambda ghost, seen: seen.ahead(4)),
    Character("I", (1, 1), _flank),
    Character("L", (0, 1), _chase_from_afar),
)


class Phase(Enum):
    """The phase says where a ghost is in its cycle. In EYES, it was caught and is returning to the pen."""

    PENNED = "penned"
    LEAVING = "leaving"
    ROAMING = "roaming"
    EYES = "eyes"
    ENTERING = "entering"


class Ghost(MazeObject):
    """A ghost chases the player, flees when frightened, and returns to the pen when it is caught."""

    def __init__(
        self, field: TileMap, layout: MazeLayout, number: int, level: int, steps_to_pen: dict[Cell, int]
    ) -> None:
        seat = (layout.pen[0] + _PEN_OFFSETS[number], layout.pen[1] + (1 if number else -1))
        super().__init__(field, seat, Animation(ticks_per_frame=8, frames_per_cycle=3))
        self.character = CHARACTERS[number]
        across, down = self.character.corner
        self.corner = across * (field.width - 1), down * (field.height - 1)
        self.phase = Phase.PENNED
        self.seen = Sighting(layout.start, UP, seat, scattering=True)
        self._layout, self._steps_to_pen = layout, steps_to_pen
        self._usual_speed = ghost_speed(level)
        self._wait = number * RELEASE_TICKS

    @property
    def target(self) -> Cell:
        return self.corner if self.seen.scattering else self.character.chase(self, self.seen)

    @property
    def afraid(self) -> bool:
        return bool(self.inventory.energy(MazeItem.FEAR))

    def frighten(self, ticks: int) -> None:
        if self.energy:
            self.inventory.set(MazeItem.FEAR, ticks)
            if self.phase is Phase.ROAMING:
                self.direction = -self.direction[0], -self.direction[1]

    def freeze(self, ticks: int) -> None:
        if self.energy:
            self.inventory.set(MazeItem.FROZEN, ticks)

    def update(self) -> list[Event]:
        if self.phase is Phase.PENNED:
            self._wait -= 1
            if self._wait < 0:
                self.phase = Phase.LEAVING
        if self.phase is Phase.PENNED or self.inventory.energy(MazeItem.FROZEN):
            self.speed = 0
        elif not self.energy:
            self.speed = EYES_SPEED
        else:
            self.speed = FLEEING_SPEED if self.afraid else self._usual_speed
        return super().update()

    def may_go(self, direction: Cell) -> bool:
        """Allow every move, because `on_tile` has checked for walls, and a ghost may pass the door."""
        return True

    def on_tile(self) -> None:
        tile, layout = self.tile, self._layout
        if tile == layout.pen_exit and self.phase in (Phase.LEAVING, Phase.EYES):
            self.phase = Phase.ROAMING if self.energy else Phase.ENTERING
        elif tile == layout.pen and self.phase is Phase.ENTERING:
            self.phase, self.energy = Phase.LEAVING, 1

        if self.phase is Phase.ENTERING:
            self.direction = DOWN
        elif self.phase is Phase.LEAVING and tile[0] == layout.pen[0]:
            self.direction = UP
        elif self.phase is Phase.LEAVING:
            self.direction = RIGHT if tile[0] < layout.pen[0] else LEFT
        else:
            self.direction = self._choose_exit(tile)

    def _choose_exit(self, tile: Cell) -> Cell:
        back = (-self.direction[0], -self.direction[1]) if self.energy else STILL
        exits = {
            way: ((tile[0] + way[0]) % self.field.width, tile[1] + way[1])
            for way in DIRECTIONS
            if way != back and self.field.probe((self.x, self.y), way)
        }
        if len(exits) < 2:
            return next(iter(exits), back)
        if not self.energy:
            return min(exits, key=lambda way: self._steps_to_pen[exits[way]])
        if self.afraid:
            return max(exits, key=lambda way: _distance_squared(exits[way], self.seen.player))
        target = self.target
        return min(exits, key=lambda way: _distance_squared(exits[way], target))

    def on_touch(self, other: MazeObject) -> list[Event]:
        if not self.energy:
            return []
        if self.afraid:
            return self.on_hit()
        return [] if self.inventory.energy(MazeItem.FROZEN) else other.on_hit()

    def on_hit(self) -> list[Event]:
        super().on_hit()
        if self.phase is Phase.ROAMING:
            self.phase = Phase.EYES
        else:  # It was caught in the doorway.
            self.phase, self.direction = Phase.ENTERING, DOWN
        return [GhostHit(self.tile, self.character.letter, 0)]

    def on_draw(self, canvas: Canvas) -> None:
        fear, frozen = self.inventory.energy(MazeItem.FEAR), self.inventory.energy(MazeItem.FROZEN)
        is_blinking = 0 < fear <= BLINK_TICKS and (canvas.reduced_motion or fear // _BLINK_HALF_PERIOD % 2)
        letter = self.character.letter
        if fear:
            letter = "8" if is_blinking else "J"
        if self.energy:
            frame = 0 if frozen else self.animation.frame
            canvas.sprite(f"wisp{frame}.{letter}", -0.75, -0.85, 1.5, 1.5, alpha=0.55 if frozen else 1)
        if frozen and (frozen > BLINK_TICKS / 2 or frozen // _BLINK_HALF_PERIOD % 2):
            canvas.sprite("freeze.8", -0.5, -0.5)
        dx, dy = self.direction
        canvas.sprite("worried" if fear else "eyes", -0.75 + dx / 8, -0.85 + dy / 10, 1.5, 1.5)

    def describe(self) -> State:
        if self.inventory.energy(MazeItem.FROZEN):
            return super().describe() | {"state": "frozen"}
        return super().describe() | {"state": "afraid" if self.afraid else self.phase.value}
