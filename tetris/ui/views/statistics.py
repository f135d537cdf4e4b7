"""What a console player watches: piece counts, tetris rate, drought and auto-shift charge."""

from tetris.components.console_controls import FULL_CHARGE, ConsoleControls
from tetris.components.layout import draw_shape
from tetris.components.level import Level
from tetris.engine.canvas import Canvas
from tetris.ui.widgets.basics import SMALL, Box, meter, panel

_LONG_DROUGHT = 13


def tetris_rate(level: Level) -> str:
    """The share of all lines that went four at a time."""
    return f"{4 * level.tally.clears.get('Tetris', 0) / max(1, level.tally.lines):.0%}"


def draw_statistics(canvas: Canvas, level: Level, box: Box) -> None:
    panel(canvas, box)
    middle = box.center[0]
    for index, shape in enumerate(level.rules.shapes):
        y = box.y + 30 + index * 39
        draw_shape(canvas, shape, box.x + 46, y, 14)
        canvas.text(str(level.generator.dealt[shape.name]), box.right - 18, y, 18, align="right")

    drought = level.generator.drought
    for y, label, value, color in (
        (box.y + 308, "Tetris rate", tetris_rate(level), "text"),
        (box.y + 366, "Since last I", str(drought), "danger" if drought >= _LONG_DROUGHT else "text"),
    ):
        canvas.text(label, middle, y, SMALL, "dim", align="center")
        canvas.text(value, middle, y + 24, 20, color, align="center")
    if isinstance(level.controls, ConsoleControls):
        charge = level.controls.counter
        canvas.text("Shift", middle, box.y + 424, SMALL, "dim", align="center")
        bar = Box(box.x + 18, box.y + 440, box.width - 36, 8)
        meter(canvas, bar, charge / FULL_CHARGE, "good" if charge >= 10 else "gold")
