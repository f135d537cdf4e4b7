"""What happens in the maze."""

from dataclasses import dataclass
from enum import Enum, auto

from tetris.engine.events import Cell, Event
from tetris.game.maze.inventory import MazeItem


class Prize(Enum):
    """A prize is a kind of thing that the player collects, for the counts in the results."""

    DOT = auto()
    PELLET = auto()
    GHOST = auto()
    BOOST = auto()
    FREEZE = auto()


class MazeCue(Event, Enum):
    """A maze cue is an event that carries no data."""

    DOT = "dot"
    FROZE = "froze"
    EXTRA_LIFE = "extra life"
    CLEARED = "cleared"


@dataclass(slots=True)
class PickedUp(Event):
    """The player has picked up an item."""

    item: MazeItem
    tile: Cell


@dataclass(slots=True)
class GhostHit(Event):
    """The player has caught a frightened ghost."""

    tile: Cell
    letter: str
    points: int


@dataclass(slots=True)
class Caught(Event):
    """A ghost has caught the player."""

    tile: Cell
