"""Small pieces of drawing that many scenes share."""

import re
from collections.abc import Sequence
from itertools import accumulate
from math import inf

from tetris.engine.box import Box
from tetris.engine.canvas import Align, Canvas
from tetris.engine.text.words import tr

GUTTER = 16
"""Panels and cards stand this far apart."""

# These are the standard font sizes.
HUGE, TITLE, LARGE, MEDIUM, BODY, SMALL = 72, 44, 30, 22, 20, 14
LINE_SPACING = 1.4
_WIDEST_KEY = 112
# Chinese and Japanese may break at any character, but not after an opening mark or before a closing one.
_UNSPACED = "\u2e80-\ua4cf\uf900-\ufaff\uff00-\uffef"
_CLOSING = "、。，．：；！？）」』】”ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_WORDS = re.compile(f"[ \n]?[（「『【“]*(?:[{_UNSPACED}]|[^ \n{_UNSPACED}]+)[{_CLOSING}]*")


def ease_out(progress: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3


def panel(canvas: Canvas, box: Box, heading: str = "", alpha: float = 0.84) -> None:
    canvas.rectangle(*box, "card", alpha, radius=16)
    canvas.rectangle(*box._replace(height=min(box.height, 160)), "piece.J", 0.4 * alpha, radius=16, fade=-1)
    canvas.rectangle(*box, "piece.G", alpha, radius=16, outline=3)
    if heading:
        canvas.text(heading, box.x + 24, box.y + 28, 16, "gold", room=box.width - 48)


def shadowed(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    color: str,
    alpha: float = 1,
    align: Align = "center",
) -> None:
    """Draw text with a drop shadow, so that it can be read on scenery or on tiles."""
    canvas.text(text, x + size * 0.04, y + size * 0.07, size, "panel", alpha * 0.9, align=align)
    canvas.text(text, x, y, size, color, alpha, align=align)


def size_to_fit(canvas: Canvas, text: str, width: float, size: float) -> float:
    """Return a size at which the text fits. Only a few sizes are tried, since each must be rasterized."""
    sizes = (size * share for share in (1, 0.86, 0.74, 0.62, 0.5, 0.42))
    return next((each for each in sizes if canvas.text_width(text, each) <= width), size / 3)


def centered_paragraph(canvas: Canvas, text: str, box: Box, color: str = "text", size: float = BODY) -> None:
    """Draw wrapped text in the middle of the box."""
    lines, size = wrapped_within(canvas, [text], box.width, size, box.height / (size * 1.25))
    for row, line in enumerate(lines):
        y = box.center[1] + (row - (len(lines) - 1) / 2) * size * 1.25
        canvas.text(line, box.center[0], y, size, color, align="center", face="body")


def progress_note(canvas: Canvas, corner: Box, label: str, done: int, total: int) -> None:
    """Show the progress of a background task at the right end of a box."""
    right, y = corner.right, corner.center[1]
    text = tr("{label}: {done} of {total}", label=label, done=done, total=total)
    canvas.text(text, right, y - 6, 17, "dim", align="right", face="body", room=300)
    meter(canvas, Box(right - 260, y + 12, 260, 5), done / total)


def meter(canvas: Canvas, box: Box, share: float, color: str = "accent") -> None:
    canvas.rectangle(*box, "white", 0.13, radius=box.height / 2)
    if share > 0:
        width = max(box.height, box.width * min(1.0, share))
        canvas.rectangle(box.x, box.y, width, box.height, color, radius=box.height / 2)


def figure(
    canvas: Canvas,
    label: str,
    value: str,
    x: float,
    y: float,
    align: Align = "left",
    color: str = "text",
    room: float = inf,
) -> None:
    """Draw a number under its label."""
    canvas.text(label, x, y, SMALL, "dim", align=align, room=room)
    canvas.text(value, x, y + 29, LARGE, color, align=align, room=room)


def keycap_width(canvas: Canvas, label: str) -> float:
    return min(_WIDEST_KEY, max(26, canvas.text_width(label, 13) + 14))


def keycap(
    canvas: Canvas, label: str, x: float, y: float, align: Align = "left", color: str = "text"
) -> float:
    """Draw a key, centred on y, and return its width."""
    width = keycap_width(canvas, label)
    left = x - width * {"left": 0, "center": 0.5, "right": 1}[align]
    canvas.rectangle(left, y - 13, width, 26, "panel", 0.5, radius=6)
    canvas.rectangle(left, y - 13, width, 26, color, 0.16, radius=6)
    canvas.text(label, left + width / 2, y, 13, color, align="center", room=_WIDEST_KEY - 10)
    return width


def wrapped(canvas: Canvas, text: str, width: float, size: float = BODY) -> list[str]:
    """Translate the text and wrap it into lines. A word that is wider than a line is broken."""
    lines, used = [""], 0.0
    for word in _WORDS.findall(canvas.say(text)):
        for part, advance in _parts(canvas, word.replace("\n", " "), width, size):
            if lines[-1] and used + advance <= width:
                lines[-1], used = lines[-1] + part, used + advance
                continue
            if lines[-1]:
                lines.append("")
            lines[-1] = part.lstrip(" ")
            used = canvas.text_width(lines[-1], size, "body")
    return lines


def _parts(canvas: Canvas, word: str, width: float, size: float) -> list[tuple[str, float]]:
    """Return the word with its width or, if it is wider than a line, each of its characters."""
    if (advance := canvas.text_width(word, size, "body")) <= width:
        return [(word, advance)]
    return [(each, canvas.text_width(each, size, "body")) for each in word]


def wrapped_within(
    canvas: Canvas, texts: Sequence[str], width: float, size: float, most_lines: float
) -> tuple[list[str], float]:
    """Wrap and shrink the texts to the height of `most_lines` full-size lines; return lines and size."""
    for share in (1, 0.92, 0.84, 0.76, 0.68):
        lines = [line for text in texts for line in wrapped(canvas, text, width, size * share)]
        if len(lines) <= (fitting := max(1, most_lines / share) + 0.01):
            return lines, size * share
    return [*lines[: int(fitting) - 1], lines[int(fitting) - 1][:-2] + "..."], size * share


def paragraph(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    width: float,
    color: str = "text",
    size: float = BODY,
    bottom: float = inf,
) -> float:
    """Draw wrapped text whose last line is no lower than `bottom`, and return the y of the line after it."""
    return paragraphs(canvas, [text], Box(x, y, width, bottom - y), color, size)


def paragraphs(
    canvas: Canvas, texts: Sequence[str], box: Box, color: str = "text", size: float = BODY, gap: float = 0
) -> float:
    """Draw wrapped texts, keeping the middle of every line within the box. Return the next line's y."""
    room = box.height - gap * (len(texts) - 1)
    lines, size = wrapped_within(canvas, texts, box.width, size, 0.8 + room / (size * LINE_SPACING))
    ends, y = set(accumulate(len(wrapped(canvas, text, box.width, size)) for text in texts[:-1])), box.y
    for count, line in enumerate(lines, 1):
        canvas.text(line, box.x, y, size, color, face="body")
        y += size * LINE_SPACING + (gap if count in ends else 0)
    return y
