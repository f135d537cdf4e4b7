"""Short visual effects. Each is drawn from its age alone, and none can change a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import cos, pi, sin, tau

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell, HardDropped
from tetris.engine.rng import Rng
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import Figure
from tetris.game.layout import draw_cells
from tetris.ui.widgets.basics import ease_out, shadowed, size_to_fit

Point = tuple[float, float]
Painter = Callable[[Canvas, float], None]
"""A painter draws an effect at a progress from 0 to 1. Most painters draw in a level's cells."""


@dataclass
class _ActiveEffect:
    """An active effect is a painter with its duration and its age."""

    paint: Painter
    seconds: float
    age: float = 0.0


class Effects:
    """This plays any number of effects, and drops each one when its time is up."""

    def __init__(self) -> None:
        self._running: list[_ActiveEffect] = []

    def start(self, paint: Painter, seconds: float) -> None:
        self._running.append(_ActiveEffect(paint, seconds))

    def update(self, seconds: float) -> None:
        for effect in self._running:
            effect.age += seconds
        self._running = [effect for effect in self._running if effect.age < effect.seconds]

    def __bool__(self) -> bool:
        return bool(self._running)

    def draw(self, canvas: Canvas) -> None:
        if self._running and (strength := canvas.decor.effects):
            canvas = canvas.child(0, 0, alpha=0.4 + 0.6 * strength)
            for effect in self._running:
                effect.paint(canvas, effect.age / effect.seconds)


def drop_trail(drop: HardDropped) -> Painter:
    tops = {x: max(y for column, y in drop.cells if column == x) for x, _ in drop.cells}

    def paint(canvas: Canvas, progress: float) -> None:
        length, alpha = drop.rows * (1 - 0.6 * progress), 0.42 * (1 - progress)
        for x, y in tops.items():
            canvas.rectangle(x, -1 - y - length, 1, length, f"piece.{drop.letter}", alpha, fade=1)

    return paint


def lock_flash(cells: Sequence[Cell]) -> Painter:
    return lambda canvas, progress: draw_cells(canvas, "glow", cells, 0.6 * (1 - progress))


def row_beam(rows: Sequence[int], width: int, color: str, reach: float) -> Painter:
    """Light up the cleared rows with a beam that shoots out through both walls."""
    bands = [[y for _, y in run] for _, run in groupby(enumerate(sorted(rows)), lambda row: row[1] - row[0])]

    def paint(canvas: Canvas, progress: float) -> None:
        out, alpha = 1.5 + reach * ease_out(progress), (1 - progress) ** 2
        for band in bands:
            middle, height = -band[0] - len(band) / 2, (len(band) + 1.5) * (1 - 0.7 * progress)
            canvas.glow(-out, middle - height / 2, width + 2 * out, height, color, 1.3 * alpha)
            canvas.glow(-1.4 * out, middle - 0.2, width + 2.8 * out, 0.4, "white", 1.5 * alpha)

    return paint


def shock_wave(x: float, y: float, reach: float, color: str) -> Painter:
    def paint(canvas: Canvas, progress: float) -> None:
        radius = 1 + reach * ease_out(progress)
        ring = min(radius, 0.5 + 1.3 * (1 - progress))
        canvas.glow(x - radius, y - radius, 2 * radius, 2 * radius, color, (1 - progress) ** 1.5, ring=ring)

    return paint


def sunburst(x: float, y: float, reach: float, color: str) -> Painter:
    def paint(canvas: Canvas, progress: float) -> None:
        out, alpha = reach * ease_out(progress * 1.6), 1 - progress**2
        canvas.glow(x - out * 0.7, y - out * 0.7, out * 1.4, out * 1.4, color, 0.7 * alpha)
        for ray in range(24):
            angle, far = ray * tau / 24 + progress * 0.5, out * (1 if ray % 2 else 0.72)
            near, across, down = far * (0.3 + 0.65 * progress), cos(angle), sin(angle)
            canvas.line(
                x + across * near, y + down * near, x + across * far, y + down * far, 0.12, color, alpha
            )

    return paint


def rising_light(width: int, height: int, color: str) -> Painter:
    """Send a band of light up the well."""

    def paint(canvas: Canvas, progress: float) -> None:
        top = height * progress
        canvas.rectangle(0, -top, width, min(top, height / 3), color, 0.4 * (1 - progress**2), fade=-1)

    return paint


