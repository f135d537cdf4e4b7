"""The view of the arcade modes."""

from dataclasses import replace
from itertools import pairwise

from tetris.engine.text.numbers import clock
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.mechanics.sections import Sections
from tetris.ui.views.game_view import Summary
from tetris.ui.views.level_view import LevelView


class ArcadeView(LevelView):
    """An arcade view uses the arcade's piece colours, and lists each section's time in the results."""

    @property
    def _themes_passed(self) -> int:
        return self.level.tally.level // Sections.step // 2

    @staticmethod
    def skin(level: Level) -> str:
        return "arcade"

    def summary(self) -> Summary:
        summary, sections = super().summary(), self.level.find(Sections)
        if not sections or not sections.ticks:
            return summary
        times = [
            (tr("To {level}", level=sections.mark(index)), clock((end - start) / self.level.tick_rate, 2))
            for index, (start, end) in enumerate(pairwise((0, *sections.ticks)))
        ]
        return replace(summary, counts=times, counts_title=tr("Section times"))
