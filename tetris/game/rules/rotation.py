"""How pieces turn: the offsets that a turn tries, in order, until one fits."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from tetris.engine.events import Cell
from tetris.game.rules.rule import Rule, by_name
from tetris.game.rules.shapes import STATE_NAMES, Form, Shape

Kicks = dict[tuple[int, int], tuple[Cell, ...]]
"""A kick table gives the offsets to try, by the rotation states before and after the turn."""

Filled = Callable[[int, int], bool]
"""This function says whether the cell at (x, y) is part of the stack, a wall or the floor."""

_IN_PLACE = ((0, 0),)


def _kicks(table: dict[str, tuple[Cell, ...]]) -> Kicks:
    """Build a kick table. A key lists the turns that share its offsets, and (0, 0) is always tried first."""
    return {
        (STATE_NAMES.index(turn[0]), STATE_NAMES.index(turn[2])): ((0, 0), *offsets)
        for turns, offsets in table.items()
        for turn in turns.split()
    }


_HALF_TURNS: dict[str, tuple[Cell, ...]] = {
    "0>2": ((0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)),
    "2>0": ((0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)),
    "R>L": ((1, 0), (1, 2), (1, 1), (0, 2), (0, 1)),
    "L>R": ((-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)),
}
_COMMON_KICKS = _kicks(
    {
        "0>R 2>R": ((-1, 0), (-1, 1), (0, -2), (-1, -2)),
        "R>0 R>2": ((1, 0), (1, -1), (0, 2), (1, 2)),
        "0>L 2>L": ((1, 0), (1, 1), (0, -2), (1, -2)),
        "L>0 L>2": ((-1, 0), (-1, -1), (0, 2), (-1, 2)),
        **_HALF_TURNS,
    }
)
_I_KICKS = _kicks(
    {
        "0>R L>2": ((-2, 0), (1, 0), (-2, -1), (1, 2)),
        "R>0 2>L": ((2, 0), (-1, 0), (2, 1), (-1, -2)),
        "R>2 0>L": ((-1, 0), (2, 0), (-1, 2), (2, -1)),
        "2>R L>0": ((1, 0), (-2, 0), (1, -2), (-2, 1)),
        **{turn: offsets[:1] for turn, offsets in _HALF_TURNS.items()},
    }
)
_SYMMETRIC_I_KICKS = _I_KICKS | _kicks(
    {
        "0>R": ((1, 0), (-2, 0), (-2, -1), (1, 2)),
        "R>0": ((-1, 0), (2, 0), (-1, -2), (2, 1)),
        "2>R": ((-2, 0), (1, 0), (-2, 1), (1, -2)),
        "0>L": ((-1, 0), (2, 0), (2, -1), (-1, 2)),
        "L>2": ((1, 0), (-2, 0), (1, 2), (-2, -1)),
    }
)


class Rotation(Rule):
    """A rotation system gives the offsets, called kicks, that a turn tries until one fits."""

    far_kick_states: ClassVar[str] = STATE_NAMES
    """A T that enters one of these states by the fifth kick of a quarter turn has made a full spin."""

    @abstractmethod
    def kicks(self, shape: Shape, start: int, end: int) -> tuple[Cell, ...]: ...

    def may_kick(self, shape: Shape, turned: Form, position: Cell, filled: Filled) -> bool:
        """Say whether a turn that does not fit in place may try its other kicks."""
        return True


@dataclass(frozen=True)
class SuperRotation(Rotation):
    """This is the Super Rotation System (SRS), with kicks for half turns too."""

    name = "srs"
    i_kicks: ClassVar[Kicks] = _I_KICKS

    def kicks(self, shape: Shape, start: int, end: int) -> tuple[Cell, ...]:
        if shape.name == "O":
            return _IN_PLACE
        table = self.i_kicks if shape.name == "I" else _COMMON_KICKS
        return table.get((start, end), _IN_PLACE)


@dataclass(frozen=True)
class SuperRotationPlus(SuperRotation):
    """This is the league's SRS+, in which the I kicks the same way to the left and to the right."""

    name = "srs+"
    i_kicks = _SYMMETRIC_I_KICKS
    far_kick_states = "RL"


MODERN_ROTATIONS = by_name(SuperRotation(), SuperRotationPlus())


@dataclass(frozen=True)
class NoKicks(Rotation):
    """A piece turns only if it fits in place."""

    name = "console"

    def kicks(self, shape: Shape, start: int, end: int) -> tuple[Cell, ...]:
        return _IN_PLACE


@dataclass(frozen=True)
class SidewaysKicks(Rotation):
    """A piece kicks up to two columns to either side, which suits a shape of any kind."""

    name = "sideways"

    def kicks(self, shape: Shape, start: int, end: int) -> tuple[Cell, ...]:
        return (0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0)


@dataclass(frozen=True)
class ArcadeKicks(Rotation):
    """A piece kicks one column to the right, and then one to the left. The I never kicks."""

    name = "arcade"

    def kicks(self, shape: Shape, start: int, end: int) -> tuple[Cell, ...]:
        return _IN_PLACE if shape.name == "I" else ((0, 0), (1, 0), (-1, 0))

    def may_kick(self, shape: Shape, turned: Form, position: Cell, filled: Filled) -> bool:
        """A J, L or T does not kick upright if the first cell in its way is in its middle column."""
        if shape.name not in ("J", "L", "T") or turned.width > turned.height:
            return True
        x, y = position
        as_read = sorted(turned.cells, key=lambda cell: (-cell[1], cell[0]))
        return next((dx for dx, dy in as_read if filled(x + dx, y + dy)), None) != 1
