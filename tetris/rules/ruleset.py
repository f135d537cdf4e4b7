"""A mode, as data. The defaults are the modern rules."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tetris.engine.buttons import Button
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.rules.gravity import Gravity, modern_gravity
from tetris.rules.randomizers import Randomizer, bags
from tetris.rules.rotation import TETROMINOES
from tetris.rules.scoring import MODERN_SCORING, Scoring
from tetris.rules.shapes import Shape

BASIC_BUTTONS = (Button.LEFT, Button.RIGHT, Button.DOWN)
TURNS = {Button.ROTATE_CW: 1, Button.ROTATE_CCW: -1, Button.ROTATE_180: 2}
MODERN_BUTTONS = (*BASIC_BUTTONS, Button.HARD_DROP, *TURNS, Button.HOLD)


class Measure(Enum):
    """Something that a game counts, for its levels or its goal."""

    LINES = auto()
    TICKS = auto()
    MATCHES = auto()
    GARBAGE = auto()


class Goal(NamedTuple):
    measure: Measure
    target: int


class Levels(NamedTuple):
    """The level rises when the count reaches `first`, and then with every `step` more."""

    measure: Measure
    first: int
    step: int

    def gained(self, count: int) -> int:
        return 0 if count < self.first else (count - self.first) // self.step + 1

    def progress(self, count: int) -> float:
        """How far the next level is along, from 0 to 1."""
        return count / self.first if count < self.first else (count - self.first) % self.step / self.step


@dataclass(frozen=True)
class Spawn:
    row: int = 20
    """Where the lowest cells appear, or with `by_top` the highest."""
    by_top: bool = False
    leans_right: bool = False
    """Which way a shape goes that cannot be centred exactly."""
    step_down: bool = True
    """Whether the piece then moves one row down at once, if there is room."""


class TopOut(Enum):
    BLOCKED_OR_ABOVE = auto()
    """A new piece overlaps the stack, or one locks no lower than the spawn row and clears no row."""
    OVERLAPPING_LOCK = auto()
    """A piece may appear on top of the stack, but not lock there."""


class SpeedRange(NamedTuple):
    """A speed that the player changes, a step at a time. Each new level adds a step too."""

    start: int
    step: int
    lowest: int
    highest: int


def no_delay(_: int) -> int:
    return 0


@dataclass(frozen=True)
class Ruleset:
    name: str
    width: int = 10
    height: int = 40
    well_height: int = 20
    """The rows that the player sees."""
    tick_rate: float = TICKS_PER_SECOND

    # Dealing
    shapes: tuple[Shape, ...] = TETROMINOES
    randomizer: Randomizer = bags
    previews: int = 5
    spawn: Spawn = Spawn()
    entry_delay: Callable[[int], int] = no_delay
    """Ticks before the next piece, from the lowest row of the one that locked."""

    # Moving
    buttons: tuple[Button, ...] = MODERN_BUTTONS
    polled: bool = False
    """Whether buttons are read once a tick, as a console does, instead of acting at once."""
    ghost: bool = True
    gravity: Gravity = modern_gravity
    """From the level, or from the speed if there is one."""
    speed: SpeedRange | None = None
    falls: bool = True
    """If not, gravity only sets the pace of the soft drop, and only a hard drop locks."""
    smooth: bool = False
    """Whether a piece sinks by pixels, and so lies across two rows."""
    first_piece_hang: int = 0
    lock_delay: int | None = 30
    """With None, a piece locks on the first fall that fails."""
    lock_resets: int = 15

    # Clearing
    match_length: int | None = None
    """If set, runs of this many alike vanish, instead of full rows."""
    clear_delay: Callable[[int], int] = no_delay
    """Ticks that a clear of rows takes, from the tick on which it starts."""
    rubble_rows: int = 0
    """Partly filled rows at the start."""
    garbage_rows: int = 0
    """Rows with one hole, which keep rising until this many have come."""
    attacks: bool = False
    """Whether clears send garbage."""

    # Progress
    scoring: Scoring = MODERN_SCORING
    start_level: int = 1
    levels: Levels | None = None
    goal: Goal | None = None
    coached: bool = True
    """Whether finesse is counted and the bot can review a game. Both know only the modern rules."""
    split_lines: int = 0
    """The time is noted every so many lines."""
    top_out: TopOut = TopOut.BLOCKED_OR_ABOVE
