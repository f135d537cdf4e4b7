"""The badge of an achievement, and the toast that announces it."""

from collections import deque
from collections.abc import Callable, Iterable
from math import cos, sin, tau

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.profile.progress.achievement_catalog import Achievement, group_of
from tetris.ui.widgets.basics import ease_out, wrapped_within

_COLORS = {"clears": "piece.I", "modes": "piece.L", "journey": "piece.S", "career": "piece.T"}
_WIDTH, _HEIGHT, _MARGIN = 440, 104, 18
_DELAY = 1.2
"""A toast waits this long, so that its sound follows the one that ends the game."""
_SLIDE, _SHOWN = 0.35, 4.5
_SPARKS, _SPARK_SECONDS = 12, 0.9


def award_color(achievement: Achievement) -> str:
    return _COLORS[group_of(achievement)]


def draw_award(canvas: Canvas, achievement: Achievement, box: Box, is_earned: bool) -> None:
    """Draw the badge in a square box. A locked one has a dark, plain frame."""
    name, inside = f"awards/{achievement.key}", box.inset(box.width * 0.22)
    canvas.picture(f"awards/frames/{group_of(achievement) if is_earned else 'locked'}", box)
    if is_earned:
        canvas.picture(name, inside.moved(0, box.width * 0.022), 0.5, tint="panel")
        canvas.picture(name, inside)
    else:
        canvas.picture(name, inside, 0.45, tint="dim")


class AwardToasts:
    """This queues new achievements, and shows them one at a time in a corner of the window."""

    def __init__(self, sound: Callable[[str], None]) -> None:
        self.waiting: deque[Achievement] = deque()
        self._sound = sound
        self._age = -_DELAY

    def add(self, achievements: Iterable[Achievement]) -> None:
        self.waiting.extend(achievements)

    def update(self, seconds: float) -> None:
        if not self.waiting:
            return
        before, self._age = self._age, self._age + seconds
        if before <= 0 < self._age:
            self._sound("achievement")
        if self._age > _SHOWN:
            self.waiting.popleft()
            self._age = 0.0 if self.waiting else -_DELAY

    def draw(self, canvas: Canvas, area: Box, top: float) -> None:
        """Draw the toast on the right of `area`, which is what the window shows, as near to `top` as fits."""
        if not self.waiting or self._age <= 0:
            return
        achievement, shown = self.waiting[0], ease_out(min(self._age, _SHOWN - self._age) / _SLIDE)
        slide = 0 if canvas.reduced_motion else (1 - shown) * 120
        x = area.right - _MARGIN - _WIDTH + slide
        y = min(max(top, area.y + _MARGIN), area.bottom - _MARGIN - _HEIGHT)
        canvas, plate = canvas.child(x, y, alpha=shown), Box(0, 0, _WIDTH, _HEIGHT)
        canvas.rectangle(*plate.inset(-4), "panel", radius=22)
        canvas.rectangle(*plate, "card", radius=18)
        canvas.rectangle(*plate, award_color(achievement), 0.4, radius=18, fade=-1)
        canvas.rectangle(*plate, "gold", radius=18, outline=3)
        badge = Box(-22, -12, _HEIGHT + 24, _HEIGHT + 24)
        canvas.glow(*badge.inset(-30), "gold", 0.5)
        self._draw_sparks(canvas, *badge.center)
        draw_award(canvas, achievement, badge, is_earned=True)
        left = badge.right + 8
        room = _WIDTH - left - 16
        canvas.text(tr("Achievement earned"), left, 19, 14, "gold", room=room)
        canvas.text(achievement.title, left, 43, 24, "white", face="headline", room=room)
        lines, size = wrapped_within(canvas, [achievement.about], room, 16, 2)
        for row, line in enumerate(lines):
            canvas.text(line, left, 79 + (row - (len(lines) - 1) / 2) * size * 1.1, size, face="body")

    def _draw_sparks(self, canvas: Canvas, x: float, y: float) -> None:
        if canvas.reduced_motion or not canvas.decor.effects or self._age > _SPARK_SECONDS:
            return
        share = self._age / _SPARK_SECONDS
        for index in range(_SPARKS):
            angle, reach = tau * index / _SPARKS, ease_out(share) * (130 if index % 2 else 95)
            spark = Box(x + reach * cos(angle), y + reach * sin(angle)).inset(-6)
            canvas.rectangle(*spark, f"piece.{'IJLOSTZ'[index % 7]}", 1 - share**2, radius=2)
