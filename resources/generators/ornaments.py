"""The ornaments of the menus, on a square of 200 units. They are grey, and the game tints them."""

from svg import INK, WHITE, box, cells_of, clipped, path, placed, star

_PIECES = {
    "T": ("XXX/.X.", 16),
    "S": (".XX/XX.", -18),
    "L": ("..X/XXX", 24),
}


def _piece(matrix: str, turn: float) -> str:
    cells = [(x - matrix.index("/") / 2, y - 1) for x, y, _ in cells_of(matrix)]
    rim = [box(x - 0.1, y - 0.1, 1.2, 1.2, INK, rx=0.22) for x, y in cells]
    tiles = [
        box(x + 0.04, y + 0.04, 0.92, 0.92, "#a0a0a8", rx=0.12)
        + box(x + 0.04, y + 0.04, 0.92, 0.76, WHITE, rx=0.12)
        + box(x + 0.26, y + 0.22, 0.48, 0.42, "#dcdce0", rx=0.08)
        for x, y in cells
    ]
    return placed(100, 100, *rim, *tiles, scale=52, turn=turn)


def _burst() -> str:
    outline = star(100, 100, 98, 78, 14)
    wedges = [placed(100, 100, path("M0,0 L-13,-110 H13Z"), turn=360 * n / 14) for n in range(14)]
    return path(outline, "#e2e2e2") + clipped(outline, *wedges)


ORNAMENTS = {letter: _piece(*piece) for letter, piece in _PIECES.items()} | {"burst": _burst()}
