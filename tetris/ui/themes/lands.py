"""The layers that stand on the ground. Each reaches from its outline at `y` down to `bottom`."""

from dataclasses import dataclass
from itertools import pairwise
from math import sin, tau

from tetris.engine.rng import Rng
from tetris.ui.themes.keys import number, word
from tetris.ui.themes.layer import Layer, noise
from tetris.ui.themes.mesh import CLEAR, EDGE, FEATHER, Mesh, Point, Rgb, along, light, mixed, solid

_STEP = 1 / 45
_WINDOW = 1 / 240


@dataclass(frozen=True)
class Ridge(Layer):
    """A ridge is mountains, hills or, at size 0, water, coloured from the peaks down."""

    bottom: float = number(1.0, 0, 2)
    peaks: float = number(5.0, 0.5, 40)
    shape: str = word("rough", "smooth", "stepped", "faceted", "globe")
    trees: int = number(0, 0, 150)

    def outline(self, x: float) -> float:
        if self.shape == "globe":
            return self.y + self.size * (x - self.relative.x) ** 2
        at = (x + 2) * self.peaks / 2
        if self.shape == "smooth":
            height = 0.5 + 0.3 * sin(at * 2 + self.seed) + 0.2 * sin(at * 3.7 + 2 * self.seed)
        else:
            height = sum(
                noise(at * 2.3**octave, self.seed + octave) * 0.58 / 2.3**octave for octave in range(4)
            )
        if self.shape == "faceted":  # Peaks alternate with dips.
            height = 0.5 * height + 0.55 * abs(at % 2 - 1) * (0.5 + 0.5 * noise(at / 2, self.seed))
        # The well covers the middle of the picture, so the peaks are higher at the sides.
        valley = 0.6 + 0.4 * min(1, abs(x) * 1.6)
        return self.y - self.size * height * valley

    def _color(self, y: float) -> list[float]:
        top = self.y - (0 if self.shape == "globe" else self.size * 0.8)
        return along(self.colors, (y - top) / max(0.01, self.bottom - top))

    def build(self, mesh: Mesh, rng: Rng) -> None:
        if self.shape == "stepped":
            self._build_steps(mesh)
            return
        count = 1 if not self.size else 96 if self.shape in ("rough", "faceted") else 40
        points = [(x, self.outline(x)) for x in (EDGE * (2 * n / count - 1) for n in range(count + 1))]
        crest = [mesh.corner(x, y, solid(self._color(y)), self.absolute) for x, y in points]
        foot = solid(self.colors[-1])
        mesh.strip([mesh.corner(x, y - FEATHER, CLEAR, self.absolute) for x, y in points], crest)
        mesh.strip(crest, [mesh.corner(x, max(y, self.bottom), foot, self.absolute) for x, y in points])
        if self.shape == "faceted":
            self._build_shadows(mesh, points, rng)
        for _ in range(self.trees):
            self._build_pine(mesh, rng)

    def _build_shadows(self, mesh: Mesh, points: list[Point], rng: Rng) -> None:
        """Shade each slope that falls to the right, down to a gully."""
        shade, slope = solid(self.colors[-1], 0.62), points[:1]
        for before, point in pairwise([*points, (EDGE, -1.0)]):
            if point[1] > before[1]:
                slope.append(point)
                continue
            if len(slope) > 2:
                (x, y), (end_x, end_y) = slope[0], slope[-1]
                drop = min(self.bottom - y, 2.4 * (end_y - y) + 0.03)
                gully = [
                    (end_x + drop * 0.2, y + drop),
                    (x + drop * rng.between(-0.12, 0.1), y + drop * 0.45),
                ]
                gully = [(x, max(y, self.outline(x) + 0.02)) for x, y in gully]
                mesh.polygon([gully[1], *slope, gully[0]], shade, self.absolute)
            slope = [point]

    def _build_pine(self, mesh: Mesh, rng: Rng) -> None:
        x = rng.between(0.3, EDGE) * (1 if rng.below(2) else -1)
        height, ground = rng.between(0.5, 1) * (0.025 + 0.15 * self.depth**2), self.outline(x) + 0.006
        paint = solid(self._color(ground))
        for tier in range(4):
            top, half = ground - height * (1 - 0.2 * tier), height * (0.09 + 0.045 * tier)
            base = top + height * 0.42
            mesh.polygon([(x, top), (x - half, base), (x + half, base)], paint, self.absolute)

    def _build_steps(self, mesh: Mesh) -> None:
        lip, body = solid(self.colors[0]), solid(self.colors[-1])
        for column in range(int(2 * EDGE / _STEP) + 1):
            x = column * _STEP - EDGE
            y = round(self.outline(x) / _STEP * 2) * _STEP / 2
            mesh.box(x, y, (_STEP, _STEP / 2), (lip, lip), self.absolute)
            mesh.box(x, y + _STEP / 2, (_STEP, max(0, self.bottom - y)), (body, body), self.absolute)