def comet(start: Point, end: Point, arc: float, size: float, color: str, tail: int) -> Painter:
    """Show an attack in flight. Its path rises by `arc` in the middle, and `tail` lights follow it."""

    def paint(canvas: Canvas, progress: float) -> None:
        for behind in range(tail, -1, -1):
            along, side = max(0.0, progress - 0.02 * behind) ** 1.5, size * (1 - 0.08 * behind)
            x = start[0] + (end[0] - start[0]) * along
            y = start[1] + (end[1] - start[1]) * along - arc * sin(pi * along)
            light = color if behind else "white"
            canvas.glow(x - side / 2, y - side / 2, side, side, light, 1.6 - 0.14 * behind)

    return paint


def confetti(rng: Rng) -> Painter:
    """Drop confetti over the whole stage. This painter draws in stage units."""
    ranges = (0, STAGE_WIDTH), (-260, -10), (700, 1100), (0, 7)
    scraps = [(letter, [rng.between(*ends) for ends in ranges]) for letter in "IJLOSTZ" * 14]

    def paint(canvas: Canvas, progress: float) -> None:
        alpha = 1 - progress**4
        for letter, (x, y, fall, phase) in scraps:
            sway, color = sin(phase + progress * 9), f"piece.{letter}"
            canvas.rectangle(x + 24 * sway, y + fall * progress, 4 + 6 * abs(sway), 10, color, alpha)

    return paint


def rising_points(x: float, y: float, points: int, size: float, color: str) -> Painter:
    text = Figure(f"+{points:,}")

    def paint(canvas: Canvas, progress: float) -> None:
        alpha = min(1.0, 3.5 * (1 - progress))
        shadowed(canvas, text, x, y - 2.2 * size * ease_out(progress), size, color, alpha)

    return paint


def rising_title(width: float, y: float, text: str, size: float, color: str) -> Painter:
    """Float a title upwards, centred in a well of this width."""

    def paint(canvas: Canvas, progress: float) -> None:
        alpha, middle = min(1.0, 12 * progress, 3 * (1 - progress)), y - 1.4 * size * ease_out(progress)
        fitted = size_to_fit(canvas, text, width - 1.4, size)
        canvas.glow(0, middle - fitted, width, 2 * fitted, color, 0.55 * alpha)
        shadowed(canvas, text, width / 2, middle + 0.06 * fitted, fitted, color, alpha)
        canvas.text(text, width / 2, middle, fitted, "white", alpha, align="center")

    return paint


def sinking_light(width: int, start: float, end: float, color: str) -> Painter:
    """Carry a band of light down from one height to another."""

    def paint(canvas: Canvas, progress: float) -> None:
        height = start + (end - start) * ease_out(progress * 1.5)
        canvas.rectangle(0, -start - 1, width, start + 1 - height, color, 0.55 * (1 - progress), fade=1)

    return paint


def light_pillar(width: int, rows: int, height: int, color: str) -> Painter:
    """Lift a block of rows out through the top of the well, as light."""

    def paint(canvas: Canvas, progress: float) -> None:
        bottom, top = height * progress**2, rows + (1.3 * height - rows) * ease_out(progress)
        canvas.rectangle(0, -top, width, top - bottom, color, 0.75 * (1 - progress) ** 2, fade=0.9)
        canvas.glow(-3, -top, width + 6, top - bottom, color, 1 - progress)

    return paint


def fireworks(rng: Rng, x: float, y: float, reach: float, count: int) -> Painter:
    """Set off fireworks one after another on both sides of (x, y), where they do not hide the well."""
    shells = [
        (
            0.6 * index / count,
            x + (-1) ** index * reach * rng.between(0.7, 1.05),
            y + reach * rng.between(-0.4, 0.4),
            f"piece.{'OIATSL'[index % 6]}",
        )
        for index in range(count)
    ]

    def paint(canvas: Canvas, progress: float) -> None:
        for start, middle_x, middle_y, color in shells:
            if not 0 < (age := (progress - start) / 0.4) < 1:
                continue
            out, fall, alpha = 0.24 * reach * ease_out(age), 0.05 * reach * age**2, 1 - age**3
            for spark in range(22):
                far = out * (1 if spark % 2 else 0.65)
                across, down, tail = (
                    far * cos(spark * tau / 22),
                    far * sin(spark * tau / 22),
                    0.5 + 0.45 * age,
                )
                tip_x, tip_y = middle_x + across, middle_y + down + fall
                canvas.line(
                    middle_x + across * tail, middle_y + down * tail, tip_x, tip_y, 0.13, color, alpha
                )
                canvas.glow(tip_x - 0.4, tip_y - 0.4, 0.8, 0.8, "white", alpha)

    return paint
