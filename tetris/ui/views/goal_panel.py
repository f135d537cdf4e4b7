"""A stage's goal, and the conditions for its other stars."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import Figure, joined, tr
from tetris.game.level import Level
from tetris.game.mechanics.focus import Focus
from tetris.game.modes.stars import Star
from tetris.game.rules.progress import Goal, Measure
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.views.figures import PLATE_UNIT
from tetris.ui.views.frames import draw_plate
from tetris.ui.widgets.basics import meter, paragraph, size_to_fit

GOAL_HEIGHT, FURTHER_GOAL_HEIGHT, STAR_HEIGHT = 168, 28, 71
_SHINE_SECONDS = 1.2
_FIRST_GOAL_WEIGHT = 7
"""The bar stands under the first goal's count, so it mostly follows that one."""


def _goals(level: Level) -> list[Goal]:
    """Return the goals with the largest first, since it takes the longest."""
    return sorted(level.blueprint.goals, key=lambda goal: -goal.target)


def goal_progress(level: Level) -> float:
    """Return how much of the goals is done, from 0 to 1. It reaches 1 only when all of them are."""
    shares = [level.count_up_to_goal(goal.measure) / max(1, goal.target) for goal in _goals(level)]
    return (sum(shares) + (_FIRST_GOAL_WEIGHT - 1) * shares[0]) / (len(shares) + _FIRST_GOAL_WEIGHT - 1)


def _fraction(measure: Measure, count: float, target: float) -> str:
    """Write a count over its target. A time is given in seconds."""
    if measure is Measure.TICKS:
        return Figure(f"{clock(count)}/{clock(target)}")
    if measure is Measure.COMBO:  # The conditions speak of pieces in a row, which is one more than the combo.
        count, target = count + 1 if count else 0, target + 1
    return Figure(f"{count:,.0f}/{target:,.0f}")


def _with_sunk_rows(level: Level, measure: Measure, count: int) -> int:
    """The best Focus is shown with the rows of the present one, although they have not cleared yet."""
    focus = level.find(Focus) if measure is Measure.FOCUS else None
    return max(count, focus.sunk) if focus else count


def _goal_fraction(level: Level, goal: Goal) -> str:
    unit = level.tick_rate if goal.measure is Measure.TICKS else 1
    count = min(goal.target, _with_sunk_rows(level, goal.measure, level.count(goal.measure)))
    return _fraction(goal.measure, count / unit, goal.target / unit)


def draw_goal(canvas: Canvas, box: Box, level: Level, about: str, progress: float) -> None:
    """Draw the goal in words, its count, one bar for the whole of it, and a line for each further count."""
    draw_plate(canvas, box, PLATE_UNIT, 0)
    inside, (first, *others) = box.inset(14), _goals(level)
    color = "gold" if level.won else "accent"
    canvas.text(
        joined(" · ", [tr("Goal"), first.measure.title]), inside.x, box.y + 22, 14, color, room=inside.width
    )
    count = _goal_fraction(level, first)
    canvas.text(count, inside.x, box.y + 56, size_to_fit(canvas, count, inside.width, 38))
    bar = Box(inside.x, box.y + 84, inside.width, 14)
    meter(canvas, bar, progress, color)
    if progress > 0.01:
        canvas.glow(bar.x + bar.width * progress - 24, bar.y - 13, 40, 40, color, progress)
    y = box.y + 120
    for goal in others:
        is_done, count = level.count(goal.measure) >= goal.target, _goal_fraction(level, goal)
        color = "good" if is_done else "gold"
        room = inside.width - canvas.text_width(count, 18) - 8
        title = tr("In a row") if goal.measure is Measure.COMBO else goal.measure.title
        canvas.text(title, inside.x, y, 14, color, room=room)
        canvas.text(count, inside.right, y, 18, color, align="right")
        y += FURTHER_GOAL_HEIGHT
    paragraph(canvas, about, inside.x, y, inside.width, "dim", 17, box.bottom - 18)


class StarPanel:
    """The star panel shows how the game stands against each star's condition, and rings when one is met."""

    def __init__(self, level: Level, stars: Sequence[Star], sound: PlaySound) -> None:
        self._level, self.stars, self._sound = level, stars, sound
        self._met_for = {star: _SHINE_SECONDS for star in stars if self._is_secured(star)}

    def _is_secured(self, star: Star) -> bool:
        """Say whether nothing but a loss can now cost the player this star."""
        level = self._level
        return (level.won or not star.less_is_better) and star.is_met(level.result(), level.statistics())

    def update(self, seconds: float) -> None:
        for star in self.stars:
            if star in self._met_for:
                self._met_for[star] += seconds
            elif self._is_secured(star):
                self._met_for[star] = 0
                if not self._level.over:
                    self._sound("star")

    def draw(self, canvas: Canvas, box: Box, columns: int) -> None:
        if not self.stars:
            return
        draw_plate(canvas, box, PLATE_UNIT, 0)
        result, statistics = self._level.result(), self._level.statistics()
        for star, cell in zip(self.stars, box.inset(0, 4).grid(len(self.stars), columns), strict=True):
            self._draw_star(
                canvas,
                cell,
                star,
                _with_sunk_rows(self._level, star.measure, star.figure(result, statistics)),
            )

    def _draw_star(self, canvas: Canvas, box: Box, star: Star, figure: int) -> None:
        is_met, is_missed = star in self._met_for, star.less_is_better and figure > star.target
        color = "gold" if is_met else "dim" if is_missed else "accent"
        canvas = canvas.child(0, 0, alpha=0.55 if is_missed else 1)
        icon, left = Box(box.x + 10, box.center[1] - 16, 30, 30), box.x + 48
        if is_met and (shine := 1 - self._met_for[star] / _SHINE_SECONDS) > 0:
            canvas.glow(*icon.inset(-34), "gold", 1.5 * shine * canvas.decor.effects)
        canvas.picture("icons/star", icon, 1 if is_met else 0.4, tint="gold" if is_met else "dim")
        if is_missed:
            canvas.line(icon.x + 3, icon.bottom - 2, icon.right - 3, icon.y + 4, 3, "danger")
        right = box.right - 12
        is_one_line = canvas.text_width(star.text, 15, "body") <= right - left
        paragraph(
            canvas, star.text, left, box.y + (28 if is_one_line else 16), right - left, "text", 15, box.y + 43
        )
        y = box.y + (49 if is_one_line else 56)
        shown: float = figure if star.less_is_better else min(figure, star.target)
        if star.measure is Measure.TICKS:  # A star's time is rounded up, but the clock beside it is not.
            shown = self._level.tick / self._level.tick_rate
        count = _fraction(star.measure, shown, star.target)
        canvas.text(count, right, y, 13, color, align="right")
        share = 1 - figure / star.target if star.less_is_better else figure / star.target
        meter(canvas, Box(left, y - 2, right - left - canvas.text_width(count, 13) - 8, 4), share, color)
