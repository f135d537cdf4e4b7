"""The coloured triangles of the scenery, which resources/shaders/scenery.vert animates.

Scenery is measured in heights of a 16:9 picture, from the middle of its top edge.
"""

from collections.abc import Sequence
from itertools import pairwise
from struct import Struct
from typing import NamedTuple

Rgb = tuple[int, int, int]
Point = tuple[float, float]
Paint = tuple[float, float, float, float]
"""A paint is premultiplied RGBA: the light to add, and the fraction of the background to remove."""

ASPECT = 16 / 9
EDGE = ASPECT / 2 + 0.06
"""A full-width layer reaches this far to each side, which leaves room for the camera to drift."""
FEATHER = 1 / 640
CLEAR: Paint = (0, 0, 0, 0)
_CORNER, _MOTION = Struct("9f"), Struct("13f")
VERTEX_SIZE = _CORNER.size + _MOTION.size


def solid(color: Sequence[float], opacity: float = 1) -> Paint:
    return color[0] / 255 * opacity, color[1] / 255 * opacity, color[2] / 255 * opacity, opacity


def light(color: Sequence[float], strength: float = 1) -> Paint:
    return (*solid(color, strength)[:3], 0)


def mixed(one: Sequence[float], other: Sequence[float], share: float) -> list[float]:
    return [a + (b - a) * share for a, b in zip(one, other, strict=True)]


def along(colors: Sequence[Rgb], share: float) -> list[float]:
    """Return a colour from a gradient with evenly spaced stops."""
    at = min(max(share, 0), 1) * (len(colors) - 1)
    return mixed(colors[int(at)], colors[min(int(at) + 1, len(colors) - 1)], at % 1)


class Motion(NamedTuple):
    """A motion tells the shader how to move and light a vertex."""

    x: float = 0
    y: float = 0
    """The shape starts at (x, y), and its corners are measured from there."""
    drift_x: float = 0
    drift_y: float = 0
    sway_x: float = 0
    sway_y: float = 0
    rate: float = 0
    """The sway and the twinkle advance by this many radians a second."""
    phase: float = 0
    twinkle: float = 0
    depth: float = 0
    """Depth sets how far the shape moves with the camera: 0 at the horizon, and 1 close by."""
    pulse: float = 0
    """A line clear makes the shape this much brighter, if its layer is redrawn every frame."""
    top: float = 0
    bottom: float = 1
    """A shape that drifts past `top` or `bottom` comes back at the other."""


class Mesh:
    """A mesh collects triangles as packed vertices."""

    def __init__(self) -> None:
        self._vertices: list[bytes] = []

    def __bytes__(self) -> bytes:
        return b"".join(self._vertices)

    @staticmethod
    def corner(x: float, y: float, paint: Paint, motion: Motion) -> bytes:
        return _CORNER.pack(x, y, *paint, 0, 0, 1) + _MOTION.pack(*motion)

    def triangle(self, *corners: bytes) -> None:
        self._vertices += corners

    def strip(self, *rows: Sequence[bytes]) -> None:
        """Fill the space between each row of corners and the next."""
        for row, next_row in pairwise(rows):
            for (a, b), (c, d) in zip(pairwise(row), pairwise(next_row), strict=True):
                self._vertices += a, b, c, c, b, d

    def box(self, x: float, y: float, size: Point, paints: tuple[Paint, Paint], motion: Motion) -> None:
        """Add a rectangle whose top left is (x, y). The two paints are for its top and its bottom."""
        rows = zip((y, y + size[1]), paints, strict=True)
        self.strip(*([self.corner(at, row, paint, motion) for at in (x, x + size[0])] for row, paint in rows))

    def blob(self, across: Point, down: Point, paint: Paint, motion: Motion, hardness: float = 1) -> None:
        """Add an ellipse with these half axes. The higher its hardness, the nearer its rim it fades."""
        moves = _MOTION.pack(*motion)
        a, b, c, d = (
            _CORNER.pack(u * across[0] + v * down[0], u * across[1] + v * down[1], *paint, u, v, hardness)
            + moves
            for v in (-1, 1)
            for u in (-1, 1)
        )
        self._vertices += a, b, c, c, b, d

    def polygon(self, points: Sequence[Point], paint: Paint, motion: Motion) -> None:
        """Add a triangle fan. Every point must be visible from the first."""
        first, *rest = (self.corner(x, y, paint, motion) for x, y in points)
        for one, other in pairwise(rest):
            self._vertices += first, one, other
