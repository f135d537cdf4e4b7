"""What happens in the maze."""

from dataclasses import dataclass
from enum import Enum, auto

from tetris.engine.events import Cell, Event
from tetris.game.maze.inventory import MazeItem


class Prize(Enum):
    """What the player collects."""

    DOT = auto()
    PELLET = auto()
    GHOST = auto()
    BOOST = auto()
    FREEZE = auto()


class MazeCue(Event, Enum):
    DOT = "dot"
    FROZE = "froze"
    EXTRA_LIFE = "extra life"
    CLEARED = "cleared"


@dataclass(slots=True)
class PickedUp(Event):
    item: MazeItem
    tile: Cell


@dataclass(slots=True)
class GhostHit(Event):
    tile: Cell
    letter: str
    points: int


@dataclass(slots=True)
class Caught(Event):
    tile: Cell
