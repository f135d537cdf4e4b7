"""The engine: the best moves of a position, what each is worth, and who is winning.

Each function loads numpy when it is first called, so call them in the process that thinks.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot.search import Advice, Effort
from tetris.bot.situation import Move, Situation

ANALYSIS = Effort(6000, 6)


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


def best_moves(situation: Situation, effort: Effort, kept: tuple[int, ...] = ()) -> Advice:
    """Rank all the moves, as quickly as the engine can. `kept` comes from the previous piece's advice."""
    from tetris.bot.batches.search import search

    return search(situation, effort, kept)


def analyse(
    situation: Situation, count: int = 3, asked: Sequence[Move] = (), effort: Effort = ANALYSIS
) -> Analysis:
    """Find the best `count` moves, and judge the `asked` ones alike. Those are trusted to be possible."""
    from tetris.bot.batches.analysis import analysis

    return analysis(situation, count, asked, effort)


def winning_chance(situation: Situation) -> float | None:
    """Return the chance of beating an equal, or None with no opponent. It is quicker than `analyse`."""
    from tetris.bot.batches.analysis import quick_chance

    return quick_chance(situation)
