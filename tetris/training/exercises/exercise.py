"""The definition of one exercise."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tetris.bot.api import BuildStep
from tetris.game.level import Level
from tetris.game.modes.files.assembly import assembled
from tetris.game.modes.files.definition import Definition
from tetris.game.modes.setup import Setup
from tetris.training.exercises.referees import ExerciseReferee

_LOWEST_WELL, _HEADROOM = 12, 4


def position(board: Sequence[str], queue: str, rows: int = 0) -> Definition:
    """Define a mode that deals only these pieces, in a well with headroom above `rows` rows."""
    height = min(40, max(_LOWEST_WELL, max(rows, len(board)) + _HEADROOM))
    return {"name": "Exercise", "height": height, "board": list(board), "queue": queue, "dealing": "none"}


@dataclass(frozen=True)
class Exercise:
    """An exercise is a position to play, with a referee to judge it and one solution."""

    key: str
    """The training log stores results under this key."""
    title: str
    instruction: str
    """An action in braces, such as {hold}, stands for its key."""
    definition: Definition
    referee: ExerciseReferee
    """Each attempt gets a copy."""
    solution: Sequence[BuildStep]
    falls: bool = field(default=False, kw_only=True)

    def set_up(self, handling: Mapping[str, Any]) -> Setup:
        mode = assembled(self.definition | {"mechanics.finesse": True, "ranking": "none"})
        return Setup.checked(mode, 0, {**handling, "max_previews": 5})

    def start(self, setup: Setup) -> Level:
        level = setup.start().levels[0]
        level.piece.set_falling(self.falls)
        return level
