"""The particles that fly from cleared tiles. The theme chooses their kind."""

from collections.abc import Sequence
from math import cos, sin, tau

from tetris.engine.canvas import Canvas
from tetris.engine.events import Tile
from tetris.engine.rng import Rng
from tetris.ui.effects.painters import Painter

_MAX_PARTICLES = 130


def _draw_particle(
    canvas: Canvas, x: float, y: float, size: float, speed: float, age: float, color: str, alpha: float
) -> None:
    """Draw one particle of the theme's kind. `speed` is sideways, and `age` runs from 0 to 1."""
    match canvas.decor.particles:
        case "chips":
            side = size * (1.3 - 0.7 * age)
            canvas.rectangle(x, y + 8 * age * age, side, side, color, alpha)
        case "petals":
            turn, y = speed * (3 + 1.6 * age), y + 3 * age * age
            dx, dy = size * 0.25 * cos(turn), size * 0.25 * sin(turn)
            canvas.glow(x - size * 1.6, y - size * 1.6, size * 3.2, size * 3.2, color, 0.8 * alpha)
            canvas.line(x - dx, y - dy, x + dx, y + dy, size * 0.45, "white", 0.9 * alpha)
        case "snow":
            x, y = x + 0.3 * sin(speed * 9 + age * tau), y + 2.5 * age * age
            canvas.glow(x - size * 1.5, y - size * 1.5, size * 3, size * 3, color, alpha)
            canvas.rectangle(x - size / 4, y - size / 4, size / 2, size / 2, "white", alpha, radius=size)
        case "bubbles":
            x, side = x + 0.2 * sin(speed * 9 + age * 12), size * (1.2 + age)
            canvas.rectangle(x, y - 5 * age * age, side, side, color, alpha, radius=side, outline=0.06)
        case "sparks":
            y, tail = y + 9 * age * age, (1 - age) ** 2 * 0.16
            color = color if age > 0.2 else "white"
            canvas.line(x, y, x - speed * tail, y - age * 0.9 + tail * 2, size * 0.4, color, alpha)
        case "stars":
            arm = size * size * (5.5 - 4 * age)
            canvas.glow(x - arm, y - 0.07, 2 * arm, 0.14, color, alpha * 1.2)
            canvas.glow(x - 0.07, y - arm, 0.14, 2 * arm, color, alpha * 1.2)


def burst(tiles: Sequence[Tile], rng: Rng, per_tile: int = 3, force: float = 1) -> Painter:
    """Throw particles outwards from the middle of the tiles. They slow down as they fly."""
    middle = sum(x for x, _, _ in tiles) / len(tiles)
    particles = [
        (
            x + 0.5,
            -0.5 - y,
            force * ((x - middle) * rng.between(0.2, 1.3) + rng.between(-2, 2)),
            force * rng.between(-4.5, 0.6),
            rng.between(0.14, 0.34),
            f"piece.{'8' if letter == 'X' else letter}",
        )
        for x, y, letter in rng.shuffled(list(tiles) * per_tile)[:_MAX_PARTICLES]
    ]

    def paint(canvas: Canvas, age: float) -> None:
        flown, alpha = 1 - (1 - age) ** 2.5, 1 - age**3
        for x, y, dx, dy, size, color in particles[: round(len(particles) * canvas.decor.effects)]:
            _draw_particle(canvas, x + dx * flown, y + dy * flown, size, dx, age, color, alpha)

    return paint
