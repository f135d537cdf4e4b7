"""What a game reports. Sound and effects listen; the rules never depend on them."""

from dataclasses import dataclass
from enum import Enum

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
    TOPPED_OUT = "topped out"
    REWOUND = "rewound"
    SPEED_CHANGED = "speed changed"


class Spin(Enum):
    NONE = "none"
    MINI = "mini"
    FULL = "full"


@dataclass(slots=True)
class HardDropped(Event):
    cells: list[Cell]
    letter: str
    rows: int


@dataclass(slots=True)
class Locked(Event):
    cells: list[Cell]


@dataclass(slots=True)
class FinesseFault(Event):
    cells: list[Cell]
    letter: str
    used: int
    fewest: tuple[str, ...]


@dataclass(slots=True)
class Vanished(Event):
    tiles: list[Tile]


@dataclass(slots=True)
class Cleared(Event):
    """A lock that removed rows, or a T-spin that removed none."""

    lines: int
    spin: Spin = Spin.NONE
    combo: int = 0
    back_to_back: bool = False
    perfect: bool = False
    points: int = 0
    attack: int = 0

    @property
    def kind(self) -> str:
        size = ("", "Single", "Double", "Triple", "Tetris")[min(self.lines, 4)]
        prefix = {Spin.NONE: "", Spin.MINI: "Mini T-spin", Spin.FULL: "T-spin"}[self.spin]
        return f"{prefix} {size}".strip()


@dataclass(slots=True)
class Matched(Event):
    chain: int
    """1 for the pass that a lock starts, 2 for the one that follows from it, and so on."""

    @property
    def kind(self) -> str:
        return "Match" if self.chain == 1 else f"{self.chain} chain"


@dataclass(slots=True)
class LevelUp(Event):
    level: int


@dataclass(slots=True)
class GameOver(Event):
    won: bool