@dataclass(frozen=True)
class Skyline(Layer):
    """A skyline is a row of towers, coloured from the roofs down."""

    bottom: float = number(1.0, 0, 2)
    width: float = number(0.06, 0.02, 0.5)
    lit: float = number(0.25, 0, 1)
    windows: tuple[Rgb, ...] = ((255, 214, 140),)

    def build(self, mesh: Mesh, rng: Rng) -> None:
        x, roof, street = -EDGE, self.colors[0], solid(self.colors[-1])
        while x < EDGE:
            width = self.width * rng.between(0.6, 1.3)
            top = self.y - self.size * rng.between(0.25, 1) ** 1.5 * (0.5 + 0.5 * min(1, abs(x) * 1.6))
            wall = solid(mixed(roof, self.colors[-1], rng.between(0, 0.3)))
            mesh.box(x, top, (width, max(0, self.bottom - top)), (wall, street), self.absolute)
            if rng.below(2):
                mesh.box(x + width / 4, top - width / 5, (width / 2, width / 5), (wall, wall), self.absolute)
            if not rng.below(4):
                mesh.box(x + width / 2, top - width, (FEATHER * 1.5, width), (wall, wall), self.absolute)
                beacon = self.absolute._replace(
                    x=x + width / 2, y=top - width, rate=2, phase=x * 9, twinkle=1
                )
                mesh.blob((0.008, 0), (0, 0.008), light((255, 70, 70)), beacon)
            self._build_windows(mesh, rng, x, top, width)
            x += width * rng.between(1, 1.15)

    def _build_windows(self, mesh: Mesh, rng: Rng, left: float, top: float, width: float) -> None:
        pane, color = _WINDOW * (0.7 + 1.3 * self.depth), self.windows[rng.below(len(self.windows))]
        columns = max(1, int(width / pane / 2) - 1)
        for floor in range(1, min(24, int((min(self.bottom, 1) - top) / pane / 2.6))):
            for column in (each for each in range(min(columns, 8)) if rng.between(0, 1) < self.lit):
                paint = light(color, rng.between(0.25, 0.85))
                lamp = self.absolute._replace(rate=0.25, phase=rng.between(0, tau), twinkle=0.6)
                x = left + (width - (2 * columns - 1) * pane) / 2 + 2 * column * pane
                mesh.box(x, top + floor * pane * 2.6, (pane, pane * 1.3), (paint, paint), lamp)


@dataclass(frozen=True)
class Weeds(Layer):
    """Weeds are fronds that sway, coloured from the tips down."""

    count: int = number(12, 1, 60)

    @property
    def is_fast(self) -> bool:
        return True

    def build(self, mesh: Mesh, rng: Rng) -> None:
        for frond in range(self.count):
            x = rng.between(0.45, EDGE) * (1 if frond % 2 else -1)
            height, phase = self.size * rng.between(0.4, 1), rng.between(0, tau)
            edges: list[list[bytes]] = [[], [], []]
            for joint in range(13):
                up = joint / 12
                half = (0.004 + 0.02 * self.size) * (1 - up**3) * (1 + 0.4 * sin(joint * 1.9 + phase))
                middle, y = x + 0.012 * sin(phase + up * 7), self.y - height * up
                motion = self.absolute._replace(
                    sway_x=0.06 * height * up, rate=0.7, phase=phase - 3 * up, pulse=0.5
                )
                color = along(self.colors, 1 - up)
                for edge, side, opacity in zip(edges, (-1.3, 0, 1.3), (0.35, 1, 0.35), strict=True):
                    edge.append(mesh.corner(middle + side * half, y, solid(color, opacity), motion))
            mesh.strip(*edges)
