"""What the engine answers with."""

from typing import NamedTuple

from tetris.bot.situation import Move


class Line(NamedTuple):
    """A line is a move and the best play that the engine found after it."""

    moves: tuple[Move, ...]
    """Each lies on the board that `Situation.after` gives, which leaves out garbage that rises on the way."""
    score: float
    """This compares the moves of one position. It is in rows of attack, or in pieces in a race or a dig."""
    tops_out: bool
    chance: float | None
    """This is the chance of winning the round against an equal, from 0 to 1, if there is an opponent."""
    pieces: float | None
    """A race or a dig should take this many more pieces, counting this one."""


class Analysis(NamedTuple):
    """An analysis holds the best lines, best first, and a line for each move that was asked about."""

    best: list[Line]
    asked: list[Line]
