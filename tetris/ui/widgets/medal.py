"""Medals, and the progress towards the next one."""

from tetris.engine.canvas import Canvas
from tetris.profile.progress.medals import MEDAL_TITLES, MedalStanding
from tetris.ui.widgets.basics import Box, meter

# Each medal has its own number of studs, so that it can be recognized without its colour.
_STUDS = (
    (),
    ((0, 0),),
    ((-0.19, -0.19), (0.19, 0.19)),
    ((0, -0.24), (-0.26, 0.2), (0.26, 0.2)),
    ((-0.24, -0.24), (0.24, -0.24), (-0.24, 0.24), (0.24, 0.24)),
)


def medal_color(medal: int) -> str:
    return f"medal.{medal}" if medal else "dim"


def draw_medal(canvas: Canvas, medal: int, x: float, y: float, radius: float) -> None:
    """Draw a medal centred on (x, y). Medal 0 is drawn as an empty slot."""
    disc = Box(x, y, 0, 0).inset(-radius)
    if not medal:
        draw_medal(canvas.child(0, 0, alpha=0.16), 1, x, y, radius)
        canvas.rectangle(*disc, "dim", 0.45, radius=radius, outline=1.5)
        return
    canvas.rectangle(*disc, medal_color(medal), radius=radius)
    canvas.rectangle(*disc, "white", 0.4, radius=radius, fade=-1)
    canvas.rectangle(*disc.inset(radius * 0.14), "panel", 0.35, radius=radius, outline=radius * 0.08)
    for dx, dy in _STUDS[medal]:
        stud = Box(x + dx * radius, y + dy * radius, 0, 0).inset(-radius * 0.19)
        canvas.rectangle(*stud, "panel", 0.8, radius=radius * 0.05)


def draw_standing(canvas: Canvas, standing: MedalStanding, box: Box, title: str = "") -> None:
    """Draw the medal on the left, and two lines of text and a progress bar beside it."""
    radius, (_, y) = box.height / 2, box.center
    left = box.x + 2 * radius + 16
    width, step = box.right - left, box.height / 3
    draw_medal(canvas, standing.medal, box.x + radius, y, radius)
    size, color = 24 if box.height > 70 else 16, medal_color(standing.medal) if standing.medal else "text"
    canvas.text(title or MEDAL_TITLES[standing.medal], left, y - step, size, color, room=width)
    canvas.text(standing.aim, left, y + step * 0.2, 16, face="body", room=width)
    color = medal_color(min(standing.medal + 1, len(MEDAL_TITLES) - 1))
    meter(canvas, Box(left, y + step * 1.1, width, 5), standing.share, color)
