"""How many rows of garbage a clear sends."""

from abc import abstractmethod
from dataclasses import dataclass
from math import floor, log
from typing import ClassVar, NamedTuple

from tetris.engine.clears import TETRIS_LINES, Spin
from tetris.game.rules.rule import Rule, by_name

_PLAIN_ROWS = (0, 0, 1, 2, 4)
_COMBO_ROWS = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)
_SURGE_FROM = 5
_OPENING_PIECES = 14


class ClearInfo(NamedTuple):
    """A clear of at least one line, as an attack table sees it."""

    lines: int
    spin: Spin = Spin.NONE
    combo: int = 0
    """0 for the first clear of a run."""
    chain: int = 0
    """The difficult clears in the back-to-back chain before this one."""
    perfect: bool = False
    digs: bool = False
    """Whether it clears garbage."""
    piece: str = "T"


class Combos(Rule):
    @abstractmethod
    def apply(self, rows: float, combo: int) -> float: ...


@dataclass(frozen=True)
class AddingCombos(Combos):
    name = "adding"

    def apply(self, rows: float, combo: int) -> float:
        return rows + _COMBO_ROWS[min(combo, len(_COMBO_ROWS) - 1)]


@dataclass(frozen=True)
class MultiplyingCombos(Combos):
    name = "multiplying"

    def apply(self, rows: float, combo: int) -> float:
        even_for_singles = log(1 + 1.25 * combo) if combo >= 2 else 0
        return max(rows * (1 + combo / 4), even_for_singles)


@dataclass(frozen=True)
class AttackTable(Rule):
    combos: Combos

    def is_difficult(self, clear_info: ClearInfo) -> bool:
        """Whether it keeps a back-to-back chain going."""
        return clear_info.lines >= TETRIS_LINES or clear_info.spin is not Spin.NONE

    @abstractmethod
    def attacks(self, clear_info: ClearInfo) -> tuple[int, ...]:
        """In the order in which they are sent. None is empty."""

    def cancels_double(self, pieces: int, incoming: int, sent: int) -> bool:
        return False


@dataclass(frozen=True)
class GuidelineAttack(AttackTable):
    name = "guideline"
    combos: Combos = AddingCombos()

    def attacks(self, clear_info: ClearInfo) -> tuple[int, ...]:
        if clear_info.perfect:
            return (10,)
        lines = min(clear_info.lines, TETRIS_LINES)
        is_t_triple = (
            clear_info.spin is Spin.MINI and clear_info.piece == "T" and lines >= 3
        )  # It is never a mere mini.
        base = min(2 * lines, 6) if clear_info.spin is Spin.FULL or is_t_triple else _PLAIN_ROWS[lines]
        back_to_back = clear_info.chain > 0 and self.is_difficult(clear_info)
        rows = floor(self.combos.apply(base + back_to_back, clear_info.combo))
        return (rows,) if rows else ()


@dataclass(frozen=True)
class LeagueAttack(AttackTable):
    """Fractions are kept until the last step. A perfect clear is an attack of its own."""

    perfect_rows: ClassVar[int]
    combos: Combos = MultiplyingCombos()

    @abstractmethod
    def chain_bonus(self, chain: int) -> float: ...

    def dig_bonus(self, clear_info: ClearInfo) -> int:
        return 0

    def attacks(self, clear_info: ClearInfo) -> tuple[int, ...]:
        rows: float = ((0, 2, 4, 6, 10) if clear_info.spin is Spin.FULL else _PLAIN_ROWS)[
            min(clear_info.lines, TETRIS_LINES)
        ]
        if clear_info.chain and self.is_difficult(clear_info):
            rows += self.chain_bonus(clear_info.chain)
        own = floor(self.combos.apply(rows, clear_info.combo)) + self.dig_bonus(clear_info)
        return tuple(filter(None, (own, self.perfect_rows if clear_info.perfect else 0)))


@dataclass(frozen=True)
class Chaining(LeagueAttack):
    """The bonus for back-to-back grows with the chain."""

    name = "chaining"
    perfect_rows = 10

    def chain_bonus(self, chain: int) -> float:
        if chain == 1:
            return 1
        whole, fraction = divmod(log(1 + 0.8 * chain), 1)
        return 1 + whole + (1 + fraction) / 3


@dataclass(frozen=True)
class Charging(LeagueAttack):
    """A long chain is stored, and goes out as a surge when it ends."""

    name = "charging"
    perfect_rows = 5

    def is_difficult(self, clear_info: ClearInfo) -> bool:
        return clear_info.perfect or super().is_difficult(clear_info)

    def chain_bonus(self, chain: int) -> float:
        return 1

    def dig_bonus(self, clear_info: ClearInfo) -> int:
        return clear_info.digs and super().is_difficult(clear_info)

    def attacks(self, clear_info: ClearInfo) -> tuple[int, ...]:
        if clear_info.chain < _SURGE_FROM or self.is_difficult(clear_info):
            return super().attacks(clear_info)
        surge = clear_info.chain - 1
        third = round(surge / 3)
        return third, third, surge - 2 * third, *super().attacks(clear_info)

    def cancels_double(self, pieces: int, incoming: int, sent: int) -> bool:
        return pieces <= _OPENING_PIECES and incoming >= sent


COMBO_RULES = by_name(AddingCombos(), MultiplyingCombos())
