"""How many rows of garbage a clear sends."""

from abc import abstractmethod
from dataclasses import dataclass
from math import floor, log
from typing import ClassVar, NamedTuple

from tetris.engine.clears import TETRIS_LINES, Spin
from tetris.game.rules.rule import Rule, by_name

_PLAIN_ROWS = (0, 0, 1, 2, 4)
_LEAGUE_SPIN_ROWS = (0, 2, 4, 6, 10)
_COMBO_ROWS = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)
_SURGE_FROM = 5
_OPENING_PIECES = 14


class ClearInfo(NamedTuple):
    """This holds what an attack table needs to know about a clear of at least one line."""

    lines: int
    spin: Spin = Spin.NONE
    combo: int = 0
    """This is 0 for the first clear of a run."""
    chain: int = 0
    """The back-to-back chain had this many difficult clears before this one."""
    perfect: bool = False
    digs: bool = False
    """This is true if the clear removes garbage."""
    piece: str = "T"


class Combos(Rule):
    """A combo rule says how a run of clears increases an attack."""

    @abstractmethod
    def apply(self, rows: float, combo: int) -> float: ...


@dataclass(frozen=True)
class AddingCombos(Combos):
    """A combo adds rows to an attack, from a table."""

    name = "adding"

    def apply(self, rows: float, combo: int) -> float:
        return rows + _COMBO_ROWS[min(combo, len(_COMBO_ROWS) - 1)]


@dataclass(frozen=True)
class MultiplyingCombos(Combos):
    """Each step of a combo adds a quarter to an attack. In a long combo, even singles send rows."""

    name = "multiplying"

    def apply(self, rows: float, combo: int) -> float:
        minimum = log(1 + 1.25 * combo) if combo >= 2 else 0
        return max(rows * (1 + combo / 4), minimum)


@dataclass(frozen=True)
class AttackTable(Rule):
    """An attack table says how many rows of garbage each clear sends."""

    combos: Combos

    def is_difficult(self, clear: ClearInfo) -> bool:
        """Say whether the clear keeps a back-to-back chain going."""
        return clear.lines >= TETRIS_LINES or clear.spin is not Spin.NONE

    @abstractmethod
    def attacks(self, clear: ClearInfo) -> tuple[int, ...]:
        """Return the rows of each attack that the clear sends, in order. No attack has 0 rows."""

    def cancels_double(self, pieces: int, incoming: int, sent: int) -> bool:
        """Say whether each row of an attack now cancels two incoming rows."""
        return False


@dataclass(frozen=True)
class GuidelineAttack(AttackTable):
    """This is the attack table of the modern guideline games."""

    name = "guideline"
    combos: Combos = AddingCombos()

    def attacks(self, clear: ClearInfo) -> tuple[int, ...]:
        if clear.perfect:
            return (10,)
        lines = min(clear.lines, TETRIS_LINES)
        is_t_triple = clear.spin is Spin.MINI and clear.piece == "T" and lines >= 3  # It counts as full.
        base = min(2 * lines, 6) if clear.spin is Spin.FULL or is_t_triple else _PLAIN_ROWS[lines]
        bonus = 1 if clear.chain > 0 and self.is_difficult(clear) else 0
        rows = floor(self.combos.apply(base + bonus, clear.combo))
        return (rows,) if rows else ()


def league_rows(lines: int, spin: Spin) -> int:
    """Return the rows that a clear sends in a league, before any bonus."""
    table = _LEAGUE_SPIN_ROWS if spin is Spin.FULL else _PLAIN_ROWS
    return table[min(lines, TETRIS_LINES)]


def surge_parts(rows: int) -> tuple[int, int, int]:
    """Split a surge into the three attacks in which it is sent."""
    third = round(rows / 3)
    return third, third, rows - 2 * third


@dataclass(frozen=True)
class LeagueAttack(AttackTable):
    """A league table rounds down only at the last step, and sends a perfect clear as a separate attack."""

    perfect_rows: ClassVar[int]
    combos: Combos = MultiplyingCombos()

    @abstractmethod
    def chain_bonus(self, chain: int) -> float: ...

    def dig_bonus(self, clear: ClearInfo) -> int:
        return 0

    def attacks(self, clear: ClearInfo) -> tuple[int, ...]:
        rows: float = league_rows(clear.lines, clear.spin)
        if clear.chain and self.is_difficult(clear):
            rows += self.chain_bonus(clear.chain)
        own = floor(self.combos.apply(rows, clear.combo)) + self.dig_bonus(clear)
        return tuple(filter(None, (own, self.perfect_rows if clear.perfect else 0)))


@dataclass(frozen=True)
class Chaining(LeagueAttack):
    """In this league table, the back-to-back bonus grows with the length of the chain."""

    name = "chaining"
    perfect_rows = 10

    def chain_bonus(self, chain: int) -> float:
        if chain == 1:
            return 1
        whole, fraction = divmod(log(1 + 0.8 * chain), 1)
        return 1 + whole + (1 + fraction) / 3


@dataclass(frozen=True)
class Charging(LeagueAttack):
    """In this league table, a long back-to-back chain is stored up, and is sent as a surge when it ends."""

    name = "charging"
    perfect_rows = 5

    def is_difficult(self, clear: ClearInfo) -> bool:
        return clear.perfect or super().is_difficult(clear)

    def chain_bonus(self, chain: int) -> float:
        return 1

    def dig_bonus(self, clear: ClearInfo) -> int:
        return 1 if clear.digs and super().is_difficult(clear) else 0

    def attacks(self, clear: ClearInfo) -> tuple[int, ...]:
        if clear.chain < _SURGE_FROM or self.is_difficult(clear):
            return super().attacks(clear)
        return *surge_parts(clear.chain - 1), *super().attacks(clear)

    def cancels_double(self, pieces: int, incoming: int, sent: int) -> bool:
        return pieces <= _OPENING_PIECES and incoming >= sent


COMBO_RULES = by_name(AddingCombos(), MultiplyingCombos())
