"""A mode, as data. The defaults are the modern rules."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from tetris.engine.buttons import Button
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.rules.gravity import Gravity, modern_gravity
from tetris.rules.randomizers import Randomizer, bags
from tetris.rules.rotation import TETROMINOES
from tetris.rules.scoring import MODERN_SCORING, Scoring
from tetris.rules.shapes import Shape

BASIC_BUTTONS = (Button.LEFT, Button.RIGHT, Button.DOWN)
QUARTER_TURNS = (Button.ROTATE_CW, Button.ROTATE_CCW)
MODERN_BUTTONS = (*BASIC_BUTTONS, Button.HARD_DROP, *QUARTER_TURNS, Button.ROTATE_180, Button.HOLD)


class Measure(Enum):
    """Something that a game counts, for its levels or its goal."""

    LINES = "lines"
    TICKS = "ticks"


class Goal(NamedTuple):
    measure: Measure
    target: int


class Levels(NamedTuple):
    """The level rises when the count reaches `first`, and then with every `step` more."""

    measure: Measure
    first: int
    step: int

    def gained(self, count: int) -> int:
        return max(0, (count - self.first) // self.step + 1)

    def progress(self, count: int) -> float:
        """How far the next level is along, from 0 to 1."""
        return count / self.first if count < self.first else (count - self.first) % self.step / self.step


class Spawn(NamedTuple):
    row: int = 20
    """Where the lowest cells appear."""
    step_down: bool = True
    """Whether the piece then moves one row down at once, if there is room."""


@dataclass(frozen=True)
class Ruleset:
    name: str
    width: int = 10
    height: int = 40
    well_height: int = 20
    """The rows that the player sees."""
    tick_rate: float = TICKS_PER_SECOND

    shapes: tuple[Shape, ...] = TETROMINOES
    randomizer: Randomizer = bags
    previews: int = 5
    spawn: Spawn = Spawn()  # noqa: RUF009

    buttons: tuple[Button, ...] = MODERN_BUTTONS
    gravity: Gravity = modern_gravity
    falls: bool = True
    """If not, gravity only sets the pace of the soft drop, and only a hard drop locks."""
    lock_delay: int = 30
    lock_resets: int = 15
    clear_delay: int = 0

    scoring: Scoring = MODERN_SCORING
    start_level: int = 1
    levels: Levels | None = None
    goal: Goal | None = None
