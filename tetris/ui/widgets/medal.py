"""Medals, and the progress towards the next one."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.profile.progress.medals import MEDAL_TITLES, MedalStanding
from tetris.ui.widgets.basics import meter


def medal_color(medal: int) -> str:
    return f"medal.{medal}" if medal else "dim"


def draw_medal(canvas: Canvas, medal: int, x: float, y: float, radius: float) -> None:
    """Draw a medal centred on (x, y). Medal 0 is drawn as an outline."""
    canvas.picture(f"medals/{medal}", Box(x, y).inset(-radius))


def draw_standing(canvas: Canvas, standing: MedalStanding, box: Box, title: str = "") -> None:
    """Draw the medal on the left, and two lines of text and a progress bar beside it."""
    radius, (_, y) = box.height / 2, box.center
    left = box.x + 2 * radius + 8
    width, step = box.right - left, box.height / 3
    draw_medal(canvas, standing.medal, box.x + radius, y, radius)
    size, color = 24 if box.height > 76 else 17, medal_color(standing.medal) if standing.medal else "text"
    canvas.text(
        title or (MEDAL_TITLES[standing.medal] if standing.medal else tr("No medal yet")),
        left,
        y - step,
        size,
        color,
        room=width,
    )
    canvas.text(standing.aim, left, y + step * 0.2, 18, face="body", room=width)
    color = medal_color(min(standing.medal + 1, len(MEDAL_TITLES) - 1))
    meter(canvas, Box(left, y + step * 1.1, width, 5), standing.share, color)
