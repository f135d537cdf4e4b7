"""What a lock earns: points, attacks, and progress to the next level."""

from collections import Counter
from math import ceil, floor
from typing import NamedTuple

from tetris.engine.clears import NO_SPIN, TETRIS_LINES, Spin
from tetris.game.rules.attack import Chaining, Charging, LeagueAttack, league_rows, surge_parts
from tetris.play.imports.tetrio.options import TetrioOptions
from tetris.play.imports.well import Removed

_POINTS = {
    Spin.NONE: (0, 100, 300, 500, 800),
    Spin.MINI: (100, 200, 400, 800, 1600),
    Spin.FULL: (400, 800, 1200, 1600, 2600),
}
_COMBO_POINTS = 50
_PERFECT_POINTS = 3500
_FASTEST_ROW = 1e-9


class Earned(NamedTuple):
    """This is what one lock earned. The fields mean the same as those of a `LockStep`."""

    combo: int
    chain: int
    difficult: bool = False
    attacks: tuple[int, ...] = ()


def attack_table(options: TetrioOptions) -> LeagueAttack:
    """Return our table that has the game's back-to-back bonus."""
    return Chaining() if options.b2bchaining else Charging()


class TetrioTally:
    """This tally keeps the counts of one game, and the two rates that grow during it."""

    def __init__(self, options: TetrioOptions) -> None:
        self._options = options
        self._table = attack_table(options)
        self.pieces = self.lines = self.score = self.attack = self.garbage_cleared = self.perfect_clears = 0
        self.clears: Counter[tuple[Spin, int]] = Counter()
        self.top_combo = self.top_chain = 0
        self._combo = self._chain = 0
        """These and their records count from 1."""
        self.level = 1
        self._level_lines = 0
        self.gravity = self._level_gravity() if options.levels else options.g
        self.multiplier = options.garbagemultiplier

    def end_frame(self, frame: int) -> None:
        options = self._options
        if frame + 1 > options.gmargin:
            self.gravity += options.gincrease / 60
        if frame + 1 > options.garbagemargin:
            self.multiplier += options.garbageincrease / 60

    def count_lock(self, removed: Removed, spin: Spin) -> Earned:
        self.pieces += 1
        self.clears[spin, removed.lines] += 1
        if removed.lines:
            return self._count_clear(removed, spin)
        self._combo = 0
        self.score += _POINTS[spin][0] * self.level
        return Earned(0, self._chain)

    def _count_clear(self, removed: Removed, spin: Spin) -> Earned:
        chain_before = self._chain
        is_special = removed.lines >= TETRIS_LINES or spin is not NO_SPIN
        gain = self._chain_gain(is_special, removed.perfect)
        self._chain = chain_before + gain if gain else 0
        self._combo += 1
        self.top_chain, self.top_combo = max(self.top_chain, self._chain), max(self.top_combo, self._combo)
        self._count_lines(removed.lines)
        self._count_points(removed, spin)

        attacks: tuple[int, ...] = ()
        if self._options.hasgarbage:
            surge = () if gain else self._surge(chain_before)
            perfect = floor(self._options.allclear_garbage * self.multiplier) if removed.perfect else 0
            attacks = tuple(filter(None, (*surge, self._own_attack(removed, spin, is_special), perfect)))
            self.attack += sum(attacks)
            self.garbage_cleared += removed.garbage
        return Earned(self._combo - 1, chain_before, gain > 0, attacks)

    def _chain_gain(self, is_special: bool, perfect: bool) -> int:
        gains = (1 if is_special else 0, self._options.allclear_b2b if perfect else 0)
        return sum(gains) if self._options.allclear_b2b_dupes else max(gains)

    def _surge(self, chain: int) -> tuple[int, ...]:
        options = self._options
        if not options.b2bcharging or chain <= options.b2bcharge_at:
            return ()
        return surge_parts(floor((chain - options.b2bcharge_at + options.b2bcharge_base) * self.multiplier))

    def _own_attack(self, removed: Removed, spin: Spin, is_special: bool) -> int:
        rows: float = league_rows(removed.lines, spin)
        if self._chain > 1 and (is_special or self._options.allclear_b2b_sends):
            rows += self._table.chain_bonus(self._chain - 1)
        rows = self._table.combos.apply(rows, self._combo - 1)
        digs = self._options.garbagespecialbonus and is_special and removed.garbage
        return floor(rows * self.multiplier) + (1 if digs else 0)

    def _count_points(self, removed: Removed, spin: Spin) -> None:
        points = _POINTS[spin][removed.lines]
        if self._chain > 1:
            points = points * 3 // 2
        points += _COMBO_POINTS * (self._combo - 1)
        if removed.perfect:
            points += _PERFECT_POINTS
            self.perfect_clears += 1
        self.score += points * self.level

    def _count_lines(self, lines: int) -> None:
        self.lines += lines
        if not self._options.levels:
            return
        self._level_lines += lines
        while self._level_lines >= (needed := ceil(self.level * self._options.levelspeed * 5)):
            self._level_lines -= needed
            self.level += 1
            self.gravity = self._level_gravity()

    def _level_gravity(self) -> float:
        base = max(0, self._options.levelgbase - (self.level - 1) * self._options.levelgspeed)
        return 1 / 60 / max(base ** (self.level - 1), _FASTEST_ROW)
