"""What a game reports. Sound and effects listen; the rules never depend on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from tetris.engine.buttons import Key
from tetris.engine.clears import ClearKind, Spin

Cell = tuple[int, int]
Tile = tuple[int, int, str]
"""A cell, and the letter that fills it."""


class Event:
    __slots__ = ()


class Cue(Event, Enum):
    """Events that carry no data."""

    SHIFTED = "shifted"
    TURNED = "turned"
    HELD = "held"
    LANDED = "landed"
    GARBAGE_ROSE = "garbage rose"
    ATTACK_CAME = "attack came"
    TOPPED_OUT = "topped out"
    REWOUND = "rewound"
    SPEED_CHANGED = "speed changed"


@dataclass(slots=True)
class HardDropped(Event):
    cells: Sequence[Cell]
    letter: str
    rows: int


@dataclass(slots=True)
class Locked(Event):
    cells: Sequence[Cell]


@dataclass(slots=True)
class FinesseFault(Event):
    cells: Sequence[Cell]
    letter: str
    used: int
    fewest: tuple[Key, ...]


@dataclass(slots=True)
class Cleared(Event):
    """Tiles have left the board, or a spin has removed none."""

    kind: ClearKind
    tiles: Sequence[Tile] = ()
    rows: Sequence[int] = ()
    """The full rows among the tiles, as they were numbered."""
    garbage: int = 0
    """How many of those rows had risen from below."""
    spin: Spin = Spin.NONE
    combo: int = 0
    difficult: bool = False
    """Whether it keeps a back-to-back chain going."""
    back_to_back: bool = False
    chain: int = 0
    """How many difficult clears in a row came before it."""
    perfect: bool = False
    points: int = 0
    attacks: tuple[int, ...] = ()
    """The rows that it sends, in the parts in which they go."""
    cancelled: int = 0
    """How many of those met incoming rows instead."""
    step: int = 1
    """1 for the clear that a lock makes, 2 for one that follows from it, and so on."""

    @property
    def lines(self) -> int:
        return len(self.rows)

    @property
    def attack(self) -> int:
        return sum(self.attacks)


@dataclass(slots=True)
class LevelUp(Event):
    level: int


@dataclass(slots=True)
class Promoted(Event):
    grade: str


@dataclass(slots=True)
class Dissolved(Event):
    """Tiles have left the board, and not by a clear."""

    tiles: Sequence[Tile]


@dataclass(slots=True)
class GameOver(Event):
    won: bool
