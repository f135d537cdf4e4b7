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

# One row, in units fine enough that falling needs integers only.
ROW = 600_000_000
PIXELS_A_ROW = 20

_MODERN_SECONDS_A_ROW = tuple(Fraction(800 - 7 * steps, 1000) ** steps for steps in range(20))
_MODERN = tuple(ceil(ROW / (TICKS_PER_SECOND * seconds)) for seconds in _MODERN_SECONDS_A_ROW)
_CONSOLE_TICKS_A_ROW = (48, 43, 38, 33, 28, 23, 18, 13, 8, 6, *[5] * 3, *[4] * 3, *[3] * 3, *[2] * 10, 1)


# From each level on, in 256ths of a row a tick.
_ARCADE = {
    0: 4, 30: 6, 35: 8, 40: 10, 50: 12, 60: 16, 70: 32, 80: 48, 90: 64, 100: 80, 120: 96, 140: 112, 160: 128,
    170: 144, 200: 4, 220: 32, 230: 64, 233: 96, 236: 128, 239: 160, 243: 192, 247: 224, 251: 256, 300: 512,
    330: 768, 360: 1024, 400: 1280, 420: 1024, 450: 768, 500: 5120,
}  # fmt: skip


class Gravity(Rule):
    speed: int | None = None
    """If it is the same at every level. 100 is one row a second."""

    @abstractmethod
    def at(self, level: int) -> int:
        """The distance fallen in a tick."""


@dataclass(frozen=True)
class ModernGravity(Gravity):
    name = "modern"

    def at(self, level: int) -> int:
        return _MODERN[min(max(level, 1), len(_MODERN)) - 1]


@dataclass(frozen=True)
class ConsoleGravity(Gravity):
    name = "console"

    def at(self, level: int) -> int:
        return ceil(Fraction(ROW, _CONSOLE_TICKS_A_ROW[min(level, len(_CONSOLE_TICKS_A_ROW) - 1)]))


@dataclass(frozen=True)
class ArcadeGravity(Gravity):
    name = "arcade"

    def at(self, level: int) -> int:
        steps = list(_ARCADE)
        return ROW * _ARCADE[steps[bisect_right(steps, level) - 1]] // 256


@dataclass(frozen=True)
class InstantGravity(Gravity):
    name = "instant"

    def at(self, level: int) -> int:
        return ROW * TALLEST


@dataclass(frozen=True)
class LinearGravity(Gravity):
    """One row every 5 / (level + 9) seconds."""

    name = "linear"

    def at(self, level: int) -> int:
        return ROW * (level + 9) // (5 * TICKS_PER_SECOND)


@dataclass(frozen=True)
class SteadyGravity(Gravity):
    name = "steady"
    speed: int = 100

    def at(self, level: int) -> int:
        return ROW * self.speed // (100 * TICKS_PER_SECOND)


class Faller(Protocol):
    """What a way of falling may ask of the piece."""

    @property
    def room_below(self) -> int: ...

    def move_down(self, rows: int) -> None: ...

    def retry_blocked_shift(self) -> list[Event]: ...


@dataclass(frozen=True)
class Falling(Rule):
    is_smooth: ClassVar[bool] = False
    """Whether a piece can be between two rows."""

    gravity: Gravity = ModernGravity()
    first_hang: int = 0
    """Ticks for which the first piece waits before gravity starts to count."""

    @abstractmethod
    def descend(self, piece: Faller, rows: int) -> list[Event]:
        """Take the piece down by whole rows, or until it rests."""

    def pixels_below(self, progress: int) -> int:
        """How far below its cells a piece is, on its way to the next row."""
        return 0

    def problem(self) -> str | None:
        return tr("cannot hang for less than no time") if self.first_hang < 0 else None


@dataclass(frozen=True)
class ByRows(Falling):
    name = "rows"

    def descend(self, piece: Faller, rows: int) -> list[Event]:
        piece.move_down(min(rows, piece.room_below))
        return []


@dataclass(frozen=True)
class ByPixels(Falling):
    """A piece is mostly across two rows, so a held shift is tried again at each grid line."""

    name = "pixels"
    is_smooth = True

    def descend(self, piece: Faller, rows: int) -> list[Event]:
        events: list[Event] = []
        while rows and piece.room_below:
            rows -= 1
            piece.move_down(1)
            events += piece.retry_blocked_shift()
        return events

    def pixels_below(self, progress: int) -> int:
        return progress * PIXELS_A_ROW // ROW
