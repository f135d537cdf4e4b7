"""Telling a spin from a mini and from an ordinary lock."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from tetris.engine.clears import Spin
from tetris.rules.rule import Rule
from tetris.rules.shapes import Form, Shape, quarter_turns

if TYPE_CHECKING:
    from tetris.rules.ruleset import Ruleset

FIFTH_OFFSET = 4

# The corners of the T's matrix, clockwise. With n quarter turns, its nub lies between corners n and n + 1.
_CORNERS = ((0, 2), (2, 2), (2, 0), (0, 0))
_T_FORMS = quarter_turns(".X./XXX/...")

Filled = Callable[[int, int], bool]
"""Whether a cell is stack, wall or floor."""


class Turn(NamedTuple):
    """A turn that succeeded, and where it left the piece."""

    shape: Shape
    form: Form
    x: int
    y: int
    quarters: int
    kick: int
    """Which of the offsets it took, from 0."""


class Spins(Rule):
    @abstractmethod
    def judge(self, turn: Turn, filled: Filled) -> Spin:
        """For a piece whose last action was this turn."""


@dataclass(frozen=True)
class NoSpins(Spins):
    name = "none"

    def judge(self, turn: Turn, filled: Filled) -> Spin:
        return Spin.NONE


@dataclass(frozen=True)
class TSpins(Spins):
    name = "t"

    def judge(self, turn: Turn, filled: Filled) -> Spin:
        if turn.shape.name != "T" or turn.form not in _T_FORMS:
            return Spin.NONE
        corners = [filled(turn.x + dx, turn.y + dy) for dx, dy in _CORNERS]
        if sum(corners) < 3:
            return Spin.NONE
        nub = _T_FORMS.index(turn.form)
        faces_both = corners[nub] and corners[(nub + 1) % 4]
        took_last_kick = turn.kick == FIFTH_OFFSET and turn.quarters % 2 == 1
        return Spin.FULL if faces_both or took_last_kick else Spin.MINI

    def objection(self, rules: "Ruleset") -> str | None:
        return None if rules.scoring.has_bonuses else f"would earn nothing under {rules.scoring.name} scoring"
