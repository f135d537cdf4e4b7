"""The animation of a clear: the cleared tiles vanish, and those above slide down."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell, Tile
from tetris.game.rules.clearing import Vanishing

# The tiles vanish during this share of the time, and the rest of the stack slides down after that.
_VANISHING_SHARE = 0.6


@dataclass(frozen=True)
class ClearAnimation:
    """This animates a clear that has already changed the board, from a record of what was removed."""

    gone: Sequence[Tile]
    height: int
    """This is the height of the stack that is left."""
    ticks: int
    vanishing: Vanishing
    falls: Mapping[Cell, int] | None = None
    """This gives how many rows each tile fell. It is None if tiles only slid down into the cleared cells."""

    @cached_property
    def fallen(self) -> dict[Cell, int]:
        """Return how many rows each tile fell to reach its cell."""
        if self.falls is not None:
            return dict(self.falls)
        fallen: dict[Cell, int] = {}
        for column in {x for x, _, _ in self.gone}:
            holes = {y for x, y, _ in self.gone if x == column}
            sources = [y for y in range(self.height + len(holes)) if y not in holes]
            fallen.update({(column, y): source - y for y, source in enumerate(sources)})
        return fallen

    def raised(self, rows: int) -> "ClearAnimation":
        gone = [(x, y + rows, letter) for x, y, letter in self.gone]
        falls = self.falls and {(x, y + rows): fall for (x, y), fall in self.falls.items()}
        return replace(self, gone=gone, height=self.height + rows, falls=falls)

    def draw(self, canvas: Canvas, tiles: list[Tile], ticks_left: int) -> None:
        progress = min(1.0, (self.ticks - ticks_left + canvas.blend) / self.ticks)
        slide = max(0.0, (progress - _VANISHING_SHARE) / (1 - _VANISHING_SHARE))
        for x, y, letter in tiles:
            canvas.sprite(f"tile.{letter}", x, -1 - y - self.fallen.get((x, y), 0) * (1 - slide * slide))

        if progress < _VANISHING_SHARE:
            vanish = self._wipe if self.vanishing is Vanishing.WIPE else self._light_up
            vanish(canvas, progress / _VANISHING_SHARE)

    def _light_up(self, canvas: Canvas, progress: float) -> None:
        """Turn the tiles white and shrink them vertically. Fading them out would make them look grey."""
        is_calm, height = not canvas.decor.effects, min(1.0, 2 * (1 - progress))
        for x, y, letter in self.gone:
            if is_calm or height == 1:
                canvas.sprite(f"tile.{letter}", x, -1 - y, alpha=1 - progress if is_calm else 1)
                canvas.sprite("glow", x, -1 - y, alpha=0 if is_calm else min(1.0, progress * 3))
            else:
                canvas.rectangle(x, -0.5 - y - height / 2, 1, height, "white")

    def _wipe(self, canvas: Canvas, progress: float) -> None:
        middle = sum(x for x, _, _ in self.gone) / len(self.gone)
        reach = max(abs(x - middle) for x, _, _ in self.gone) + 1
        for x, y, letter in self.gone:
            alpha = min(1.0, abs(x - middle) + 1 - progress * reach)
            if alpha > 0:
                canvas.sprite(f"tile.{letter}", x, -1 - y, alpha=alpha)
