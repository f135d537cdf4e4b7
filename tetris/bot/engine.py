"""The engine: the best moves of a position, what each is worth, and who is winning.

Each function loads numpy when it is first called, so call them in the process that thinks.
"""

from collections.abc import Sequence

from tetris.bot.lines import Analysis
from tetris.bot.search import Advice, Effort
from tetris.bot.situation import Move, Situation

ANALYSIS = Effort(6000, 6)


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
