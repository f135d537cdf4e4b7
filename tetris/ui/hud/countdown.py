"""The countdown before play starts or resumes."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import tr
from tetris.ui.text.key_labels import KeyRow, draw_key_rows
from tetris.ui.widgets.basics import HUGE, ease_out, panel

BEAT_SECONDS = {"full": 0.8, "short": 0.25, "none": 0.0}
RESUMING_BEAT, ANNOUNCING_BEAT = 0.4, 1.2
_BEATS = 3
_CARD_WIDTH, _ROW_HEIGHT, _LOW_ROW_HEIGHT = 252, 33, 28


class Countdown:
    """A countdown shows each player's keys, waits until the players are ready, and counts 3, 2, 1."""

    def __init__(
        self,
        beat: float,
        sound: Callable[[str], None],
        cards: Sequence[Sequence[KeyRow]] = (),
        awaited: Mapping[int, str] | None = None,
        middles: Mapping[int, float] | None = None,
        has_stack: bool = False,
    ) -> None:
        """Each card lists one player's keys. `awaited` names the key that each must press when ready.

        `middles` gives the x of each well by its seat, if several stand side by side. Each gets the number.
        If the game starts with a stack, everything stands higher, to leave that in view.
        """
        self._middles = middles or {0: STAGE_WIDTH / 2}
        self._beat = beat
        self._has_stack = has_stack and not awaited
        self._sound = sound
        self._cards = cards
        self._awaited = dict(awaited or {})
        self.seconds_left = beat * _BEATS
        """This ends below 0, by as much as the last frame overshot."""
        self._announced = _BEATS + 1

    @property
    def done(self) -> bool:
        return self.seconds_left <= 0 and not self._awaited

    def mark_ready(self, player: int) -> None:
        if self._awaited.pop(player, None) is not None:
            self._sound("menu_select")

    def update(self, seconds: float) -> None:
        if self._awaited:
            return
        self.seconds_left -= seconds
        if (number := self._number) < self._announced:
            self._announced = number
            self._sound("count" if number else "go")

    @property
    def _number(self) -> int:
        return ceil(self.seconds_left / self._beat - 1e-9) if self.seconds_left > 0 else 0

    def draw(self, canvas: Canvas) -> None:
        if not self._awaited and self._number:
            for middle in self._middles.values():
                self._draw_number(canvas.child(0, -56 if self._has_stack else 0), middle)
        for player, rows in enumerate(self._cards):
            if rows and player in self._middles:
                self._draw_card(canvas.child(0, -82 if self._has_stack else 0), player, self._middles[player])

    def _draw_number(self, canvas: Canvas, middle: float) -> None:
        arrived = ease_out((self._number - self.seconds_left / self._beat) * 3)
        canvas.rectangle(middle - 56, 164, 112, 112, "panel", 0.85, radius=56)
        canvas.rectangle(middle - 56, 164, 112, 112, "accent", 1 - 0.7 * arrived, radius=56, outline=3)
        y = 220 - 10 * (1 - arrived)
        canvas.text(str(self._number), middle + 1, y, HUGE, alpha=0.4 + 0.6 * arrived, align="center")

    def _draw_card(self, canvas: Canvas, player: int, centre: float) -> None:
        rows = self._cards[player]
        step = _ROW_HEIGHT if len(self._middles) < 3 else _LOW_ROW_HEIGHT  # The names must stay in view.
        card = Box(centre - _CARD_WIDTH / 2, 310, _CARD_WIDTH, len(rows) * step + 20)
        panel(canvas, card, alpha=0.92)
        draw_key_rows(canvas, rows, Box(card.x + 14, card.y + 10, card.width - 28, step))
        if self._awaited:  # Once all are ready, the number takes this place.
            panel(canvas, card._replace(y=240, height=60), alpha=0.92)
            if player in self._awaited:
                canvas.text(
                    tr("Press {key}", key=self._awaited[player]),
                    centre,
                    262,
                    18,
                    "gold",
                    align="center",
                    room=card.width - 16,
                )
                canvas.text(tr("when you are ready"), centre, 284, 15, "dim", align="center", face="body")
            else:
                canvas.text(tr("Ready"), centre, 270, 24, "good", align="center")
