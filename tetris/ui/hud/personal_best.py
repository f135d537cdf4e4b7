"""The result to beat, beside the well, with live splits in a race."""

from collections.abc import Callable

from tetris.components.mechanics.splits import Splits
from tetris.engine.canvas import Canvas
from tetris.formats.numbers import clock
from tetris.modes.game import Game
from tetris.storage.games.records import Record
from tetris.ui.hud.callouts import Callout, Line
from tetris.ui.text.record_text import result_text
from tetris.ui.widgets.basics import LARGE, MEDIUM, SMALL

_LEFT, _TOP = 1024, 102
_MOST_SPLITS = 10


class PersonalBest:
    def __init__(self, game: Game, sound: Callable[[str], None]) -> None:
        self._game = game
        self._sound = sound
        self._best: Record | None = None
        self._beaten = False
        self._cheer = Callout()

    def update(self, seconds: float, best: Record | None) -> None:
        self._best = best
        self._cheer.update(seconds)
        if best and not self._beaten:
            self._beaten = best.ranking.is_beaten(best.closing, self._game.result())
            if self._beaten:
                self._sound("perfect")
                self._cheer.show([Line("New best!", LARGE, "gold")])

    def draw(self, canvas: Canvas) -> None:
        best = self._best
        y = _TOP
        if best:
            color = "gold" if self._beaten else "dim"
            canvas.text("Best beaten" if self._beaten else "Best", _LEFT, y, SMALL, color)
            canvas.text(result_text(best), _LEFT, y + 26, MEDIUM, "gold" if self._beaten else "text")
            y += 70
        splits = self._game.levels[0].find(Splits) if len(self._game.levels) == 1 else None
        for index, tick in list(enumerate(splits.ticks if splits else ()))[-_MOST_SPLITS:]:
            canvas.text(str(splits and splits.mark(index)), _LEFT + 30, y, SMALL, "dim", align="right")
            canvas.text(clock(tick / self._game.tick_rate, 2), _LEFT + 42, y, 16)
            if best and index < len(best.closing.splits):
                gap = (tick - best.closing.splits[index]) / self._game.tick_rate
                canvas.text(f"{gap:+.2f}", _LEFT + 146, y, 16, "danger" if gap > 0 else "good")
            y += 30
        self._cheer.draw(canvas, _LEFT, y, "left")
