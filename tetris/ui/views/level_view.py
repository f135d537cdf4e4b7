"""A one-player block game, in the middle of the stage."""

from bisect import bisect_right

from tetris.components.level import Level
from tetris.components.match import Totals
from tetris.components.readout import Readout
from tetris.engine.buttons import Button
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.events import Event
from tetris.modes.setup import Setup
from tetris.rules.field import Field
from tetris.ui.effects.sounds import play_sounds
from tetris.ui.hud.callouts import attack_praise, praise
from tetris.ui.style.theme import level_hue
from tetris.ui.views.game_view import FigureSpot, GameView, Sound, Summary
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import Box, figure, meter

FLOOR = 680
WELL_HEIGHT = 600
GAP = 21
_READOUT_HEIGHT = 72
_PACE_SAMPLES = 40
_WIDEST_WELL = 420
_SIDE_WIDTH, _UNDER_PREVIEWS = 150, 522


def well_box(field: Field) -> Box:
    cell = min(WELL_HEIGHT // field.well_height, _WIDEST_WELL // field.width)
    width, height = field.width * cell, field.well_height * cell
    return Box((STAGE_WIDTH - width) / 2, FLOOR - height, width, height)


class LevelView(GameView):
    def __init__(self, level: Level, setup: Setup, sound: Sound) -> None:
        self.level = level
        self._mode = setup.mode
        self._sound = sound
        self._well = Well(level, sound, attack_praise if setup.mode.shows_attack else praise)
        self.box = well_box(level.rules.field)

    @property
    def hue(self) -> float:
        return level_hue(self.level.tally.level)

    @staticmethod
    def skin(level: Level) -> str:
        return ""

    def listen(self, events: list[Event]) -> None:
        self._well.listen(events)
        play_sounds(events, self._sound)

    def update(self, seconds: float) -> None:
        self._well.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        level, left, right = self.level, self.box.x - GAP, self.box.right + GAP
        self._well.draw(self.well(canvas))
        self._draw_readouts(canvas, left)
        self._well.praise.draw(canvas, left, 222, "right")
        if Button.HOLD in level.buttons:
            self._well.banner.draw(canvas, right + _SIDE_WIDTH + GAP, 580, "left")
        else:
            self._well.banner.draw(canvas, left, 100, "right")

    def well(self, canvas: Canvas, player: int = 0) -> Canvas:
        return canvas.child(
            self.box.x, FLOOR, self.box.width / self.level.rules.field.width, skin=self.skin(self.level)
        )

    def figure_spots(self) -> list[FigureSpot]:
        """Under the previews, unless the buttons for the mouse are there."""
        x = 28 if self._mode.mouse_buttons else self.box.right + GAP
        box = Box(x, _UNDER_PREVIEWS, _SIDE_WIDTH, FLOOR + 6 - _UNDER_PREVIEWS)
        return [FigureSpot(self.level, Totals().plus(self.level), box)]

    def _draw_readouts(self, canvas: Canvas, right: float) -> None:
        step = min(_READOUT_HEIGHT, 4.5 * _READOUT_HEIGHT / max(1, len(self._mode.readouts)))
        y = FLOOR + 28 - step * len(self._mode.readouts)
        for index, readout in enumerate(self._mode.readouts):
            label, value, progress = readout.read(self.level)
            figure(canvas, label, value, right, y, "right", "text" if index else "accent")
            if progress is not None:
                meter(canvas, Box(right - 130, y + 48, 130, 4), progress)
            y += step

    def summary(self) -> Summary:
        level = self.level
        main = self._main_figure()
        others = [readout.read_final(level)[:2] for readout in self._mode.figures if readout is not main]
        counts = dict.fromkeys(level.rules.clearing.usual_kinds, 0) | level.tally.clears
        return Summary(
            self._headline(),
            main.read_final(level)[:2],
            others,
            [(kind.title, count) for kind, count in counts.items()],
            pace=[pace([lock.tick for lock in level.tally.locks()], level.tick, level.tick_rate)],
        )

    def _headline(self) -> str:
        level = self.level
        if level.won:
            return level.blueprint.goals[0].verdict if level.blueprint.goals else "Complete"
        return level.verdict or ("Game over" if level.over else "Game ended")

    def _main_figure(self) -> Readout:
        """What the game is ranked by or, of a race that was not finished, how far it got."""
        ranking, goals, figures = self._mode.ranking, self.level.blueprint.goals, self._mode.figures
        measure = (
            goals[0].measure if goals and not ranking.has_value(self.level.result()) else ranking.measure
        )
        return next((readout for readout in figures if readout.measure is measure), figures[0])


def pace(ticks: list[int], duration: int, tick_rate: float) -> list[float]:
    """How often something happened per second, in a window that slides over the game."""
    reach = max(duration / 16, 3 * tick_rate)
    rates = []
    for sample in range(_PACE_SAMPLES + 1):
        middle = duration * sample / _PACE_SAMPLES
        start, end = max(-1, middle - reach), min(duration, middle + reach)
        rates.append((bisect_right(ticks, end) - bisect_right(ticks, start)) * tick_rate / (end - start))
    return rates
