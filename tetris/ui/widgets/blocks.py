"""The look of the menus: plates, banners and bands that are built like the game's own blocks."""

from math import ceil, sin

from tetris.engine.box import Box
from tetris.engine.canvas import Align, Canvas

_BANNER_END = ((0, 0), (1, 0), (0, 1), (0, 2), (1, 2), (2, 2))
"""These cells, as column and row, give the right end of a banner the ragged edge of a stack."""
_BAND_CELL = 44
_SKYLINE = (1, 1, 0, 0, 0, 1, 2, 1, 0, 0, 1, 0, 0)
"""The columns along the edge of a band stand out by this many half cells."""


def lettering(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    room: float,
    color: str = "white",
    align: Align = "center",
) -> None:
    """Draw outlined text, which can be read on any colour."""
    canvas.text(text, x, y, size, color, align=align, face="headline", room=room)


def block(canvas: Canvas, box: Box, color: str, radius: float = 10) -> Box:
    """Draw a plate with a dark edge, a lit top and a shaded lip. Return its face, above the lip."""
    inside = box.inset(3)
    face = inside._replace(height=inside.height - min(8, box.height * 0.1))
    canvas.rectangle(*box, "panel", radius=radius + 3)
    canvas.rectangle(*inside.split_bottom(min(inside.height, 3 * radius))[1], color, 0.55, radius=radius)
    canvas.rectangle(*face, color, radius=radius)
    canvas.rectangle(*face._replace(height=min(face.height, 60)), "white", 0.3, radius=radius, fade=-1)
    return face


def focus_rim(canvas: Canvas, box: Box, radius: float = 13) -> None:
    """Draw the white rim that marks the focus around a block."""
    canvas.rectangle(*box.inset(-7), "panel", radius=radius + 7, outline=4)
    canvas.rectangle(*box.inset(-4.5), "white", radius=radius + 4.5, outline=6)


def corner_cells(canvas: Canvas, face: Box, cell: float, alpha: float = 0.28) -> None:
    """Emboss an S piece on the bottom right corner of a plate."""
    for column, row in ((1, 2), (2, 2), (2, 1), (3, 1)):
        spot = Box(face.right - 4 - column * cell, face.bottom - 3 - row * cell, cell - 2, cell - 2)
        canvas.rectangle(*spot, "white", alpha, radius=2)


def ornament(canvas: Canvas, letter: str, x: float, y: float, side: float, age: float = 0) -> None:
    """Draw a tilted T, S or L piece, which floats about (x, y)."""
    y += 4 * sin(age * 1.8 + x) if canvas.decor.effects else 0
    canvas.picture(f"ornaments/{letter}", Box(x - side / 2, y - side / 2, side, side), tint=f"piece.{letter}")


def small_title(canvas: Canvas, title: str, box: Box, color: str) -> float:
    """Draw a title on a banner that fits it, and return where that ends."""
    width = min(box.width, canvas.text_width(title, 26, "headline"))
    end = banner(canvas, box._replace(width=width + 20), color)
    lettering(canvas, title, box.x, box.center[1] - 1, 26, box.width, align="left")
    return end


def banner(canvas: Canvas, box: Box, color: str) -> float:
    """Draw a banner from the window's left edge to the end of the box, and return where its cells end."""
    left, cell = canvas.edges[0] - 8, round(box.height / 3)
    bar = Box(left, round(box.y), round(box.right) - left, 3 * cell)
    cells = [Box(bar.right + column * cell, bar.y + row * cell, cell, cell) for column, row in _BANNER_END]
    for role, grown, drop in (("panel", 7, 1.5), ("white", 4, 0)):
        for part in (bar, *cells):
            canvas.rectangle(*part.inset(-grown).moved(0, drop), role, radius=grown)
    for part in cells:
        canvas.rectangle(*part.inset(-0.5), color)
        canvas.rectangle(*part.inset(3), "white", 0.38, radius=3)
    canvas.rectangle(*bar.inset(0, -0.5), color)
    canvas.rectangle(*bar, "white", 0.3, fade=-1)
    return bar.right + 3 * cell


def band(canvas: Canvas, box: Box, color: str) -> None:
    """Draw a chequered wall of colour, whose top and bottom are uneven like a stack."""
    cell, rows = _BAND_CELL, max(1, round(box.height / _BAND_CELL))
    lefts = [box.x + index * cell for index in range(ceil(box.width / cell))]
    columns = [box._replace(x=x, width=min(cell, box.right - x)) for x in lefts]
    teeth = []
    for index, (x, _, width, _) in enumerate(columns):
        up, down = (cell / 2 * _SKYLINE[(index + shift) % len(_SKYLINE)] for shift in (0, 6))
        teeth += [Box(x, box.y - up, width + 0.5, up + 1)] if up else []
        teeth += [Box(x, box.bottom - 1, width + 0.5, down + 1)] if down else []
    for y in (box.y - 5, box.bottom - 1):
        canvas.rectangle(box.x, y, box.width, 6, "white")
    for tooth in teeth:
        canvas.rectangle(*tooth.inset(-5), "white")
    for part in (*teeth, box):
        canvas.rectangle(*part, color)
    for index, column in enumerate(columns):
        for square in column.grid(rows, 1)[index % 2 :: 2]:
            canvas.rectangle(*square, "white", 0.1)


def across_window(canvas: Canvas, box: Box) -> Box:
    left, right = canvas.edges
    return box._replace(x=left, width=right - left)
