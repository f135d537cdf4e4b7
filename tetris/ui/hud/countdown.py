"""3, 2, 1 before play starts or resumes."""

from collections.abc import Callable, Sequence
from math import ceil

from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.ui.text.key_labels import KeyRow, draw_key_rows
from tetris.ui.widgets.basics import HUGE, Box, ease_out, panel

OPENING_BEAT = 0.8
RESUMING_BEAT = 0.4
_BEATS = 3
_CARD_WIDTH, _CARD_SPACING, _ROW_HEIGHT = 252, 624, 33


class Countdown:
    def __init__(
        self, beat: float, sound: Callable[[str], None], cards: Sequence[Sequence[KeyRow]] = ()
    ) -> None:
        """Each card lists the keys of one player."""
        self._beat = beat
        self._sound = sound
        self._cards = cards
        self._beats_left = float(_BEATS)
        self._announced = _BEATS + 1

    @property
    def done(self) -> bool:
        return self._beats_left <= 0

    def update(self, seconds: float) -> None:
        self._beats_left -= seconds / self._beat
        if (number := max(0, ceil(self._beats_left))) < self._announced:
            self._announced = number
            self._sound("count" if number else "go")

    def draw(self, canvas: Canvas) -> None:
        number, middle = ceil(self._beats_left), STAGE_WIDTH / 2
        arrived = ease_out((number - self._beats_left) * 3)
        canvas.rectangle(middle - 56, 164, 112, 112, "panel", 0.85, radius=56)
        canvas.rectangle(middle - 56, 164, 112, 112, "accent", 1 - 0.7 * arrived, radius=56, outline=3)
        canvas.text(
            str(number), middle + 1, 220 - 10 * (1 - arrived), HUGE, alpha=0.4 + 0.6 * arrived, align="center"
        )
        for index, rows in enumerate(self._cards):
            if not rows:
                continue
            centre = middle + (index - (len(self._cards) - 1) / 2) * _CARD_SPACING
            card = Box(centre - _CARD_WIDTH / 2, 310, _CARD_WIDTH, len(rows) * _ROW_HEIGHT + 20)
            panel(canvas, card, alpha=0.92)
            draw_key_rows(canvas, rows, Box(card.x + 14, card.y + 10, card.width - 28, _ROW_HEIGHT))
