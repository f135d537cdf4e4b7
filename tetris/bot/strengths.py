"""The bot's difficulty levels. Each is about a fifth quicker than the one before."""

from typing import NamedTuple

from tetris.bot.search import Effort
from tetris.bot.styles import ALL_ROUND, BEGINNER, COMBOS, DIGGER, FOUR_LINE_STYLE, SPINNER, PlayStyle


class Strength(NamedTuple):
    """A strength sets how fast the bot plays, how far it searches and how often it errs."""

    think_ticks: int
    press_gap: int
    effort: Effort
    style: PlayStyle = SPINNER
    mistakes: int = 0
    """The bot picks a worse move for this percentage of pieces."""
    misdrops: int = 0
    """It drops this percentage of pieces one column off."""
    hesitations: int = 0
    """It thinks three times as long about this percentage of pieces."""
    holds: bool = True


STRENGTHS = {
    1: Strength(80, 10, Effort(0, 1), BEGINNER, mistakes=16, misdrops=5, hesitations=14, holds=False),
    2: Strength(61, 8, Effort(0, 1), BEGINNER, mistakes=10, misdrops=3, hesitations=12, holds=False),
    3: Strength(46, 7, Effort(0, 1), DIGGER, mistakes=6, misdrops=3, hesitations=10),
    4: Strength(41, 6, Effort(200, 2), COMBOS, mistakes=5, misdrops=2, hesitations=8),
    5: Strength(33, 5, Effort(200, 2), FOUR_LINE_STYLE, mistakes=3, misdrops=1, hesitations=6),
    6: Strength(26, 4, Effort(200, 2), SPINNER, mistakes=1, hesitations=4),
    7: Strength(24, 3, Effort(500, 3), SPINNER, mistakes=1, hesitations=2),
    8: Strength(18, 3, Effort(300, 2), ALL_ROUND),
    9: Strength(16, 2, Effort(800, 3), ALL_ROUND),
    10: Strength(12, 2, Effort(6000, 6), ALL_ROUND),
}
STRONGEST = STRENGTHS[10]
DEMO = Strength(16, 5, Effort(130, 2))
"""This strength is cheap enough to search within a frame."""
