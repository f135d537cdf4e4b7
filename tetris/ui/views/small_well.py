"""A small picture of a rival's or another player's well."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks


def small_well_box(level: Level, room: Box) -> Box:
    """Return the largest box for the well that fits in `room`, centred on its bottom edge."""
    field = level.rules.field
    cell = max(1, int(min(room.width / field.width, room.height / field.well_height)))
    width, height = field.width * cell, field.well_height * cell
    return Box(room.center[0] - width / 2, room.bottom - height, width, height)


def draw_small_well(canvas: Canvas, level: Level, room: Box, color: str, alpha: float = 1) -> None:
    field, box = level.rules.field, small_well_box(level, room)
    cells = canvas.child(box.x, box.bottom, box.width / field.width)
    width, height, rim = field.width, field.well_height, 2 * field.width / box.width
    cells.rectangle(0, -height, width, height, "panel")
    for wall in (-rim, width):
        cells.rectangle(wall, -height, rim, height + rim, color, alpha)
    cells.rectangle(0, 0, width, rim, color, alpha)
    faded = cells.child(0, 0, alpha=alpha)
    for x, y, letter in level.board.tiles():
        if y < height:
            faded.sprite(f"tile.{letter}", x, -1 - y)
    for x, y in level.piece.cells if level.piece.active else ():
        if y < height:
            faded.sprite(f"tile.{level.piece.shape.letter}", x, -1 - y)
    if (attacks := level.find(Attacks)) and attacks.incoming and not level.over:
        rows = min(attacks.incoming, height)
        cells.rectangle(-3 * rim, -rows, 2 * rim, rows, "danger")
