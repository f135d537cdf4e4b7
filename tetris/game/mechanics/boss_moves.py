"""What each boss does to the player's well. A boss moves only between two pieces."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from tetris.engine.events import Dissolved, Event
from tetris.engine.text.words import tr
from tetris.game.board import Board
from tetris.game.rules.shapes import EMPTY

_CRATER_DEPTH = 3


class BossMove(ABC):
    """A boss move changes the board. The boss chooses its columns beforehand, so the player can be warned."""

    title: ClassVar[str]
    about: ClassVar[str]
    is_aimed: ClassVar[bool] = False
    """If this is true, the move strikes only the chosen columns."""

    @abstractmethod
    def strike(self, board: Board, columns: Sequence[int]) -> list[Event]:
        """There is one column for each phase that the boss has reached."""


def _height_of(board: Board, x: int) -> int:
    return max((y + 1 for y in range(len(board.rows)) if board.filled(x, y)), default=0)


def _add_tile(board: Board, x: int, y: int, letter: str) -> None:
    """Add a tile, unless it would fill its row or stand where pieces appear."""
    gaps = board.rows[y].count(EMPTY) if y < len(board.rows) else board.width
    if gaps > 1 and y < board.rules.field.well_height - 2:
        board.paint([(x, y)], letter)


class Seeds(BossMove):
    """This move grows a tile on top of each chosen column."""

    title = tr("Seeds")
    about = tr("Plants a block on each marked column.")
    is_aimed = True

    def strike(self, board: Board, columns: Sequence[int]) -> list[Event]:
        for x in columns:
            _add_tile(board, x, _height_of(board, x), "S")
        return []


class Current(BossMove):
    """This move slides the stack to the right. What leaves the well comes back in on the left."""

    title = tr("Current")
    about = tr("Washes your whole stack to the right.")

    def strike(self, board: Board, columns: Sequence[int]) -> list[Event]:
        board.load([row[-len(columns) :] + row[: -len(columns)] for row in board.rows])
        return []


class Rockfall(BossMove):
    """This move drops a rock, two tiles high, on each chosen column."""

    title = tr("Rockfall")
    about = tr("Drops a tall rock on each marked column.")
    is_aimed = True

    def strike(self, board: Board, columns: Sequence[int]) -> list[Event]:
        for x in (*columns, *columns):
            _add_tile(board, x, _height_of(board, x), "L")
        return []


class Mirror(BossMove):
    """This move swaps the stack's left and right."""

    title = tr("Reflection")
    about = tr("Flips your stack from left to right.")

    def strike(self, board: Board, columns: Sequence[int]) -> list[Event]:
        board.load([row[::-1] for row in board.rows])
        return []


class Meteors(BossMove):
    """This move knocks the top tiles off each chosen column."""

    title = tr("Meteors")
    about = tr("Blasts a crater in each marked column.")
    is_aimed = True

    def strike(self, board: Board, columns: Sequence[int]) -> list[Event]:
        tiles = [
            (x, y, letter)
            for x, y, letter in board.tiles()
            if x in columns and y >= _height_of(board, x) - _CRATER_DEPTH
        ]
        board.paint([(x, y) for x, y, _ in tiles], EMPTY)
        return [Dissolved(tiles)] if tiles else []


BOSS_MOVES: dict[str, tuple[BossMove, ...]] = {
    "seeds": (Seeds(),),
    "current": (Current(),),
    "rockfall": (Rockfall(),),
    "reflection": (Mirror(),),
    "meteors": (Meteors(),),
    "all": (Seeds(), Current(), Rockfall(), Mirror(), Meteors()),
}
"""A mode file names one of these lists, and the boss takes its moves in turn."""
