"""Callouts, such as "Tetris" or "3 combo". They appear beside the well, never over it."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.clears import TETRIS_LINES, FocusClear, LineClear, MatchClear, Spin
from tetris.engine.events import Cleared
from tetris.engine.text.words import tr, tr_count
from tetris.ui.widgets.basics import LARGE, MEDIUM, SMALL, ease_out, shadowed, size_to_fit

_SECONDS = 1.9
_FADE_SECONDS = 0.5


class CalloutLine(NamedTuple):
    """A callout line is one line of text with its size and colour."""

    text: str
    size: float
    color: str


def clear_callout(clear: Cleared) -> list[CalloutLine]:
    title = clear.kind.title
    if isinstance(clear.kind, MatchClear):
        return [CalloutLine(title, MEDIUM, "text") if clear.step == 1 else CalloutLine(title, 42, "gold")]
    chain = tr("Back-to-back ×{chain}", chain=clear.chain) if clear.chain > 1 else tr("Back-to-back")
    lines = [CalloutLine(chain, SMALL + 2, "gold")] if clear.back_to_back else []
    if isinstance(clear.kind, LineClear) and clear.spin is not Spin.NONE:
        lines.append(CalloutLine(title, MEDIUM + 4, f"piece.{clear.kind.piece}"))
    elif isinstance(clear.kind, FocusClear):
        lines.append(CalloutLine(title, LARGE, "medal.4"))
    elif clear.lines >= TETRIS_LINES:
        lines.append(CalloutLine(title, LARGE, "piece.I"))
    else:
        lines.append(CalloutLine(title, MEDIUM, "text"))
    if clear.combo:
        size = MEDIUM + 3 * min(clear.combo // 2, 4)
        lines.append(CalloutLine(tr("{combo} combo", combo=clear.combo), size, "good"))
    if clear.step > 1:
        lines.append(CalloutLine(MatchClear(clear.step).title, LARGE, "gold"))
    return lines


def attack_callout(clear: Cleared) -> list[CalloutLine]:
    lines, sent = clear_callout(clear), clear.attack - clear.cancelled
    if len(clear.attacks) > (2 if clear.perfect else 1):
        lines.append(CalloutLine(tr("Surge"), LARGE, "gold"))
    if clear.cancelled:
        lines.append(CalloutLine(tr("{cancelled} cancelled", cancelled=clear.cancelled), MEDIUM, "good"))
    if sent:
        lines.append(CalloutLine(tr_count("{count} row sent", "{count} rows sent", sent), MEDIUM + 2, "gold"))
    return lines


def boss_callout(clear: Cleared) -> list[CalloutLine]:
    """A boss has no well, so no rows are sent. Its panel shows the damage instead."""
    return attack_callout(replace(clear, attacks=(clear.cancelled,)))


class Callout:
    """A callout shows the newest message, and then fades it out."""

    def __init__(self) -> None:
        self._lines: Sequence[CalloutLine] = ()
        self._age = _SECONDS

    def show(self, lines: Sequence[CalloutLine]) -> None:
        self._lines, self._age = lines, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, x: float, y: float, scale: float = 1, room: float = inf) -> None:
        """Draw the lines downwards from y, with their right ends at x."""
        if self._age >= _SECONDS:
            return
        room = min(room, x - canvas.edges[0] - 8)
        fade = min(1.0, (_SECONDS - self._age) / _FADE_SECONDS)
        sizes = [size_to_fit(canvas, line.text, room, line.size * scale) for line in self._lines]
        if self._lines and canvas.decor.frame != "line":
            width = max(
                canvas.text_width(line.text, size) for line, size in zip(self._lines, sizes, strict=True)
            )
            height = sum(size * 0.7 + 12 * scale for size in sizes)
            plate = Box(x - width, y, width, height).inset(-7)
            canvas.rectangle(*plate, "panel", 0.85 * fade * ease_out(self._age / 0.1), radius=9)
        for index, ((text, _, color), size) in enumerate(zip(self._lines, sizes, strict=True)):
            arrived = ease_out((self._age - 0.04 * index) / 0.22)
            slide = 36 * canvas.decor.effects * (1 - arrived)
            step = size * 0.7 + 12 * scale
            shadowed(canvas, text, x - slide, y + step / 2, size, color, fade * arrived, "right")
            y += step
