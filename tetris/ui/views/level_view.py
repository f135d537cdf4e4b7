"""The view of a one-player block game."""

from bisect import bisect_right

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Event, GameOver
from tetris.engine.scene import Mood
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import filled, tr
from tetris.game.layout import PLAY_AREA_HEIGHT, SIDE_UNIT, cell_size, play_area_width
from tetris.game.level import Level
from tetris.game.mechanics.boss import Boss
from tetris.game.modes.live_figures import figures_beside, readouts_beside
from tetris.game.modes.readouts import level_played
from tetris.game.modes.setup import Setup
from tetris.game.readout import Readout
from tetris.game.rules.field import Field
from tetris.game.totals import Totals
from tetris.ui.effects.sounds import PlaySound, play_sounds
from tetris.ui.themes.library import theme_after
from tetris.ui.views.figures import draw_readings
from tetris.ui.views.game_view import FigureSpot, GameView, Summary
from tetris.ui.views.well import Well, shows_picture, strut_length
from tetris.ui.widgets.callouts import attack_callout, boss_callout, clear_callout

LEVELS_PER_THEME = 3
FLOOR = 680
GAP = 21
_READOUT_HEIGHT, _MAX_READOUTS_HEIGHT = 68, 310
_CLEARANCE = 16
_PACE_SAMPLES = 40
_SIDE_WIDTH, _UNDER_PREVIEWS = 150, 530


def well_box(field: Field) -> Box:
    cell = cell_size(field)
    width, height = field.width * cell, field.well_height * cell
    return Box((STAGE_WIDTH - width) / 2, FLOOR - height, width, height)


def play_area_box(field: Field) -> Box:
    """Return the area between the side panels. It has a minimum size, however small the well is."""
    width, height = play_area_width(field) * SIDE_UNIT, PLAY_AREA_HEIGHT * SIDE_UNIT
    return Box((STAGE_WIDTH - width) / 2, FLOOR - height, width, height)


class LevelView(GameView):
    """A level view draws one well in the middle of the stage, with the mode's readouts beside it."""

    right_edge: float = STAGE_WIDTH
    """A wide well moves left, so that its previews end before this."""

    def __init__(self, level: Level, setup: Setup, sound: PlaySound) -> None:
        self.level = level
        self._mode = setup.mode
        self._readouts = setup.mode.readouts
        self._sound = sound
        callout = attack_callout if setup.mode.shows_attack else clear_callout
        self._well = Well(level, sound, boss_callout if level.find(Boss) else callout)
        area, well = play_area_box(level.rules.field), well_box(level.rules.field)
        shift = max(0, area.right + GAP + _SIDE_WIDTH - self.right_edge)
        self.box, self.well_box = area._replace(x=area.x - shift), well._replace(x=well.x - shift)

    @property
    def mood(self) -> Mood:
        theme = theme_after(self._mode.place, self._themes_passed)
        return Mood(theme, 1, self._well.effects.pulse, self._well.in_danger, in_focus=self._well.in_focus)

    @property
    def _themes_passed(self) -> int:
        if not self.level.rules.levels.are_milestones:
            return 0
        return max(0, level_played(self.level) - 1) // LEVELS_PER_THEME

    @property
    def needed_width(self) -> float:
        return self.box.width + 2 * (GAP + _SIDE_WIDTH + _CLEARANCE)

    def begin(self) -> None:
        self._well.show_go()

    def announce(self, small: str, large: str) -> None:
        self._well.effects.announce(small, large)
        if self.level.won and not shows_picture(self.level):
            self._well.effects.headline.stay(filled("{} {}", small, large), tr("Finish"), "gold")

    @staticmethod
    def skin(level: Level) -> str:
        return ""

    def listen(self, events: list[Event]) -> None:
        self._well.listen(events)
        play_sounds(events, self._sound, self.level)
        if any(isinstance(event, GameOver) for event in events):
            self._well.show_ending()

    def update(self, seconds: float) -> None:
        self._well.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._well.draw(self.well(canvas), focus_key=self.focus_keys.get(0, ""))
        self._draw_readouts(canvas)  # They cover any particles that fly out of the well.
        self._well.callout.draw(canvas, self.box.x - GAP - 4, 218 + self._well.focus_meter.callout_drop)

    def well(self, canvas: Canvas, player: int = 0) -> Canvas:
        return canvas.child(
            self.well_box.x, FLOOR, cell_size(self.level.rules.field), skin=self.skin(self.level)
        )

    def focus_meter_box(self) -> Box | None:
        box = self._well.focus_meter.box
        return box.moved(self.box.x - GAP - _SIDE_WIDTH, self.box.y) if box else None

    def spare_box(self) -> Box | None:
        return Box(self.box.right + GAP, _UNDER_PREVIEWS, _SIDE_WIDTH, FLOOR - _UNDER_PREVIEWS)

    def figure_spots(self) -> list[FigureSpot]:
        box = Box(self.box.x - 2 * (GAP + _SIDE_WIDTH), _UNDER_PREVIEWS, _SIDE_WIDTH, FLOOR - _UNDER_PREVIEWS)
        figures = figures_beside(self.level, self.chosen_figures, self._readouts)
        return [FigureSpot(self.level, Totals().plus(self.level), figures, box)]

    def _draw_readouts(self, canvas: Canvas) -> None:
        readings = [
            readout.read(self.level) for readout in readouts_beside(self._readouts, self.chosen_figures)
        ]
        step = min(_READOUT_HEIGHT, _MAX_READOUTS_HEIGHT / max(1, len(readings)))
        height = step * len(readings) + 8
        box = Box(self.box.x - GAP - _SIDE_WIDTH, FLOOR - height, _SIDE_WIDTH, height)
        draw_readings(canvas, box, readings, strut_length(self.level.rules.field) * SIDE_UNIT)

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
            return level.blueprint.goals[0].verdict if level.blueprint.goals else tr("Complete")
        return level.verdict or (tr("Game over") if level.over else tr("Game ended"))

    def _main_figure(self) -> Readout:
        """Return the readout that ranks the game or, for an unfinished race, how far the player got."""
        ranking, goals, figures = self._mode.ranking, self.level.blueprint.goals, self._mode.figures
        measure = (
            goals[0].measure if goals and not ranking.has_value(self.level.result()) else ranking.measure
        )
        return next((readout for readout in figures if readout.measure is measure), figures[0])


class PracticeView(LevelView):
    """A practice view leaves room on the right for the practice tools."""

    right_edge = 982


def pace(ticks: list[int], duration: int, tick_rate: float) -> list[float]:
    """Return how often something happened per second, in a window that slides over the game."""
    reach = max(duration / 16, 3 * tick_rate)
    rates = []
    for sample in range(_PACE_SAMPLES + 1):
        middle = duration * sample / _PACE_SAMPLES
        start, end = max(-1, middle - reach), min(duration, middle + reach)
        rates.append((bisect_right(ticks, end) - bisect_right(ticks, start)) * tick_rate / (end - start))
    return rates
