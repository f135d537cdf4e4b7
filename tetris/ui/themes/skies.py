"""The sky, and the lights in it."""

from dataclasses import dataclass, field
from math import cos, exp, pi, radians, sin, sqrt, tau

from tetris.engine.rng import Rng
from tetris.ui.themes.keys import number
from tetris.ui.themes.layer import Layer, noise
from tetris.ui.themes.mesh import (
    ASPECT,
    CLEAR,
    EDGE,
    FEATHER,
    Mesh,
    Motion,
    Paint,
    Point,
    along,
    light,
    mixed,
    solid,
)

_SKY_COLUMNS, _SKY_ROWS = 16, 12


@dataclass(frozen=True)
class Haze(Layer):
    """A haze is a broad light that is painted into the sky, and so adds nothing to draw."""

    stretch: float = number(1.0, 0.05, 50)
    tilt: float = number(0.0, -180, 180)
    strength: float = number(0.5, 0, 2)

    def build(self, mesh: Mesh, rng: Rng) -> None:
        pass

    def axes(self) -> tuple[Point, Point]:
        x, y = cos(radians(self.tilt)) * self.size, sin(radians(self.tilt)) * self.size
        return (x * self.stretch, y * self.stretch), (-y, x)

    def light_at(self, x: float, y: float) -> float:
        dx, dy = x - self.relative.x, y - self.y
        reach = sum(((dx * u + dy * v) / (u * u + v * v + 1e-9)) ** 2 for u, v in self.axes())
        return self.strength * exp(-2.5 * reach) if self.size else 0


@dataclass(frozen=True)
class Sky(Layer):
    """A sky is a gradient from the top of the picture down to `y`."""

    y: float = number(1.0, 0.05, 2)
    bands: int = number(0, 0, 24)
    hazes: tuple[Haze, ...] = field(default=(), repr=False)

    def build(self, mesh: Mesh, rng: Rng) -> None:
        if self.bands:
            for band in range(self.bands):
                paint = solid(along(self.colors, band / max(1, self.bands - 1)))
                top = self.y * band / self.bands
                height = self.y / self.bands if band + 1 < self.bands else max(0, 1 - top)
                mesh.box(-EDGE, top, (2 * EDGE, height), (paint, paint), Motion())
            return
        columns = _SKY_COLUMNS if self.hazes else 1
        xs = [ASPECT * (column / columns - 0.5) for column in range(columns + 1)]
        ys = [min(1, self.y) * row / _SKY_ROWS for row in range(_SKY_ROWS + 1)]
        if self.y < 1:
            ys.append(1.0)
        rows = [[mesh.corner(x, y, self._paint(x, y), Motion()) for x in xs] for y in ys]
        mesh.strip(*rows)

    def _paint(self, x: float, y: float) -> Paint:
        color = along(self.colors, y / self.y)
        for haze in self.hazes:
            strength = haze.light_at(x, y)
            color = [own + added * strength for own, added in zip(color, haze.colors[0], strict=True)]
        return solid(color)


@dataclass(frozen=True)
class Glow(Haze):
    """A glow is a soft light in front of the earlier layers."""

    def build(self, mesh: Mesh, rng: Rng) -> None:
        breathing = self.relative._replace(rate=0.5, phase=self.seed, twinkle=0.2)
        mesh.blob(*self.axes(), light(self.colors[0], self.strength), breathing)


