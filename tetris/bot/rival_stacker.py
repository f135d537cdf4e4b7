"""The bot as an opponent in modes that the main search cannot play."""

from tetris.bot.stacker import RatedRoute, Stacker
from tetris.engine.rng import Rng
from tetris.game.board import Board
from tetris.game.level import Level
from tetris.game.rules.progress import Measure
from tetris.game.rules.shapes import GREY

_WHIM = 1.5
"""Up to this much is added to each placement's worth. It is far less than a hole costs."""
_GARBAGE_ROW = 15
_CELL_OVER_GAP = 4
"""A cell costs this much above the gap in the top row of garbage. More makes the bot build towers."""


class RivalStacker(Stacker):
    """A rival stacker varies its pace and its close choices by a seed, and digs where that is the goal."""

    def __init__(self, think_ticks: int, press_gap: int, rng: Rng) -> None:
        super().__init__(think_ticks, press_gap)
        self._rng = rng

    def thinking_time(self) -> int:
        ticks = super().thinking_time()
        return ticks + self._rng.below(ticks // 4 * 2 + 1) - ticks // 4

    def pick(self, level: Level, options: list[RatedRoute]) -> RatedRoute:
        return max(options, key=lambda option: option[0] + _WHIM * self._rng.below(100) / 100)

    def stack_cost(self, level: Level, board: Board) -> float:
        cost = super().stack_cost(level, board)
        if not any(goal.measure is Measure.GARBAGE for goal in level.blueprint.goals):
            return cost
        garbage = [y for y, row in enumerate(board.rows) if GREY in row]
        if garbage:
            top, *above = board.masks[garbage[-1] :]
            cost += _CELL_OVER_GAP * sum((mask & ~top).bit_count() for mask in above)
        return cost + _GARBAGE_ROW * len(garbage)
