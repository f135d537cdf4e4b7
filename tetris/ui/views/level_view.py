"""A one-player block game, in the middle of the stage."""

from bisect import bisect_right
from collections.abc import Callable

from tetris.components.level import Level
from tetris.engine.buttons import Button
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.events import Event
from tetris.formats.numbers import clock, ratio
from tetris.modes.mode import Mode
from tetris.rules.ruleset import Measure
from tetris.ui.effects.sounds import play_sounds
from tetris.ui.readouts import READOUTS
from tetris.ui.style.theme import level_hue
from tetris.ui.views.game_view import GameView, Summary
from tetris.ui.views.statistics import draw_statistics, tetris_rate
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import Box, figure, meter

FLOOR = 680
WELL_HEIGHT = 600
_GAP = 21
_READOUT_HEIGHT = 72
_PACE_SAMPLES = 40
_PLAIN_CLEARS = ("Single", "Double", "Triple", "Tetris")


class LevelView(GameView):
    def __init__(self, level: Level, mode: Mode, sound: Callable[[str], None]) -> None:
        self.level = level
        self._mode = mode
        self._sound = sound
        self._well = Well(level, sound)
        self._cell = WELL_HEIGHT // level.rules.well_height
        width, height = level.rules.width * self._cell, level.rules.well_height * self._cell
        self.box = Box((STAGE_WIDTH - width) / 2, FLOOR - height, width, height)

    @property
    def hue(self) -> float:
        return level_hue(self.level.tally.level)

    def listen(self, events: list[Event]) -> None:
        self._well.listen(events)
        play_sounds(events, self._sound)

    def update(self, seconds: float) -> None:
        self._well.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        level, left, right = self.level, self.box.x - _GAP, self.box.right + _GAP
        if self._mode.skin:
            canvas = canvas.child(0, 0, skin=f"{self._mode.skin}.{level.tally.level}")
        self._well.draw(self.first_well(canvas))
        if self._mode.shows_statistics:
            draw_statistics(canvas, level, Box(right, 214, 150, FLOOR - 214))
        self._draw_readouts(canvas, left)
        self._well.praise.draw(canvas, left, 222, "right")
        if Button.HOLD in level.buttons:
            self._well.banner.draw(canvas, right, 540, "left")
        else:
            self._well.banner.draw(canvas, left, 100, "right")

    def first_well(self, canvas: Canvas) -> Canvas:
        return canvas.child(self.box.x, FLOOR, self._cell)

    def _draw_readouts(self, canvas: Canvas, right: float) -> None:
        y = FLOOR + 28 - _READOUT_HEIGHT * len(self._mode.readouts)
        for index, name in enumerate(self._mode.readouts):
            label, value, progress = READOUTS[name](self.level)
            figure(canvas, label, value, right, y, "right", "text" if index else "accent")
            if progress is not None:
                meter(canvas, Box(right - 130, y + 48, 130, 4), progress)
            y += _READOUT_HEIGHT

    def summary(self) -> Summary:
        level, goal = self.level, self.level.rules.goal
        figures = self._figures()
        name = "Score"
        if self._mode.ranked_by == "time":
            name = "Time" if level.won else "Garbage" if "Garbage" in figures else "Lines"
        timed = goal and goal.measure is Measure.TICKS
        usual = ("Match", "2 chain", "3 chain") if level.rules.match_length else _PLAIN_CLEARS
        return Summary(
            ("Time's up" if timed else "Complete")
            if level.won
            else "Game over"
            if level.over
            else "Game ended",
            (name, figures.pop(name)),
            list(figures.items()),
            list((dict.fromkeys(usual, 0) | level.tally.clears).items()),
            pace=pace([lock.tick for lock in level.tally.locks()], level.tick, level.tick_rate),
        )

    def _figures(self) -> dict[str, str]:
        """Only those that mean something under the game's rules."""
        level, tally, rules = self.level, self.level.tally, self.level.rules
        seconds = level.tick / level.tick_rate
        figures = {
            "Score": f"{tally.score:,}",
            "Time": clock(seconds, 2),
            "Lines": not rules.match_length and READOUTS["lines"](level).value,
            "Garbage": rules.garbage_rows and f"{level.garbage.cleared}/{rules.garbage_rows}",
            "Level": rules.levels and str(tally.level),
            "Speed": level.throttle and str(level.throttle.speed),
            "Pieces": not rules.scoring.placed and str(tally.pieces),
            "Pieces a second": ratio(tally.pieces, seconds),
            "Keys a piece": ratio(tally.keys, tally.pieces),
            "Best combo": rules.scoring.bonuses and str(tally.best_combo),
            "Finesse faults": rules.coached and str(tally.faults),
            "Tetris rate": self._mode.shows_statistics and tetris_rate(level),
        }
        return {name: value for name, value in figures.items() if isinstance(value, str)}


def pace(ticks: list[int], duration: int, tick_rate: float) -> list[float]:
    """How often something happened per second, in a window that slides over the game."""
    reach = max(duration / 16, 3 * tick_rate)
    rates = []
    for sample in range(_PACE_SAMPLES + 1):
        middle = duration * sample / _PACE_SAMPLES
        start, end = max(-1, middle - reach), min(duration, middle + reach)
        rates.append((bisect_right(ticks, end) - bisect_right(ticks, start)) * tick_rate / (end - start))
    return rates
