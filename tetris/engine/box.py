"""Rectangles, and the ways to divide them for a layout."""

from math import ceil
from typing import NamedTuple

from tetris.engine.input import Pointer


class Box(NamedTuple):
    """A box is a rectangle, given by its top left corner and its size."""

    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def is_tall(self) -> bool:
        return self.height > self.width

    def holds(self, point: Pointer) -> bool:
        return self.x <= point.x < self.right and self.y <= point.y < self.bottom

    def inset(self, by: float, down: float | None = None) -> "Box":
        """Move each edge inwards. If `down` is given, the top and bottom edges move by that instead."""
        down = by if down is None else down
        return Box(self.x + by, self.y + down, self.width - 2 * by, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return self._replace(x=self.x + across, y=self.y + down)

    def centered(self, width: float, height: float) -> "Box":
        """Return a box of this size with the same centre."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def split_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return a strip of this height along the top, and the rest."""
        return self._replace(height=height), Box(
            self.x, self.y + height + gap, self.width, self.height - height - gap
        )

    def split_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return the rest, and a strip of this height along the bottom."""
        return self.split_top(self.height - height - gap, gap)

    def split_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return a strip of this width along the left, and the rest."""
        return self._replace(width=width), Box(
            self.x + width + gap, self.y, self.width - width - gap, self.height
        )

    def split(self, share: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Divide the longer side. The first part, on the left or at the top, gets `share` of it."""
        if self.is_tall:
            return self.split_top(round(self.height * share), gap)
        return self.split_left(round(self.width * share), gap)

    def grid(self, count: int, columns: int, gap: float = 0) -> list["Box"]:
        """Divide the box into `count` equal cells, in reading order."""
        width, height = (self.width + gap) / columns, (self.height + gap) / max(1, ceil(count / columns))
        return [
            Box(
                self.x + index % columns * width,
                self.y + index // columns * height,
                width - gap,
                height - gap,
            )
            for index in range(count)
        ]
