"""The frames around a well, and the plates (framed panels) beside it. The theme chooses their kind.

A frame is drawn in twentieths of the well's height, from the left end of the floor.
"""

from collections.abc import Callable
from itertools import product

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas

HEIGHT = 20


def _rim(
    canvas: Canvas, width: float, out: float, thick: float, color: str, alpha: float = 1, fade: float = 0
) -> None:
    """Draw two walls and a floor, at the distance `out` from the well."""
    for left in (-out - thick, width + out):
        canvas.rectangle(left, -HEIGHT, thick, HEIGHT + out, color, alpha, fade=fade)
    canvas.rectangle(-out - thick, out, width + 2 * (out + thick), thick, color, alpha)


def halo(
    canvas: Canvas, width: float, color: str, alpha: float, height: float = HEIGHT, reach: float = 0.5
) -> None:
    for x in (-0.1, width + 0.1):
        canvas.glow(x - reach, -height - reach, 2 * reach, height + 2 * reach, color, alpha)
    canvas.glow(-reach, 0.1 - reach, width + 2 * reach, 2 * reach, color, alpha)


def _line(canvas: Canvas, width: float, color: str) -> None:
    _rim(canvas, width, 0, 0.07, color)


def _glow(canvas: Canvas, width: float, color: str) -> None:
    _rim(canvas, width, 0, 0.2, "trim")
    _rim(canvas, width, 0, 0.2, color, fade=0.9)
    canvas.rectangle(-0.9, 0.2, width + 1.8, 0.36, "panel", radius=0.18)
    canvas.rectangle(width / 2 - 2, 0.34, 4, 0.08, color, radius=0.04)
    for x in (-0.1, width + 0.1):
        canvas.rectangle(x - 0.2, -HEIGHT - 0.2, 0.4, 0.4, "trim", radius=0.2)


def _frost(canvas: Canvas, width: float, color: str) -> None:
    _rim(canvas, width, 0, 0.28, "trim", 0.4)
    _rim(canvas, width, 0, 0.07, color)
    _rim(canvas, width, 0.24, 0.04, "white", 0.8, fade=0.7)
    for icicle in range(int(width * 2) + 1):
        canvas.rectangle(icicle / 2 - 0.06, 0.28, 0.12, 0.25 + icicle * 7 % 5 * 0.17, "trim", 0.9, fade=-1)
    for x in (-0.14, width + 0.14):
        for dx, dy in ((0, 0.36), (0.31, 0.18), (0.31, -0.18)):
            canvas.line(x - dx, -HEIGHT - dy, x + dx, -HEIGHT + dy, 0.07, "white")


def _brass(canvas: Canvas, width: float, color: str) -> None:
    _rim(canvas, width, 0, 0.4, "trim")
    _rim(canvas, width, 0.07, 0.26, "panel", 0.45)
    _rim(canvas, width, 0, 0.07, color)
    rivets = [(x, 0.2 - y) for x in (-0.2, width + 0.2) for y in range(0, HEIGHT, 2)]
    for x, y in rivets + [(x + 1, 0.2) for x in range(0, int(width) - 1, 2)]:
        canvas.rectangle(x - 0.08, y - 0.08, 0.16, 0.16, "trim", radius=0.08)
    for x in (-0.52, width - 0.12):
        canvas.rectangle(x, -HEIGHT - 0.24, 0.64, 0.3, "trim", radius=0.1)


def _neon(canvas: Canvas, width: float, color: str) -> None:
    halo(canvas, width, color, 0.75)
    _rim(canvas, width, 0.02, 0.14, color)
    _rim(canvas, width, 0.07, 0.04, "white", 0.9)
    _rim(canvas, width, 0.34, 0.06, "trim", fade=1)


