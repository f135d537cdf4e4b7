"""The base class of the scenery's layers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from math import floor, sin

from tetris.engine.rng import Rng, Stream
from tetris.ui.themes.keys import number
from tetris.ui.themes.mesh import ASPECT, Mesh, Motion, Rgb


@dataclass(frozen=True)
class Layer(ABC):
    """A layer is one part of a theme's scenery, and builds its own triangles.

    Positions are fractions of the picture, from its top left. Sizes are fractions of its height.
    """

    colors: tuple[Rgb, ...] = ((255, 255, 255),)
    x: float = number(0.5, -1, 2)
    y: float = number(0.5, -1, 2)
    size: float = number(0.2, 0, 2)
    depth: float = number(0.0, 0, 1)
    seed: int = number(1, 0, 9999)

    @abstractmethod
    def build(self, mesh: Mesh, rng: Rng) -> None: ...

    @property
    def is_fast(self) -> bool:
        """Tell whether the layer must be redrawn every frame. Such layers go in front of all the others."""
        return False

    @cached_property
    def vertices(self) -> bytes:
        mesh = Mesh()
        self.build(mesh, Rng(self.seed, Stream.EFFECTS))
        return bytes(mesh)

    @property
    def absolute(self) -> Motion:
        """Return the motion for corners that are given as positions in the picture."""
        return Motion(depth=self.depth)

    @property
    def relative(self) -> Motion:
        """Return the motion for corners that are measured from the layer's own position."""
        return Motion((self.x - 0.5) * ASPECT, self.y, depth=self.depth)

    def random_color(self, rng: Rng) -> Rgb:
        return self.colors[rng.below(len(self.colors))]


def noise(at: float, seed: int) -> float:
    """Return value noise from 0 to 1, interpolated linearly between whole numbers."""
    one, other = (sin((floor(at) + step) * 127.1 + seed * 311.7) * 43758.5453 % 1 for step in (0, 1))
    return one + (other - one) * (at % 1)
