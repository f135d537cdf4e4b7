"""How pieces fall: how fast, and in steps of what size."""

from abc import abstractmethod
from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import ClassVar, Protocol

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import Event
from tetris.engine.text.words import tr
from tetris.game.rules.field import TALLEST
from tetris.game.rules.rule import Rule

# A row is this many units, which are so small that falling needs only integers.
ROW = 600_000_000
PIXELS_PER_ROW = 20

_MODERN_SECONDS_PER_ROW = tuple(Fraction(800 - 7 * steps, 1000) ** steps for steps in range(20))
_MODERN = tuple(ceil(ROW / (TICKS_PER_SECOND * seconds)) for seconds in _MODERN_SECONDS_PER_ROW)
_CONSOLE_FRAMES = (48, 43, 38, 33, 28, 23, 18, 13, 8, 6, *[5] * 3, *[4] * 3, *[3] * 3, *[2] * 10, 1)


# This maps a level to the speed from that level on, in 256ths of a row per tick.
_ARCADE = {
    0: 4, 30: 6, 35: 8, 40: 10, 50: 12, 60: 16, 70: 32, 80: 48, 90: 64, 100: 80, 120: 96, 140: 112, 160: 128,
    170: 144, 200: 4, 220: 32, 230: 64, 233: 96, 236: 128, 239: 160, 243: 192, 247: 224, 251: 256, 300: 512,
    330: 768, 360: 1024, 400: 1280, 420: 1024, 450: 768, 500: 5120,
}  # fmt: skip


class Gravity(Rule):
    """A gravity rule gives the speed at which pieces fall at each level."""

    speed: int | None = None
    """This is set only if the speed is the same at every level. 100 is one row a second."""

    @abstractmethod
    def at(self, level: int) -> int:
        """Return the distance that a piece falls in one tick, in units of which `ROW` make a row."""


@dataclass(frozen=True)
class ModernGravity(Gravity):
    """This gravity follows the guideline's formula, which stops rising at level 20."""

    name = "modern"

    def at(self, level: int) -> int:
        return _MODERN[min(max(level, 1), len(_MODERN)) - 1]


@dataclass(frozen=True)
class ConsoleGravity(Gravity):
    """This gravity follows the table of the 1989 console."""

    name = "console"

    def at(self, level: int) -> int:
        return ceil(Fraction(ROW, _CONSOLE_FRAMES[min(level, len(_CONSOLE_FRAMES) - 1)]))


@dataclass(frozen=True)
class ArcadeGravity(Gravity):
    """This gravity follows the arcade's table, which reaches 20 rows a tick at level 500."""

    name = "arcade"

    def at(self, level: int) -> int:
        steps = list(_ARCADE)
        return ROW * _ARCADE[steps[bisect_right(steps, level) - 1]] // 256


@dataclass(frozen=True)
class InstantGravity(Gravity):
    """This gravity takes a piece all the way down in one tick."""

    name = "instant"

    def at(self, level: int) -> int:
        return ROW * TALLEST


@dataclass(frozen=True)
class LinearGravity(Gravity):
    """This gravity moves a piece one row every 5 / (level + 9) seconds."""

    name = "linear"

    def at(self, level: int) -> int:
        return ROW * (level + 9) // (5 * TICKS_PER_SECOND)


@dataclass(frozen=True)
class SteadyGravity(Gravity):
    """This gravity is the same at every level."""

    name = "steady"
    speed: int = 100

    def at(self, level: int) -> int:
        return ROW * self.speed // (100 * TICKS_PER_SECOND)


class FallingBody(Protocol):
    """This protocol is what a falling rule may ask of the piece."""

    @property
    def room_below(self) -> int: ...

    def move_down(self, rows: int) -> None: ...

    def retry_blocked_shift(self) -> list[Event]: ...


@dataclass(frozen=True)
class Falling(Rule):
    """A falling rule holds the gravity, and moves a piece down by it."""

    is_smooth: ClassVar[bool] = False
    """If this is true, a piece can be between two rows."""

    gravity: Gravity = ModernGravity()
    first_hang: int = 0
    """The first piece waits for this many ticks before gravity starts to act."""

    @abstractmethod
    def descend(self, piece: FallingBody, rows: int) -> list[Event]:
        """Move the piece down by this many rows, or until it lands."""

    def pixels_below(self, progress: int) -> int:
        """Return how many pixels below its cells a piece is, on its way to the next row."""
        return 0

    def problem(self) -> str | None:
        return tr("cannot hang for less than no time") if self.first_hang < 0 else None


@dataclass(frozen=True)
class ByRows(Falling):
    """The piece falls a whole row at a time."""

    name = "rows"

    def descend(self, piece: FallingBody, rows: int) -> list[Event]:
        piece.move_down(min(rows, piece.room_below))
        return []


@dataclass(frozen=True)
class ByPixels(Falling):
    """The piece falls smoothly. It usually spans two rows, so a held shift is retried at each grid line."""

    name = "pixels"
    is_smooth = True

    def descend(self, piece: FallingBody, rows: int) -> list[Event]:
        events: list[Event] = []
        while rows and piece.room_below:
            rows -= 1
            piece.move_down(1)
            events += piece.retry_blocked_shift()
        return events

    def pixels_below(self, progress: int) -> int:
        return progress * PIXELS_PER_ROW // ROW