@dataclass(frozen=True)
class Orb(Layer):
    """An orb is a sun, moon or planet with bands of colour, lit from the direction of the well."""

    shade: float = number(0.0, 0, 1)
    rings: int = number(0, 0, 6)
    tilt: float = number(0.0, -180, 180)

    def build(self, mesh: Mesh, rng: Rng) -> None:
        self._build_rings(mesh, pi)
        rows, columns = (22, 8) if self.shade else (16, 1)
        heights = [-cos(pi * row / rows) for row in range(rows + 1)]
        grid = [[(sqrt(1 - v * v) * (2 * n / columns - 1), v) for n in range(columns + 1)] for v in heights]
        mesh.strip(*[[self._corner(mesh, u, v) for u, v in row] for row in grid])
        rim = [row[0] for row in grid] + [row[-1] for row in grid[::-1]]
        beyond = 1 + FEATHER / (self.size or 1)
        outside = [mesh.corner(*self._turned(u * beyond, v * beyond), CLEAR, self.relative) for u, v in rim]
        mesh.strip([self._corner(mesh, u, v) for u, v in rim], outside)
        self._build_rings(mesh, 0)

    def _turned(self, u: float, v: float) -> Point:
        c, s = cos(radians(self.tilt)) * self.size, sin(radians(self.tilt)) * self.size
        return u * c - v * s, u * s + v * c

    def _corner(self, mesh: Mesh, u: float, v: float) -> bytes:
        facing = u * (0.8 if self.x < 0.5 else -0.8) - 0.35 * v + 0.5 * sqrt(max(0, 1 - u * u - v * v))
        night = self.shade * min(1, max(0, 0.85 - facing))
        color = mixed(along(self.colors, (v + 1) / 2), (4, 4, 14), night)
        return mesh.corner(*self._turned(u, v), solid(color), self.relative)

    def _build_rings(self, mesh: Mesh, start: float) -> None:
        """Build half of each ring: the far half if `start` is pi, and the near half if it is 0."""
        angles = [start + pi * step / 20 for step in range(21)]
        for ring in range(self.rings):
            paint, inner = solid(self.colors[ring % len(self.colors)], 0.8 - 0.14 * ring), 1.3 + 0.2 * ring
            edges = []
            for offset, shown in ((0, CLEAR), (0.05, paint), (0.14, paint), (0.2, CLEAR)):
                r = inner + offset
                points = [self._turned(r * cos(a), 0.24 * r * sin(a)) for a in angles]
                edges.append([mesh.corner(x, y, shown, self.relative) for x, y in points])
            mesh.strip(*edges)


@dataclass(frozen=True)
class Curtain(Layer):
    """A curtain is an aurora, coloured upwards from its lower edge at `y`."""

    tilt: float = number(0.0, -45, 45)
    strength: float = number(0.6, 0, 2)

    def build(self, mesh: Mesh, rng: Rng) -> None:
        rows: list[list[bytes]] = [[], [], [], []]
        for fold in range(73):
            share = fold / 72
            x = EDGE * (2 * share - 1)
            hem = self.y + x * sin(radians(self.tilt)) + 0.06 * sin(4.2 * x + self.seed) + 0.02 * sin(11 * x)
            bright = self.strength * (0.25 + 0.75 * noise(share * 7, self.seed)) * rng.between(0.72, 1)
            height = self.size * rng.between(0.75, 1)
            motion = Motion(0, 0, 0, 0, 0.012, 0.016, 0.45, 6 * x + self.seed, 0.45, self.depth)
            stops = ((-0.07, 0), (0, 1), (0.35, 0.42), (1, 0))
            for row, (up, lit) in zip(rows, stops, strict=True):
                paint = light(along(self.colors, up * 2), bright * lit)
                row.append(mesh.corner(x * (1 - 0.16 * up * self.size), hem - up * height, paint, motion))
        mesh.strip(*rows)


@dataclass(frozen=True)
class Rays(Layer):
    """Rays are shafts of light from one point, which go straight down at a tilt of 0."""

    count: int = number(5, 1, 16)
    tilt: float = number(0.0, -180, 180)
    spread: float = number(40.0, 0, 360)
    sway: float = number(0.03, 0, 0.1)
    strength: float = number(0.2, 0, 2)

    def build(self, mesh: Mesh, rng: Rng) -> None:
        for ray in range(self.count):
            angle = radians(self.tilt + self.spread * ((ray + rng.between(0.2, 0.8)) / self.count - 0.5))
            width, length = rng.between(0.035, 0.08), self.size * rng.between(0.8, 1)
            fixed = self.relative._replace(rate=rng.between(0.2, 0.45), phase=rng.between(0, tau))
            fixed = fixed._replace(twinkle=0.5)
            lit = light(self.random_color(rng), self.strength)
            source = mesh.corner(0, 0, lit, fixed)
            left, middle, right, tip = [
                mesh.corner(
                    r * sin(a), r * cos(a), paint, fixed._replace(sway_x=self.sway * r / (length or 1))
                )
                for a, r, paint in (
                    (angle - width, length * 0.6, CLEAR),
                    (angle, length * 0.55, light(self.colors[0], self.strength * 0.7)),
                    (angle + width, length * 0.6, CLEAR),
                    (angle, length, CLEAR),
                )
            ]
            mesh.triangle(source, left, middle, source, middle, right, left, tip, middle, middle, tip, right)
