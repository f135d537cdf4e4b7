"""The personal best, shown beside the well."""

from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import Figure, tr, tr_as
from tetris.game.mechanics.splits import Splits
from tetris.game.modes.game import Game
from tetris.game.modes.stage import StageMode
from tetris.profile.games.record import Record
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.text.record_text import result_text
from tetris.ui.views.figures import PLATE_UNIT
from tetris.ui.views.frames import draw_plate
from tetris.ui.views.game_view import GameView
from tetris.ui.views.level_view import GAP
from tetris.ui.widgets.basics import size_to_fit

_BEST_HEIGHT, _SPLIT_HEIGHT = 62, 21


class PersonalBestPanel:
    """This panel shows the result to beat and any split times, and announces a new best."""

    def __init__(self, game: Game, view: GameView, sound: PlaySound) -> None:
        self._game, self._view, self._sound = game, view, sound
        self._best: Record | None = None
        self._beaten = False

    def update(self, best: Record | None) -> None:
        if best and isinstance(best.table.mode, StageMode) and not best.closing.won:
            best = None  # A lost try at a stage is nothing to beat.
        self._best = best
        if best and not self._beaten:
            self._beaten = best.ranking.is_beaten(best.closing, self._game.result())
            if self._beaten:
                self._sound("perfect")
                self._view.announce(
                    tr_as("NEW BEST, upper line", "New"), tr_as("NEW BEST, lower line", "Best")
                )

    def draw(self, canvas: Canvas) -> None:
        best, game, box = self._best, self._game, self._view.spare_box()
        splits = game.levels[0].find(Splits) if len(game.levels) == 1 else None
        if not box or not (best or (splits and splits.ticks)):
            return
        height = _BEST_HEIGHT + 6 if best else 6
        room = int((box.height - height) // _SPLIT_HEIGHT)
        shown = list(enumerate(splits.ticks))[-room:] if splits and room else []
        box = box._replace(height=height + len(shown) * _SPLIT_HEIGHT + (4 if shown else 0))
        draw_plate(canvas, box, PLATE_UNIT, GAP if box.x < STAGE_WIDTH / 2 else -GAP)
        left, right = box.x + 12, box.right - 12
        if best:
            text, color = result_text(best), "gold" if self._beaten else "text"
            label = tr("Best beaten") if self._beaten else tr("Best")
            canvas.text(label, left, box.y + 19, 13, "gold" if self._beaten else "dim")
            canvas.text(text, left, box.y + 44, size_to_fit(canvas, text, right - left, 22), color)
        for row, (index, tick) in enumerate(shown):
            y = box.y + height + (row + 0.45) * _SPLIT_HEIGHT
            canvas.text(str(splits and splits.mark(index)), left, y, 13, "dim")
            if best and index < len(best.closing.splits):
                gap = (tick - best.closing.splits[index]) / game.tick_rate
                text, color = Figure(f"{gap:+.2f}"), "danger" if gap > 0 else "good"
            else:
                text, color = clock(tick / game.tick_rate, 2), "text"
            canvas.text(text, right, y, 15, color, align="right")
