"""Words that celebrate a move, beside the well and never over it."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.engine.canvas import Align, Canvas
from tetris.engine.clears import TETRIS_LINES, LineClear, MatchClear, Spin
from tetris.engine.events import Cleared
from tetris.ui.widgets.basics import LARGE, MEDIUM, SMALL, ease_out

_SECONDS = 1.9
_FADE_SECONDS = 0.5


class Line(NamedTuple):
    text: str
    size: float
    color: str


def praise(clear: Cleared) -> list[Line]:
    title, points = clear.kind.title, [Line(f"+{clear.points:,}", SMALL + 2, "dim")] * (clear.points > 0)
    if isinstance(clear.kind, MatchClear):
        return [Line(title, MEDIUM, "text") if clear.step == 1 else Line(title, 42, "gold"), *points]
    chain = f"Back-to-back ×{clear.chain}" if clear.chain > 1 else "Back-to-back"
    lines = [Line(chain, SMALL + 2, "gold")] if clear.back_to_back else []
    if isinstance(clear.kind, LineClear) and clear.spin is not Spin.NONE:
        lines.append(Line(title, MEDIUM + 4, f"piece.{clear.kind.piece}"))
    elif clear.lines >= TETRIS_LINES:
        lines.append(Line(title, 42, "piece.I"))
    else:
        lines.append(Line(title, MEDIUM, "text"))
    if clear.combo:
        lines.append(Line(f"{clear.combo} combo", MEDIUM, "good"))
    if clear.step > 1:
        lines.append(Line(MatchClear(clear.step).title, LARGE, "gold"))
    if clear.perfect:
        lines.append(Line("Perfect clear", MEDIUM + 4, "gold"))
    return lines + points


def attack_praise(clear: Cleared) -> list[Line]:
    lines, sent = praise(clear), clear.attack - clear.cancelled
    if len(clear.attacks) > 1 + clear.perfect:
        lines.append(Line("Surge", LARGE, "gold"))
    if clear.cancelled:
        lines.append(Line(f"{clear.cancelled} cancelled", MEDIUM, "good"))
    if sent:
        lines.append(Line(f"{sent} {'row' if sent == 1 else 'rows'} sent", MEDIUM + 2, "gold"))
    return lines


def level_banner(level: int) -> list[Line]:
    return [Line("Level up", SMALL + 2, "gold"), Line(f"Level {level}", LARGE, "gold")]


def grade_banner(grade: str) -> list[Line]:
    return [Line("Promoted", SMALL + 2, "gold"), Line(f"Grade {grade}", LARGE, "gold")]


class Callout:
    """Shows one message at a time: the newest."""

    def __init__(self) -> None:
        self._lines: Sequence[Line] = ()
        self._age = _SECONDS

    def show(self, lines: Sequence[Line]) -> None:
        self._lines, self._age = lines, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, x: float, y: float, align: Align, scale: float = 1) -> None:
        if self._age >= _SECONDS:
            return
        fade = min(1.0, (_SECONDS - self._age) / _FADE_SECONDS)
        for index, (text, size, color) in enumerate(self._lines):
            arrived = ease_out((self._age - 0.04 * index) / 0.22)
            slide = 0 if canvas.reduced_motion else 36 * (1 - arrived) * (-1 if align == "right" else 1)
            step = (size * 0.7 + 12) * scale
            canvas.text(text, x + slide, y + step / 2, size * scale, color, fade * arrived, align=align)
            y += step
