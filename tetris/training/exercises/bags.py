"""Deal the bags for drills."""

from tetris.bot.api import BuildStep, ClearProblem, Hand, solve
from tetris.engine.rng import Rng
from tetris.engine.text.words import tr

BAG = "IJLOSTZ"
MOST_DEALS = 300


def random_bags(rng: Rng, pieces: int = 1) -> str:
    """Return enough whole bags to supply this many pieces."""
    return "".join(name for _ in range(0, pieces, len(BAG)) for name in rng.shuffled(BAG))


def deal_perfect_clear(board: int, held: str, rng: Rng, lines: int = 4) -> tuple[str, list[BuildStep]]:
    """Return a bag that gives this board a perfect clear, and the steps, or raise ValueError."""
    for _ in range(MOST_DEALS):
        bag = random_bags(rng)
        if steps := solve(ClearProblem(board, Hand(held + bag), lines)):
            return bag, steps
    raise ValueError(tr("no bag was found that clears this board"))
