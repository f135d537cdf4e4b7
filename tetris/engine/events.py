"""The events that a game returns. They drive sound and visual effects, which never affect the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from tetris.engine.buttons import Key
from tetris.engine.clears import ClearKind, Spin

Cell = tuple[int, int]
Tile = tuple[int, int, str]
"""A tile is the x and y of a cell, and the letter that fills it."""


class Event:
    """An event reports something that happened. A game returns events from `update`, `press` and the like."""

    __slots__ = ()


class Cue(Event, Enum):
    """A cue is an event that carries no data."""

    SHIFTED = "shifted"
    TURNED = "turned"
    HELD = "held"
    LANDED = "landed"
    GARBAGE_ROSE = "garbage rose"
    ATTACK_CAME = "attack came"
    TOPPED_OUT = "topped out"
    REWOUND = "rewound"
    SPEED_CHANGED = "speed changed"
    FOCUS_READY = "focus ready"
    FOCUS_BEGAN = "focus began"
    FOCUS_ENDED = "focus ended"
    ROWS_SANK = "rows sank"
    TEMPO_ROSE = "tempo rose"
    TEMPO_FELL = "tempo fell"
    BOSS_STRUCK = "boss struck"
    TARGET_CHANGED = "target changed"


@dataclass(slots=True)
class HardDropped(Event):
    """A hard drop has moved the piece down by `rows`, into these cells."""

    cells: Sequence[Cell]
    letter: str
    rows: int


@dataclass(slots=True)
class Locked(Event):
    """The piece has locked in these cells."""

    cells: Sequence[Cell]


@dataclass(slots=True)
class FinesseFault(Event):
    """The player took `used` keys to place a piece, where the keys in `fewest` would have done."""

    cells: Sequence[Cell]
    letter: str
    used: int
    fewest: tuple[Key, ...]


@dataclass(slots=True)
class Cleared(Event):
    """A clear has removed tiles from the board. A spin that removes none is reported this way too."""

    kind: ClearKind
    tiles: Sequence[Tile] = ()
    rows: Sequence[int] = ()
    """These are the full rows, numbered as they were before the clear."""
    garbage: int = 0
    """This many of those rows were garbage."""
    spin: Spin = Spin.NONE
    combo: int = 0
    difficult: bool = False
    """A difficult clear, such as a Tetris or a spin, keeps a back-to-back chain going."""
    back_to_back: bool = False
    chain: int = 0
    """This many difficult clears in a row came before this one."""
    perfect: bool = False
    points: int = 0
    attacks: tuple[int, ...] = ()
    """The clear sends these attacks, each a number of garbage rows."""
    cancelled: int = 0
    """This many rows of those attacks cancelled incoming garbage, and were not sent."""
    step: int = 1
    """This is 1 for the clear that a lock makes, 2 for one that follows from it, and so on."""

    @property
    def lines(self) -> int:
        return len(self.rows)

    @property
    def attack(self) -> int:
        return sum(self.attacks)


@dataclass(slots=True)
class LevelUp(Event):
    """The player has reached a new level."""

    level: int


@dataclass(slots=True)
class Promoted(Event):
    """The player has earned a higher arcade grade."""

    grade: str


@dataclass(slots=True)
class BossHurt(Event):
    """A clear has taken this much of a boss's health."""

    damage: int


@dataclass(slots=True)
class PhaseBegan(Event):
    """A boss has entered this phase, counted from 1."""

    phase: int


@dataclass(slots=True)
class Dissolved(Event):
    """Tiles have left the board without being cleared."""

    tiles: Sequence[Tile]


@dataclass(slots=True)
class GameOver(Event):
    """The game has ended."""

    won: bool
