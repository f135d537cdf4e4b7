"""How a well looks while Focus is on."""

from bisect import bisect_right
from math import sin

from tetris.engine.canvas import Canvas
from tetris.game.layout import side_unit
from tetris.game.level import Level
from tetris.game.mechanics.focus import Focus, is_in_focus

FOCUS_COLOR = "medal.4"
_TIER_LINES = (8, 12)
_TIER_COLORS = (FOCUS_COLOR, "gold", "piece.A")
_MOTES = 16


def tier_of(lines: int) -> int:
    """Rank a Focus: 0 for fewer than eight lines, 1 for eight or more, and 2 for twelve or more."""
    return bisect_right(_TIER_LINES, lines)


def tier_color(lines: int) -> str:
    return _TIER_COLORS[tier_of(lines)]


def sunk_rows(level: Level) -> int:
    focus = level.find(Focus)
    return focus.sunk if focus else 0


class FocusLook:
    """This tints a well during Focus, shows the time left on its walls, and joins the sunk rows."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._strength = 1.0 if is_in_focus(level) else 0.0
        self._age = 0.0

    def update(self, seconds: float) -> None:
        change = seconds * (4 if is_in_focus(self._level) and not self._level.over else -4)
        self._strength = min(1.0, max(0.0, self._strength + change))
        self._age += seconds

    def draw_behind(self, canvas: Canvas) -> None:
        if not self._strength or not (focus := self._level.find(Focus)):
            return
        field, canvas = self._level.rules.field, canvas.child(0, 0, alpha=self._strength)
        width, height, unit = field.width, field.well_height, side_unit(field)
        canvas.rectangle(0, -height, width, height, "piece.J", 0.3, fade=0.8)
        for mote in range(round(_MOTES * canvas.decor.effects)):
            x, y = (mote * 0.618 % 1) * (width - 1), (mote * 7.3 + self._age * 0.25) % (height - 1)
            canvas.glow(x, -1 - y, 0.5 * unit, 0.5 * unit, FOCUS_COLOR, 0.7 * sin(3.14 * y / height))
        left = height * focus.fill if focus.is_on else 0
        for x in (-0.1 * unit, width + 0.1 * unit) if left else ():
            canvas.glow(x - 0.8 * unit, -left - unit, 1.6 * unit, left + 2 * unit, FOCUS_COLOR, 0.9)
            canvas.rectangle(x - 0.1 * unit, -left, 0.2 * unit, left, "white")

    def draw_sunk_rows(self, canvas: Canvas) -> None:
        if not (rows := sunk_rows(self._level)):
            return
        field, color = self._level.rules.field, tier_color(rows)
        width, unit = field.width, side_unit(field)
        breath = 0.1 * sin(self._age * 3) * canvas.decor.effects
        canvas.glow(-1.5, -rows - 1.2, width + 3, rows + 2.4, color, 0.7 + breath)
        canvas.rectangle(0, -rows, width, rows, color)
        for row in range(rows):
            canvas.rectangle(0, -row - 1, width, 1, "white", 0.4, fade=-1)
            canvas.rectangle(0, -row - 0.06, width, 0.06, "panel", 0.2)
        canvas.glow(0, -rows, width, rows, "white", 0.55 + breath)
        canvas.rectangle(0, -rows, width, 0.1, "white")
        size = min(1.1 * rows, (3 + tier_of(rows)) * unit)
        canvas.text(str(rows), width / 2, -rows / 2, size, "panel", align="center")
