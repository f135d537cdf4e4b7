"""The layer that holds many small things, such as stars, clouds or fish."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, hypot, pi, sin, tau

from tetris.engine.rng import Rng
from tetris.ui.themes.keys import number, word
from tetris.ui.themes.layer import Layer
from tetris.ui.themes.mesh import CLEAR, EDGE, Mesh, Motion, Rgb, light, mixed, solid

_TETROMINOES = ("XXXX", "XX/XX", ".X./XXX", "X../XXX", "..X/XXX", ".XX/XX.", "XX./.XX", "X./XX/X.", "X/X/X/X")
_SLOW = 0.01
_PIXEL_CLOUD = ((-1.0, 0.0, 2.0), (-0.7, -0.2, 1.5), (-0.4, -0.4, 0.7))


@dataclass(frozen=True)
class Swarm(Layer):
    """A swarm scatters one shape between `y` and `bottom`, with the larger ones nearer and faster."""

    shape: str = word(
        "light", "square", "bubble", "streak", "cloud", "puff", "bird", "fish", "jelly", "piece"
    )
    y: float = number(0.0, -1, 2)
    bottom: float = number(1.0, -1, 2)
    size: float = number(0.004, 0, 0.3)
    count: int = number(50, 1, 400)
    stretch: float = number(1.0, 0.1, 40)
    strength: float = number(1.0, 0, 2)
    across: float = number(0.0, -2, 2)
    down: float = number(0.0, -2, 2)
    sway: float = number(0.0, 0, 0.2)
    twinkle: float = number(0.0, 0, 1)

    @property
    def is_fast(self) -> bool:
        return hypot(self.across, self.down) > _SLOW or self.shape in ("bird", "fish", "jelly")

    def build(self, mesh: Mesh, rng: Rng) -> None:
        shape: Callable[[Mesh, Motion, float, Rgb], None] = getattr(self, f"_{self.shape}")
        for index in range(self.count):
            near = 0.4 + 0.6 * ((index + 1) / self.count) ** 2.5
            motion = Motion(
                (index * 0.618 + rng.between(0, 0.12) + self.seed * 0.37) % 1 * 2 * EDGE - EDGE,
                rng.between(self.y, self.bottom),
                self.across * near,
                self.down * near,
                self.sway * near,
                self.sway * near / 3,
                rng.between(0.4, 1.5),
                rng.between(0, tau),
                self.twinkle,
                self.depth * near,
                1.2,
                self.y,
                max(self.bottom, self.y + 0.01),
            )
            shape(mesh, motion, self.size * near, self.random_color(rng))

    def _light(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        mesh.blob((size * self.stretch, 0), (0, size), light(color, self.strength), motion)

    def _square(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        paint = light(color, self.strength)
        mesh.box(0, 0, (size * self.stretch, size), (paint, paint), motion)

    def _bubble(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        mesh.blob((size, 0), (0, size), light(color, self.strength * 0.4), motion, hardness=4)
        gleam = motion._replace(x=motion.x - size / 3)
        mesh.blob((size / 2, 0), (0, size / 2), light(color, self.strength), gleam)

    def _streak(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        speed = hypot(self.across, self.down) or 1
        x, y = self.across / speed * size, self.down / speed * size
        mesh.blob((x * self.stretch, y * self.stretch), (-y, x), light(color, self.strength), motion)

    def _cloud(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        paint, motion = solid(color, min(1, self.strength)), motion._replace(pulse=0.2)
        mesh.blob((size * self.stretch, 0), (0, size), paint, motion)
        wisp = motion._replace(y=motion.y - size * 0.7)
        mesh.blob((size * self.stretch * 0.5, -size * 0.2), (0, size * 0.7), paint, wisp)

    def _puff(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        paint, motion = solid(color, min(1, self.strength)), motion._replace(pulse=0.2)
        for x, y, width in _PIXEL_CLOUD:
            mesh.box(x * size, y * size, (width * size, size * 0.2), (paint, paint), motion)

    def _bird(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        paint, gliding = solid(color), motion._replace(sway_x=0, sway_y=0, pulse=0)
        flapping = gliding._replace(sway_y=size * 0.55, rate=4 + motion.rate)
        body = [mesh.corner(0, y * size, paint, gliding) for y in (0, 0.3)]
        for side in (-1, 1):
            mesh.triangle(*body, mesh.corner(side * size, -size * 0.25, paint, flapping))

    def _fish(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        paint, back = solid(color, min(1, self.strength)), size if self.across < 0 else -size
        mesh.blob((size, 0), (0, size * 0.38), paint, motion, hardness=3)
        mesh.polygon([(back * 0.7, 0), (back * 1.4, -size * 0.35), (back * 1.4, size * 0.35)], paint, motion)

    def _jelly(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        rim, heart = light(color, self.strength), light(color, self.strength * 0.2)
        mesh.blob((size * 2.2, 0), (0, size * 2.2), light(color, self.strength * 0.22), motion)
        dome = [(cos(pi * step / 12) * size, -sin(pi * step / 12) * size * 0.85) for step in range(13)]
        edge = [mesh.corner(x, y, rim, motion) for x, y in dome]
        mesh.strip([mesh.corner(x * 0.3, 0, heart, motion) for x, _ in dome], edge)
        mesh.strip(edge, [mesh.corner(x * 1.08, y * 1.1, CLEAR, motion) for x, y in dome])
        for arm in range(5):
            sides: list[list[bytes]] = [[], []]
            for joint in range(7):
                x = size * ((arm - 2) * 0.33 + 0.14 * sin(joint * 1.3 + arm * 2))
                paint = light(color, self.strength * 0.6 * (1 - joint / 6))
                trailing = motion._replace(phase=motion.phase - joint * 0.2)
                for side, offset in zip(sides, (0, size * 0.07), strict=True):
                    side.append(mesh.corner(x + offset, size * joint * 0.5, paint, trailing))
            mesh.strip(*sides)

    def _piece(self, mesh: Mesh, motion: Motion, size: float, color: Rgb) -> None:
        strength = self.strength * size / (self.size or 1)
        face = (
            solid(mixed(color, (255, 255, 255), 0.15), min(1, strength)),
            solid(color, min(1, strength * 0.6)),
        )
        for y, row in enumerate(_TETROMINOES[int(motion.phase * 100) % len(_TETROMINOES)].split("/")):
            for x in (x for x, mark in enumerate(row) if mark == "X"):
                mesh.box(x * size, y * size, (size * 0.9, size * 0.9), face, motion)
