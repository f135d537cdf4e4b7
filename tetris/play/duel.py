"""Play two bots against each other with no screen, and estimate the chance of a win."""

from collections.abc import Callable, Sequence
from math import sqrt

from tetris.bot.api import HANDLING, BotPlayer
from tetris.game.modes.league import RULE_SETS
from tetris.game.modes.setup import Setup
from tetris.play.controllers import BotController
from tetris.play.session import Session

MOST_PIECES = 1000
"""A round is a draw once either player has placed this many pieces."""
_Z = 1.96  # This z-score gives a 95% interval.

BotFactory = Callable[[int], BotPlayer]
"""This makes a bot player from a seed."""


def play_round(
    bots: Sequence[BotFactory], number: int, first_seed: int = 0, rules: str = "guideline"
) -> int | None:
    """Return the winner's index, or None for a draw. Each seed is played twice, with the sides swapped."""
    seed, swapped = divmod(number, 2)
    setup = Setup.checked("versus", first_seed + seed, {**HANDLING, **RULE_SETS[rules].values})
    match = setup.start()
    seats = [BotController(side, match, bots[side ^ swapped](2 * setup.seed + side)) for side in (0, 1)]
    session = Session(setup, match, seats)
    session.start()
    while not match.over and all(level.tally.pieces < MOST_PIECES for level in match.levels):
        session.step()
    winner: int | None = match.state()["winner"]
    return None if winner is None else winner ^ swapped


def interval(wins: int, rounds: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval for the chance of a win."""
    middle, spread = wins + _Z**2 / 2, _Z * sqrt(wins * (rounds - wins) / max(1, rounds) + _Z**2 / 4)
    return max(0, (middle - spread) / (rounds + _Z**2)), min(1, (middle + spread) / (rounds + _Z**2))
