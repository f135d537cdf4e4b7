"""Small pieces of drawing that many scenes share."""

from math import inf
from typing import NamedTuple

from tetris.engine.canvas import STAGE_WIDTH, Align, Canvas, Face
from tetris.engine.input import Pointer
from tetris.engine.words import tr

MARGIN = 90

# The type scale.
HUGE, TITLE, LARGE, MEDIUM, BODY, SMALL = 72, 40, 30, 20, 18, 14


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Pointer) -> bool:
        return self.x <= point.x < self.right and self.y <= point.y < self.bottom

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def ease_out(progress: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3


def panel(canvas: Canvas, box: Box, heading: str = "", alpha: float = 0.84) -> None:
    canvas.rectangle(*box, "panel", alpha, radius=12)
    if heading:
        canvas.text(heading, box.x + 24, box.y + 28, SMALL, "dim")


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
    """Text that can stand on scenery or on tiles."""
    canvas.text(text, x + size * 0.04, y + size * 0.07, size, "panel", alpha * 0.9, align=align)
    canvas.text(text, x, y, size, color, alpha, align=align)


def shade(canvas: Canvas, box: Box, alpha: float = 0.6, blur: float = 44) -> None:
    """A soft darkness behind the box, for small text on bright scenery."""
    canvas.rectangle(*box.inset(-blur), "panel", alpha, radius=blur * 1.3, blur=blur * 1.3)


def size_to_fit(canvas: Canvas, text: str, width: float, size: float) -> float:
    """In a few steps only, since each size is rasterized anew."""
    sizes = (size * share for share in (1, 0.86, 0.74, 0.62))
    return next((each for each in sizes if canvas.text_width(text, each) <= width), size / 2)


def fitted(canvas: Canvas, text: str, width: float, size: float, face: Face = "display") -> tuple[str, float]:
    """The text and its size: made smaller first, and cut only if that is not enough."""
    for share in (1, 0.86, 0.74):
        if canvas.text_width(text, size * share, face) <= width:
            return text, size * share
    return shortened(canvas, text, width, size * 0.62, face), size * 0.62


def heading(canvas: Canvas, title: str, note: str = "") -> None:
    canvas.text(title, MARGIN, 64, TITLE)
    if note:
        canvas.text(note, MARGIN + canvas.text_width(title, TITLE) + 22, 72, BODY, "dim", face="body")


def progress_note(canvas: Canvas, label: str, done: int, total: int) -> None:
    """In the top right corner, for work that goes on behind the scene."""
    box = Box(STAGE_WIDTH - MARGIN - 260, 78, 260, 5)
    canvas.text(
        tr("{label}: {done} of {total}", label=label, done=done, total=total),
        box.right,
        60,
        SMALL + 2,
        "dim",
        align="right",
        face="body",
    )
    meter(canvas, box, done / total)


def meter(canvas: Canvas, box: Box, share: float, color: str = "accent") -> None:
    canvas.rectangle(*box, "white", 0.13, radius=box.height / 2)
    if share > 0:
        width = max(box.height, box.width * min(1.0, share))
        canvas.rectangle(box.x, box.y, width, box.height, color, radius=box.height / 2)


def figure(
    canvas: Canvas, label: str, value: str, x: float, y: float, align: Align = "left", color: str = "text"
) -> None:
    """A number under its name."""
    canvas.text(label, x, y, SMALL, "dim", align=align)
    canvas.text(value, x, y + 29, LARGE, color, align=align)


def keycap(
    canvas: Canvas, label: str, x: float, y: float, align: Align = "left", color: str = "text"
) -> float:
    """Draw a key, centred on y, and return its width."""
    width = max(26, canvas.text_width(label, 13) + 14)
    left = x - width * {"left": 0, "center": 0.5, "right": 1}[align]
    canvas.rectangle(left, y - 13, width, 26, "panel", 0.5, radius=6)
    canvas.rectangle(left, y - 13, width, 26, color, 0.16, radius=6)
    canvas.text(label, left + width / 2, y, 13, color, align="center")
    return width


def shortened(canvas: Canvas, text: str, width: float, size: float, face: Face = "body") -> str:
    """The text, cut with an ellipsis if it is too wide."""
    if canvas.text_width(text, size, face) <= width:
        return text
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high)
            if canvas.text_width(text[:middle] + "...", size, face) <= width
            else (low, middle - 1)
        )
    return text[:low] + "..."


def wrapped(canvas: Canvas, text: str, width: float, size: float = BODY) -> list[str]:
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and canvas.text_width(longer, size, "body") > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return [shortened(canvas, line, width, size) for line in lines]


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
    """Draw wrapped text, and return the y of the line after it."""
    lines, step = wrapped(canvas, text, width, size), size * 1.45
    for index, line in enumerate(lines):
        if y > bottom:
            break
        if y + step > bottom and index + 1 < len(lines):
            line = shortened(canvas, " ".join(lines[index:]), width, size)
        canvas.text(line, x, y, size, color, face="body")
        y += step
    return y
