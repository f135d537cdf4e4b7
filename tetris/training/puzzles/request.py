"""What a player can ask for when they start rated puzzles."""

from enum import Enum, auto
from typing import NamedTuple

from tetris.training.puzzles.puzzle import PuzzleTheme


class PuzzleSource(Enum):
    """A puzzle source says where a course takes its puzzles from."""

    NEW = auto()
    """These are new puzzles near the player's rating. Missed ones that are due are dealt between them."""
    OWN_GAMES = auto()
    MISSED = auto()


class PuzzleRequest(NamedTuple):
    """A puzzle request describes a course of rated puzzles. `Navigator.puzzles` starts it."""

    theme: PuzzleTheme | None = None
    """None mixes the themes."""
    length: int | None = None
    """None goes on for as long as the source has puzzles."""
    source: PuzzleSource = PuzzleSource.NEW
