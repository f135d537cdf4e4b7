"""Telling a spin from a mini and from an ordinary lock."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from tetris.engine.clears import Spin
from tetris.game.rules.rotation import Filled, Rotation
from tetris.game.rules.rule import Rule
from tetris.game.rules.shapes import STATE_NAMES, Form, Shape, quarter_turns

FIFTH_KICK = 4

# These are the corners of the T's matrix, clockwise. After n turns, it points between corners n and n + 1.
_CORNERS = ((0, 2), (2, 2), (2, 0), (0, 0))
_T_FORMS = quarter_turns(".X./XXX/...")


class Turn(NamedTuple):
    """This describes a successful turn, and where it left the piece."""

    shape: Shape
    form: Form
    x: int
    y: int
    far_kick: bool
    """This is true if the turn used the kick that makes a T's mini spin a full one."""

    def is_immobile(self, filled: Filled) -> bool:
        return all(
            any(filled(x, y) for x, y in self.form.at(self.x + dx, self.y + dy))
            for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))
        )


def is_far_kick(rotation: Rotation, quarters: int, kick: int, state: int) -> bool:
    return kick == FIFTH_KICK and quarters % 2 == 1 and STATE_NAMES[state] in rotation.far_kick_states


class Spins(Rule):
    """A spin rule decides whether a piece that turned just before it locked has made a spin."""

    pieces: ClassVar[str] = "T"
    """These tetrominoes can spin."""

    @abstractmethod
    def judge(self, turn: Turn, filled: Filled) -> Spin:
        """Return the kind of spin made by a piece whose last move was this turn."""


@dataclass(frozen=True)
class NoSpins(Spins):
    """Nothing counts as a spin."""

    name = "none"

    def judge(self, turn: Turn, filled: Filled) -> Spin:
        return Spin.NONE


@dataclass(frozen=True)
class TSpins(Spins):
    """A T spins if three of its corners are filled. It is a mini unless both front corners are among them."""

    name = "t"

    def judge(self, turn: Turn, filled: Filled) -> Spin:
        if turn.shape.name != "T" or turn.form not in _T_FORMS:
            return Spin.NONE
        corners = [filled(turn.x + dx, turn.y + dy) for dx, dy in _CORNERS]
        if sum(corners) < 3:
            return Spin.NONE
        facing = _T_FORMS.index(turn.form)
        faces_both = corners[facing] and corners[(facing + 1) % 4]
        return Spin.FULL if faces_both or turn.far_kick else Spin.MINI


@dataclass(frozen=True)
class AllSpins(TSpins):
    """A T spins by its corners, and any other piece spins if it cannot move in any direction."""

    name = "all"
    pieces = "IJLOSTZ"
    when_immobile: ClassVar[Spin] = Spin.FULL

    def judge(self, turn: Turn, filled: Filled) -> Spin:
        if turn.shape.name == "T":
            is_upright = turn.form.height > turn.form.width
            return super().judge(turn._replace(far_kick=turn.far_kick and is_upright), filled)
        return self.when_immobile if turn.is_immobile(filled) else Spin.NONE


@dataclass(frozen=True)
class AllMini(AllSpins):
    """This is like `AllSpins`, but the spins of pieces other than the T are minis."""

    name = "all-mini"
    when_immobile = Spin.MINI


@dataclass(frozen=True)
class AllMiniPlus(AllMini):
    """This is like `AllMini`, but a T without three corners also makes a mini if it cannot move."""

    name = "all-mini+"

    def judge(self, turn: Turn, filled: Filled) -> Spin:
        spin = super().judge(turn, filled)
        return Spin.MINI if spin is Spin.NONE and turn.is_immobile(filled) else spin
