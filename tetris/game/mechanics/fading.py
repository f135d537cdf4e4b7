"""A stack that fades, so that the player has to remember it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import NamedTuple

from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.events import Cleared, Event
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.mechanic import Mechanic


class _FadingTile(NamedTuple):
    """This is a tile that is still visible, with the tick on which it locked."""

    x: int
    y: int
    letter: str
    locked: int


@dataclass
class Fading(Mechanic):
    """This mechanic fades each piece out some time after it locks, and shows them all when the game ends."""

    name = "fading"
    after: int = 3 * TICKS_PER_SECOND
    over: int = TICKS_PER_SECOND
    """A locked piece stays fully visible for `after` ticks, and then fades over this many more."""
    glimpse: int = 0
    """A clear shows the whole stack for this many ticks."""

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        clearing = blueprint.rules.clearing
        if clearing.chains:
            return tr("cannot follow the tiles that {name} clearing moves", name=clearing.name)
        return None

    def with_waits(self, percent: int) -> "Fading":
        return replace(self, after=self.after * percent // 100)

    def start(self) -> None:
        self._fading = [_FadingTile(*tile, 0) for tile in self.level.board.tiles()]
        self._last_clear = -self.glimpse

    def on_lock(self) -> list[Event]:
        piece, now = self.level.piece, self.level.tick
        tiles = zip(piece.cells, piece.form.letters or repeat(piece.shape.letter), strict=False)
        self._fading = [tile for tile in self._fading if now - tile.locked < self.after + self.over]
        self._fading += [_FadingTile(x, y, letter, now) for (x, y), letter in tiles]
        return []

    def on_clear(self, clear: Cleared) -> list[Event]:
        if clear.rows:
            self._last_clear = self.level.tick
            self._fading = [
                tile._replace(y=tile.y - sum(row < tile.y for row in clear.rows))
                for tile in self._fading
                if tile.y not in clear.rows
            ]
        return []

    def on_garbage(self, rows: int) -> None:
        self._fading = [tile._replace(y=tile.y + rows) for tile in self._fading]

    def on_reorder(self, order: Sequence[int]) -> None:
        self._fading = [tile._replace(y=order.index(tile.y)) for tile in self._fading if tile.y in order]

    def stack_opacity(self) -> float:
        left = self._last_clear + self.glimpse - self.level.tick
        return 1 if self.level.over else left / self.glimpse if left > 0 else 0

    def draw(self, canvas: Canvas) -> None:
        level = self.level
        for x, y, letter, locked in () if level.over or level.board.ticks_to_settle else self._fading:
            alpha = min(1.0, (locked + self.after + self.over - level.tick) / self.over)
            if alpha > 0 and level.board.filled(x, y):
                canvas.sprite(f"tile.{letter}", x, -1 - y, alpha=alpha)
