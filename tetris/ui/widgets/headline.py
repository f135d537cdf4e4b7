"""Large words in the upper part of a well. The falling piece is drawn over them."""

from math import inf

from tetris.engine.canvas import Canvas
from tetris.ui.widgets.basics import ease_out, shadowed, size_to_fit

_FADE_SECONDS = 0.3


class Headline:
    """A headline shows a small line over a large one, such as "Level" over "5", for a limited time."""

    def __init__(self) -> None:
        self._small = self._large = self._color = ""
        self._age = self._seconds = 0.0
        self._priority = 0

    def __bool__(self) -> bool:
        return self._age < self._seconds

    def show(self, small: str, large: str, color: str, seconds: float = 1.5, priority: int = 0) -> None:
        """Show the words, unless a headline with a higher priority is still showing."""
        if not self or priority >= self._priority:
            self._small, self._large, self._color = small, large, color
            self._age, self._seconds, self._priority = 0.0, seconds, priority

    def stay(self, small: str, large: str, color: str) -> None:
        self.show(small, large, color, inf, priority=2)

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, width: float, y: float) -> None:
        """Draw the headline across a play area of this width, in side units."""
        if not self:
            return
        arrived = ease_out(self._age / 0.22)
        alpha = arrived * min(1.0, (self._seconds - self._age) / _FADE_SECONDS)
        strength, room = canvas.decor.effects, width - 0.8
        slide = (2.5 * (1 - arrived) - 0.12 * min(self._age, 1.5)) * strength
        if self._seconds == inf:  # A permanent headline needs a background, since the well may be full.
            canvas.rectangle(0, y - 2.6, width, 4.6, "panel", 0.85 * alpha)
        if strength:
            canvas.glow(-1, y - 2.8, width + 2, 5.2, self._color, 0.3 * alpha * strength)
        for edge in (y - 2.6 + (0 if self._small else 0.6), y + 2):
            canvas.rectangle(width / 2 * (1 - arrived), edge, width * arrived, 0.07, self._color, alpha)
        size = size_to_fit(canvas, self._small, room, 1.1)
        shadowed(canvas, self._small, width / 2 - slide, y - 1.5, size, "white", alpha)
        size, y = size_to_fit(canvas, self._large, room, 2.9), y + 0.4 if self._small else y
        shadowed(canvas, self._large, width / 2 + slide, y, size, self._color, alpha)
