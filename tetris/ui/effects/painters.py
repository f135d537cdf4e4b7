"""Short-lived decoration. Each effect is a function of its age, and none can touch a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sin

from tetris.components.layout import draw_cells
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.events import Cell, HardDropped, Tile
from tetris.engine.rng import Rng

Painter = Callable[[Canvas, float], None]
"""Draws an effect, in a level's cells, at a progress from 0 to 1."""


@dataclass
class _Running:
    paint: Painter
    seconds: float
    age: float = 0.0


class Effects:
    def __init__(self) -> None:
        self._running: list[_Running] = []

    def start(self, paint: Painter, seconds: float) -> None:
        self._running.append(_Running(paint, seconds))

    def update(self, seconds: float) -> None:
        for effect in self._running:
            effect.age += seconds
        self._running = [effect for effect in self._running if effect.age < effect.seconds]

    def draw(self, canvas: Canvas) -> None:
        for effect in () if canvas.reduced_motion else self._running:
            effect.paint(canvas, effect.age / effect.seconds)


def drop_trail(drop: HardDropped) -> Painter:
    tops = {x: max(y for column, y in drop.cells if column == x) for x, _ in drop.cells}

    def paint(canvas: Canvas, progress: float) -> None:
        length = drop.rows * (1 - 0.6 * progress)
        for x, y in tops.items():
            canvas.rectangle(
                x, -1 - y - length, 1, length, f"piece.{drop.letter}", 0.42 * (1 - progress), fade=1
            )

    return paint


def lock_flash(cells: Sequence[Cell]) -> Painter:
    return lambda canvas, progress: draw_cells(canvas, "glow", cells, 0.6 * (1 - progress))


def burst(tiles: Sequence[Tile], rng: Rng, per_tile: int = 3) -> Painter:
    """Chips that fly outwards from the middle of the tiles, and fall."""
    middle = sum(x for x, _, _ in tiles) / len(tiles)
    chips = [
        (
            x + 0.5,
            -0.5 - y,
            (x - middle) * 0.9 + rng.between(-2.5, 2.5),
            rng.between(-7, -1),
            rng.between(0.14, 0.34),
            f"piece.{letter}",
        )
        for x, y, letter in tiles
        for _ in range(per_tile)
    ]

    def paint(canvas: Canvas, progress: float) -> None:
        fall, alpha, shrink = 7 * progress * progress, 1 - progress * progress, 1 - 0.6 * progress
        for x, y, dx, dy, size, color in chips:
            canvas.rectangle(
                x + dx * progress, y + dy * progress + fall, size * shrink, size * shrink, color, alpha
            )

    return paint


def row_glow(rows: Sequence[int], width: int) -> Painter:
    def paint(canvas: Canvas, progress: float) -> None:
        for y in rows:
            canvas.rectangle(0, -1 - y + progress / 2, width, 1 - progress, "white", 0.4 * (1 - progress))

    return paint


def rising_light(width: int, height: int, color: str) -> Painter:
    """A band of light that climbs the well."""

    def paint(canvas: Canvas, progress: float) -> None:
        top = height * progress
        canvas.rectangle(0, -top, width, min(top, height / 3), color, 0.4 * (1 - progress**2), fade=-1)

    return paint


def confetti(rng: Rng) -> Painter:
    """Over the whole stage, and in its units."""
    scraps = [
        (
            rng.between(0, STAGE_WIDTH),
            rng.between(-260, -10),
            rng.between(700, 1100),
            rng.between(0, 7),
            f"piece.{letter}",
        )
        for letter in "IJLOSTZ" * 14
    ]

    def paint(canvas: Canvas, progress: float) -> None:
        for x, y, fall, phase, color in scraps:
            sway = sin(phase + progress * 9)
            canvas.rectangle(
                x + 24 * sway, y + fall * progress, 4 + 6 * abs(sway), 10, color, 1 - progress**4
            )

    return paint


def rising_number(tile: Cell, number: int) -> Painter:
    """Here y counts down, as in the maze."""
    return lambda canvas, progress: canvas.text(
        str(number), tile[0] + 0.5, tile[1] - progress, 0.8, "white", 1 - progress**3, align="center"
    )