def _brackets(canvas: Canvas, width: float, color: str) -> None:
    _rim(canvas, width, 0, 0.06, color, 0.9)
    for wall, side in ((0, -1), (width, 1)):
        edge = wall + side * 0.22 - 0.08
        for top in (-HEIGHT, -1.7):
            canvas.rectangle(edge, top, 0.16, 2, "trim")
        canvas.rectangle(min(edge, wall - side * 1.5), 0.14, 1.8, 0.16, "trim")
        for row in range(3, HEIGHT - 2):
            length = 0.18 if row % 5 else 0.4
            canvas.rectangle(wall - length if side < 0 else wall, -row, length, 0.05, color, 0.9)


def _bricks(canvas: Canvas, width: float, color: str) -> None:
    _rim(canvas, width, 0, 0.5, "trim")
    _rim(canvas, width, 0.36, 0.14, "panel", 0.45)
    _rim(canvas, width, 0, 0.1, color)
    for row in range(HEIGHT):
        for left in (-0.5, width + 0.1):
            canvas.rectangle(left, -row - 0.05, 0.4, 0.1, "panel", 0.8)
    for column in range(int(width) + 1):
        canvas.rectangle(column - 0.05, 0.1, 0.1, 0.4, "panel", 0.8)


FRAMES: dict[str, Callable[[Canvas, float, str], None]] = {
    "line": _line,
    "glow": _glow,
    "frost": _frost,
    "brass": _brass,
    "neon": _neon,
    "brackets": _brackets,
    "bricks": _bricks,
}
_BEVELLED = ("glow", "brass", "neon")


def draw_plate(canvas: Canvas, box: Box, unit: float, reach: float, color: str = "accent") -> None:
    """Draw a framed panel. Two bars, `reach` long, join it to a well on its right (left if negative)."""
    kind = canvas.decor.frame
    if kind == "line":
        canvas.rectangle(*box, "panel")
        return
    thick = unit * (0.12 if kind in ("brass", "bricks") else 0.05)
    corner = unit * 0.3 if kind in _BEVELLED else 0
    edge = "trim" if kind in ("brass", "bricks", "frost") else color
    cap = 1.7 * corner  # This radius just touches a bevel. Rounding only the two ends is cheaper.
    canvas.rectangle(box.x, box.y + cap, box.width, box.height - 2 * cap, "panel")
    for y in (box.y, box.bottom - 2 * cap) if corner else ():
        canvas.rectangle(box.x, y, box.width, 2 * cap, "panel", radius=cap)
    # Four strokes are cheaper than an outline, which is computed for every pixel of the plate.
    for y in (box.y, box.bottom - thick):
        canvas.rectangle(box.x + corner, y, box.width - 2 * corner, thick, edge, 0.8)
    for x in (box.x, box.right - thick):
        canvas.rectangle(x, box.y + corner, thick, box.height - 2 * corner, edge, 0.8)
    for x, y in product((box.x, box.right), (box.y, box.bottom)) if corner else ():
        dx, dy = (1 if x == box.x else -1), (1 if y == box.y else -1)
        x, y, cut = x + dx * thick / 2, y + dy * thick / 2, corner - thick / 2
        canvas.line(x, y + dy * cut, x + dx * cut, y, thick, edge, 0.8)
    for y in (box.y + 0.6 * unit, box.bottom - 0.72 * unit) if reach else ():
        canvas.rectangle(box.right if reach > 0 else box.x + reach, y, abs(reach), 0.12 * unit, edge, 0.9)


def draw_grid(canvas: Canvas, width: int, height: int) -> None:
    """Draw the grid behind the tiles, on a canvas in cells."""
    kind = canvas.decor.grid
    for x in range(1, width) if kind in ("lines", "columns") else ():
        canvas.rectangle(x, -height, 0.02, height, "white", 0.07)
    for y in range(1, height) if kind in ("lines", "dots") else ():
        if kind == "lines":
            canvas.rectangle(0, -y, width, 0.02, "white", 0.07)
        else:
            for x in range(1, width):
                canvas.rectangle(x - 0.04, -y - 0.04, 0.08, 0.08, "white", 0.22)
