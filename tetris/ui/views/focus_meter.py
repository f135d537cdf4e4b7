"""The Focus meter, under the hold box."""

from math import ceil, sin

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.layout import HEADING_HEIGHT, SIDE_UNIT, SIDE_WIDTH, SLOT_HEIGHT
from tetris.game.level import Level
from tetris.game.mechanics.focus import Focus
from tetris.ui.effects.focus_look import FOCUS_COLOR
from tetris.ui.views.frames import draw_plate
from tetris.ui.widgets.basics import keycap

_HEIGHT, _GAP, _SEGMENTS = 66, 10, 4
_UNDER_HOLD = (HEADING_HEIGHT + SLOT_HEIGHT + 0.3) * SIDE_UNIT + _GAP


class FocusMeter:
    """The Focus meter shows the charge, lights up with its key when it is ready, and drains in use."""

    def __init__(self, level: Level) -> None:
        self._level = level
        focus = level.find(Focus)
        self._fill, self._age = focus.fill if focus else 0.0, 0.0
        top = _UNDER_HOLD if Button.HOLD in level.buttons else 0
        self.box = Box(0, top, SIDE_WIDTH * SIDE_UNIT, _HEIGHT) if focus else None
        """This is in stage units for a full-sized well, from the top left of the hold box."""

    @property
    def callout_drop(self) -> float:
        """Return how far down the callouts must move to clear the meter."""
        return _HEIGHT + _GAP if self.box and self.box.y else 0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self.box and (focus := self._level.find(Focus)):
            self._fill += (focus.fill - self._fill) * min(1.0, seconds * 10)

    def draw(self, side: Canvas, key: str) -> None:
        """Draw on the hold box's canvas. `key` is the label of the player's key, if there is one."""
        if not (box := self.box) or not (focus := self._level.find(Focus)):
            return
        canvas = side.stretched(1 / SIDE_UNIT)
        is_lit = (focus.is_ready or focus.is_on) and not self._level.over
        color = FOCUS_COLOR if is_lit else "dim"
        if is_lit:
            breath = 0.2 * sin(self._age * 4) * canvas.decor.effects
            canvas.glow(*box.inset(-26), FOCUS_COLOR, 0.7 + 0.5 * self._fill + breath)
        draw_plate(canvas, box, SIDE_UNIT, 0, FOCUS_COLOR if is_lit else "accent")
        if is_lit:
            canvas.rectangle(*box.inset(4), FOCUS_COLOR, 0.25, radius=6, fade=1)
        inside, y, taken = box.inset(11), box.y + 22, 0.0
        if focus.is_on and is_lit:
            seconds = str(ceil(focus.ticks_left / self._level.tick_rate))
            canvas.text(seconds, inside.right, y, 20, "white", align="right")
            taken = 30
        elif key:
            taken = keycap(canvas.child(0, 0, alpha=1 if is_lit else 0.45), key, inside.right, y, "right")
        canvas.text(tr("Focus"), inside.x, y, 15, color, room=inside.width - taken - 4)
        for index, segment in enumerate(
            Box(inside.x, box.y + 42, inside.width, 13).grid(_SEGMENTS, _SEGMENTS, 3)
        ):
            canvas.rectangle(*segment, "white", 0.14)
            if (share := min(1.0, self._fill * _SEGMENTS - index)) > 0.02:
                canvas.rectangle(*segment._replace(width=segment.width * share), color)
