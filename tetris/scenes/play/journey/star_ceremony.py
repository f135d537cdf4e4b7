"""The awarding of a stage's stars, one after another."""

from collections.abc import Callable, Sequence
from math import cos, sin, tau

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.stage import StageMode
from tetris.profile.games.record import Record
from tetris.profile.progress.journey import stars_in
from tetris.scenes.play.journey.stars import conditions, draw_star
from tetris.scenes.play.results.showcase import REMARK_HEIGHT, draw_remark
from tetris.ui.views.podium import draw_character
from tetris.ui.widgets.basics import centered_paragraph, ease_out
from tetris.ui.widgets.blocks import across_window, band, lettering
from tetris.ui.widgets.portrait import Avatar

_BEAT_SECONDS = 0.55
_POP_SIZES = (1.5, 1.25, 0.92)
"""A star lands through these few sizes, since each size must be scaled and stored."""
_POP_SECONDS, _SPARK_SECONDS, _SPARKS = 0.18, 0.6, 10


class StarCeremony:
    """A star ceremony shows each star that a won game earned, and makes the most of the new ones."""

    def __init__(self, record: Record, before: Sequence[bool] | None, sound: Callable[[str], None]) -> None:
        """`before` holds the stars that the player already had. It is None if these stars are not kept."""
        stage = record.table.mode
        assert isinstance(stage, StageMode)
        self._conditions, self._sound = conditions(stage), sound
        self._earned = stars_in(record)
        self._before = before
        self._age = 0.0

    def _is_new(self, star: int) -> bool:
        return self._before is not None and self._earned[star] and not self._before[star]

    @property
    def has_new_star(self) -> bool:
        return any(map(self._is_new, range(len(self._earned))))

    def _since_turn_of(self, star: int) -> float:
        return self._age - _BEAT_SECONDS * (star + 1)

    def update(self, seconds: float) -> None:
        waiting = [
            star for star, is_earned in enumerate(self._earned) if is_earned and self._since_turn_of(star) < 0
        ]
        self._age += seconds
        for star in waiting:
            if self._since_turn_of(star) >= 0:
                self._sound("star" if self._is_new(star) else f"chain{min(8, 3 + 2 * star)}")

    def draw(self, canvas: Canvas, box: Box, remark: str) -> None:
        if box.is_tall:
            character, stars = box.centered(box.width, min(box.height, 900)).split_bottom(440, 10)
        else:
            box = box.centered(box.width, min(box.height, 470))
            stars, character = box.split_left(box.width * 0.72, 10)
        stars, result = stars.split_bottom(REMARK_HEIGHT, 14)
        band(canvas, across_window(canvas, stars.inset(0, stars.height * 0.22)), "piece.J")
        draw_character(canvas, Avatar(), character, "win", self._age)
        count = len(self._earned)
        for star, column in enumerate(stars.grid(count, count, 12)):
            self._draw_star(canvas, column, star)
        draw_remark(canvas, result, remark)

    def _draw_star(self, canvas: Canvas, column: Box, star: int) -> None:
        since = self._since_turn_of(star)
        is_lit, is_new = self._earned[star] and since >= 0, self._is_new(star) and since >= 0
        was_earned = bool(self._before and self._before[star])
        top, label = column.split_bottom(92, 4)
        side, (x, y) = min(top.width, top.height) * 0.8, top.center
        if is_new:
            canvas.picture("ornaments/burst", top.centered(side * 1.3, side * 1.3), tint="piece.A")
        if is_lit and canvas.decor.effects:
            _draw_sparks(canvas, x, y, side, since / _SPARK_SECONDS)
            if since < _POP_SECONDS:
                side *= _POP_SIZES[int(since / _POP_SECONDS * len(_POP_SIZES))]
        draw_star(canvas, x, y, side, is_lit)
        if was_earned and not is_lit:
            draw_star(canvas.child(0, 0, alpha=0.45), x, y, side)
        canvas.rectangle(*label.inset(6), "panel", 0.8, radius=12)
        centered_paragraph(
            canvas, self._conditions[star], label.inset(13, 9), "gold" if is_lit else "dim", 21
        )
        if is_new:
            lettering(canvas, tr("New!"), x, top.bottom - 24, 36, top.width)
        elif was_earned and not self._earned[star]:
            lettering(canvas, tr("Already yours"), x, top.bottom - 20, 22, top.width)


def _draw_sparks(canvas: Canvas, x: float, y: float, side: float, age: float) -> None:
    if age < 1:
        canvas.glow(*Box(x, y).inset(-side), "gold", 0.8 * (1 - age) * canvas.decor.effects)
        reach = side * (0.4 + 0.5 * ease_out(age))
        for spark in range(_SPARKS):
            angle = tau * spark / _SPARKS
            draw_star(
                canvas.child(0, 0, alpha=1 - age**2), x + reach * sin(angle), y + reach * cos(angle), 26
            )
