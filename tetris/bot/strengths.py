"""How well the bot plays."""

from typing import NamedTuple

from tetris.bot.search import Effort


class Strength(NamedTuple):
    think_ticks: int
    press_gap: int
    effort: Effort
    mistakes: int = 0
    """The percentage of pieces for which it takes a lesser move."""
    holds: bool = True
    attacks: bool = True


STRENGTHS = {
    1: Strength(92, 8, Effort(0, 1), mistakes=22, holds=False, attacks=False),
    2: Strength(72, 7, Effort(0, 1), mistakes=12, holds=False, attacks=False),
    3: Strength(58, 6, Effort(0, 1), mistakes=6),
    4: Strength(48, 5, Effort(200, 2), mistakes=4),
    5: Strength(40, 4, Effort(300, 2), mistakes=2),
    6: Strength(31, 4, Effort(500, 3), mistakes=1),
    7: Strength(27, 3, Effort(800, 3)),
    8: Strength(20, 3, Effort(1500, 4)),
    9: Strength(17, 2, Effort(3000, 5)),
    10: Strength(12, 2, Effort(6000, 6)),
}
DEMO = Strength(16, 5, Effort(130, 2))
"""Cheap enough to think within a frame."""
