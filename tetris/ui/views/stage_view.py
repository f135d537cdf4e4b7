"""The view of a stage of the Journey."""

from math import pi, sin

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import BossHurt, Event
from tetris.engine.scene import Mood
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH
from tetris.game.layout import SIDE_UNIT, SIDE_WIDTH
from tetris.game.level import Level
from tetris.game.mechanics.boss import Boss
from tetris.game.mechanics.tempo import Tempo
from tetris.game.modes.setup import Setup
from tetris.game.modes.stage import StageMode
from tetris.ui.effects.painters import Effects, comet
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.effects.strikes import StrikeMarks
from tetris.ui.views.boss_panel import BossPanel, face_and_plate
from tetris.ui.views.goal_panel import (
    FURTHER_GOAL_HEIGHT,
    GOAL_HEIGHT,
    STAR_HEIGHT,
    StarPanel,
    draw_goal,
    goal_progress,
)
from tetris.ui.views.level_view import FLOOR, GAP, LevelView

_COLUMN_WIDTH, _MARGIN = 240, 12
_BOSS_TOP, _BOSS_HEIGHT = 68, 372
"""The boss ends above the place of the race panel."""
_STACKED_HEIGHT = STAGE_HEIGHT + 2 * (GOAL_HEIGHT + FURTHER_GOAL_HEIGHT + _MARGIN)
_FIRST_BRIGHTNESS, _RUSH_PULSE = 0.74, 0.4
_MOST_LIGHTS = 36
_WIN_SECONDS = 3.0


class StageView(LevelView):
    """A stage view adds the goal or the boss, and the stars, to a well.

    They stand in a column on the right or, in a tall window, above and below the well.
    """

    def __init__(self, level: Level, setup: Setup, sound: PlaySound) -> None:
        super().__init__(level, setup, sound)
        assert isinstance(setup.mode, StageMode)
        goals = {goal.measure for goal in level.blueprint.goals}
        self._readouts = tuple(readout for readout in self._readouts if readout.measure not in goals)
        self._stars = StarPanel(level, setup.mode.stars, sound)
        boss = level.find(Boss)
        self.boss = BossPanel(level, boss) if boss else None
        self.strikes = StrikeMarks(boss) if boss else None
        self._hits = Effects()
        self._progress, self._light_clock = goal_progress(level), 0.0
        self._aspect = STAGE_WIDTH / STAGE_HEIGHT

    @property
    def ending_seconds(self) -> float:
        """A stage that is won stays longer, since it may have uncovered a picture."""
        return _WIN_SECONDS if self.level.won else super().ending_seconds

    @property
    def mood(self) -> Mood:
        mood, progress, tempo = super().mood, goal_progress(self.level), self.level.find(Tempo)
        return mood._replace(
            place=self._mode.place,
            brightness=_FIRST_BRIGHTNESS + (1 - _FIRST_BRIGHTNESS) * progress,
            pulse=max(mood.pulse, _RUSH_PULSE if tempo and tempo.is_rushing else 0),
            progress=progress,
        )

    # Layout

    def arrange(self, area: Box) -> None:
        self._aspect = area.width / area.height

    @property
    def _between_edges(self) -> Box:
        """Return the area of the well with its hold and preview boxes."""
        return self.box.inset(-GAP - SIDE_WIDTH * SIDE_UNIT, 0)

    @property
    def _column(self) -> Box:
        left = self._between_edges.right + GAP
        return Box(left, self.box.y, min(_COLUMN_WIDTH, STAGE_WIDTH - _MARGIN - left), self.box.height)

    @property
    def _width_with_column(self) -> float:
        return 2 * (self._column.right + _MARGIN) - STAGE_WIDTH

    @property
    def _is_stacked(self) -> bool:
        """Say whether the well is larger with the panels above and below it."""
        return self._aspect * _STACKED_HEIGHT < self._width_with_column

    @property
    def needed_width(self) -> float:
        if self._is_stacked:
            return max(super().needed_width, self._aspect * _STACKED_HEIGHT)
        return self._width_with_column

    @property
    def goal_box(self) -> Box:
        """Return where the goal is shown or, in a boss stage, the boss."""
        height = GOAL_HEIGHT + FURTHER_GOAL_HEIGHT * (len(self.level.blueprint.goals) - 1)
        if self._is_stacked:
            return self._between_edges._replace(y=-height, height=height)
        if self.boss:
            return self._column._replace(y=_BOSS_TOP, height=_BOSS_HEIGHT)
        return self._column._replace(height=height)

    @property
    def stars_box(self) -> Box:
        if self._is_stacked:
            return self._between_edges._replace(y=STAGE_HEIGHT, height=STAR_HEIGHT + 8)
        height = STAR_HEIGHT * len(self._stars.stars) + 8
        top = FLOOR - height if self.boss else self.goal_box.bottom + _MARGIN
        return self._column._replace(y=top, height=height)

    # Playing

    def listen(self, events: list[Event]) -> None:
        super().listen(events)
        if not self.boss or not self.strikes:
            return
        self.boss.listen(events)
        self.strikes.listen(events)
        for hurt in (event for event in events if isinstance(event, BossHurt)):
            face, size = face_and_plate(self.goal_box)[0], 44 + 7 * min(hurt.damage, 10)
            self._hits.start(comet(self.well_box.center, face.center, 90, size, "gold", tail=9), 0.25)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._progress += (goal_progress(self.level) - self._progress) * min(1.0, seconds * 6)
        if not self._well.in_focus:
            self._light_clock += seconds * (0.4 + self._progress)
        for part in (self._stars, self._hits, self.boss, self.strikes):
            if part is not None:
                part.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._draw_lights(canvas)
        super().draw(canvas)
        if self.boss and self.strikes:
            self.strikes.draw(self.well(canvas))
            self.boss.draw(canvas, self.goal_box)
        else:
            draw_goal(canvas, self.goal_box, self.level, self._mode.tagline, self._progress)
        self._stars.draw(canvas, self.stars_box, len(self._stars.stars) if self._is_stacked else 1)
        self._hits.draw(canvas)

    def _draw_lights(self, canvas: Canvas) -> None:
        """Draw lights that rise through the scenery. There are more of them as the goal nears."""
        count = _MOST_LIGHTS * self._progress * canvas.decor.effects
        for light in range(int(count + 1) if count else 0):
            risen = (light * 0.377 + self._light_clock * (0.07 + 0.015 * (light % 5))) % 1
            x, size = light * 0.618 % 1 * STAGE_WIDTH + 18 * sin(light + 9 * risen), 14 + light % 4 * 7
            y, alpha = STAGE_HEIGHT * (1 - risen), sin(pi * risen) * min(1.0, count - light)
            canvas.glow(x - size, y - size, 2 * size, 2 * size, "accent", 0.7 * alpha)
            canvas.glow(x - size / 4, y - size / 4, size / 2, size / 2, "white", 1.4 * alpha)
