"""Pictograms on coloured badges, which stand for modes, lessons and doors."""

from zlib import crc32

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.game.modes.catalog import BUILT_IN_NAMES
from tetris.game.modes.imported import ImportedMode
from tetris.game.modes.mode import Mode


def _draw_plate(canvas: Canvas, box: Box, color: str) -> None:
    canvas.rectangle(*box.inset(-box.width * 0.04), "panel", radius=box.width * 0.26)
    canvas.rectangle(*box, color, radius=box.width * 0.22)
    canvas.rectangle(*box, "panel", 0.16, radius=box.width * 0.22)
    canvas.rectangle(*box, "panel", 0.45, radius=box.width * 0.22, fade=1)


def draw_badge(canvas: Canvas, icon: str, box: Box, color: str) -> None:
    _draw_plate(canvas, box, color)
    canvas.picture(f"icons/{icon}", box.inset(box.width * 0.15))


def draw_pattern_badge(canvas: Canvas, name: str, box: Box, color: str) -> None:
    """Draw a symmetrical pattern of cells that follows from the name, for something that has no pictogram."""
    _draw_plate(canvas, box, color)
    bits = crc32(name.encode(errors="replace"))
    for index, cell in enumerate(box.inset(box.width * 0.16).grid(25, 5, box.width * 0.02)):
        row, column = divmod(index, 5)
        if bits >> (3 * row + abs(column - 2)) & 1:
            canvas.rectangle(*cell, "white", radius=cell.width * 0.2)


def draw_mode_badge(canvas: Canvas, mode: Mode, box: Box) -> None:
    draw = draw_badge if mode.name in BUILT_IN_NAMES else draw_pattern_badge
    draw(canvas, mode.like if isinstance(mode, ImportedMode) else mode.name, box, f"piece.{mode.emblem}")
