"""Words that celebrate a move, beside the well and never over it."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.engine.canvas import Align, Canvas
from tetris.engine.clears import TETRIS_LINES, LineClear, MatchClear, Spin
from tetris.engine.events import Cleared
from tetris.engine.text.words import tr, tr_count
from tetris.ui.widgets.basics import LARGE, MEDIUM, SMALL, Box, ease_out, shadowed, size_to_fit

_SECONDS = 1.9
_FADE_SECONDS = 0.5


class CalloutLine(NamedTuple):
    text: str
    size: float
    color: str


def praise(clear: Cleared) -> list[CalloutLine]:
    title = clear.kind.title
    if isinstance(clear.kind, MatchClear):
        return [CalloutLine(title, MEDIUM, "text") if clear.step == 1 else CalloutLine(title, 42, "gold")]
    chain = tr("Back-to-back ×{chain}", chain=clear.chain) if clear.chain > 1 else tr("Back-to-back")
    lines = [CalloutLine(chain, SMALL + 2, "gold")] if clear.back_to_back else []
    if isinstance(clear.kind, LineClear) and clear.spin is not Spin.NONE:
        lines.append(CalloutLine(title, MEDIUM + 4, f"piece.{clear.kind.piece}"))
    elif clear.lines >= TETRIS_LINES:
        lines.append(CalloutLine(title, LARGE, "piece.I"))
    else:
        lines.append(CalloutLine(title, MEDIUM, "text"))
    if clear.combo:
        lines.append(
            CalloutLine(tr("{combo} combo", combo=clear.combo), MEDIUM + 3 * min(clear.combo // 2, 4), "good")
        )
    if clear.step > 1:
        lines.append(CalloutLine(MatchClear(clear.step).title, LARGE, "gold"))
    return lines


def attack_praise(clear: Cleared) -> list[CalloutLine]:
    lines, sent = praise(clear), clear.attack - clear.cancelled
    if len(clear.attacks) > 1 + clear.perfect:
        lines.append(CalloutLine(tr("Surge"), LARGE, "gold"))
    if clear.cancelled:
        lines.append(CalloutLine(tr("{cancelled} cancelled", cancelled=clear.cancelled), MEDIUM, "good"))
    if sent:
        lines.append(CalloutLine(tr_count("{count} row sent", "{count} rows sent", sent), MEDIUM + 2, "gold"))
    return lines


class Callout:
    """Shows one message at a time: the newest."""

    def __init__(self) -> None:
        self._lines: Sequence[CalloutLine] = ()
        self._age = _SECONDS

    def show(self, lines: Sequence[CalloutLine]) -> None:
        self._lines, self._age = lines, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, x: float, y: float, align: Align, scale: float = 1) -> None:
        if self._age >= _SECONDS:
            return
        room = x - canvas.edges[0] - 8 if align == "right" else canvas.edges[1] - x - 8
        fade = min(1.0, (_SECONDS - self._age) / _FADE_SECONDS)
        sizes = [size_to_fit(canvas, line.text, room, line.size * scale) for line in self._lines]
        if self._lines and canvas.decor.frame != "line":
            width = max(
                canvas.text_width(line.text, size) for line, size in zip(self._lines, sizes, strict=True)
            )
            height = sum(size * 0.7 + 12 * scale for size in sizes)
            plate = Box(x - width * (align == "right"), y, width, height).inset(-7)
            canvas.rectangle(*plate, "panel", 0.85 * fade * ease_out(self._age / 0.1), radius=9)
        for index, ((text, _, color), size) in enumerate(zip(self._lines, sizes, strict=True)):
            arrived = ease_out((self._age - 0.04 * index) / 0.22)
            slide = 36 * canvas.decor.effects * (1 - arrived) * (-1 if align == "right" else 1)
            step = size * 0.7 + 12 * scale
            shadowed(canvas, text, x + slide, y + step / 2, size, color, fade * arrived, align)
            y += step
