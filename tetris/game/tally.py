"""Score, lines, level and the other counts of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from tetris.engine.clears import TETRIS_LINES, ClearKind, FocusClear, LineClear, PerfectClear, Spin
from tetris.engine.events import Cell, Cleared
from tetris.engine.game import State
from tetris.game.rules.attack import ClearInfo
from tetris.game.rules.progress import Measure
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.scoring import ScoreContext


@dataclass(slots=True, eq=False, repr=False)
class Lock:
    """This records one locked piece. Each links to the one before, so copies of a game share their past."""

    tick: int
    cells: Sequence[Cell]
    spin: Spin
    lines: int
    before: "Lock | None"


class Tally:
    """The tally keeps a level's score and its other counts, and scores each clear by the rules."""

    def __init__(self, rules: Ruleset, ceiling: int) -> None:
        self.rules, self._ceiling = rules, ceiling
        self.level = rules.levels.start
        self.score = self.pieces = self.lines = self.matches = self.garbage = 0
        self.keys = self.faults = self.attack = self.best_chain = self.grade = self._soft_drop = 0
        self.damage = self.panes = 0
        self.combo = self.best_combo = 0
        """`combo` counts the clears in the current run. `best_combo` is the longest run, less one."""
        self.back_to_back = 0
        """This counts the difficult clears in the current back-to-back chain."""
        self._run_bonus, self._context = 0, ScoreContext()
        self.score_percent = 100
        """The next clear earns this percentage of its points. A mechanic may change it."""
        self.clears: dict[ClearKind, int] = {}
        self.fault_places: dict[str, int] = {}
        self.last_lock: Lock | None = None

    def count_lock(self, tick: int, cells: Sequence[Cell], spin: Spin, lines: int) -> None:
        self.pieces += 1
        self.last_lock = Lock(tick, cells, spin, lines, self.last_lock)
        if lines:
            self._run_bonus += 2 * lines - 2
        else:
            self.combo = self._run_bonus = 0

    def add_points(self, points: int) -> None:
        if points:
            self.score = min(self.score + points, self._ceiling)

    def count_fault(self, name: str, cells: Sequence[Cell]) -> None:
        left, right = min(cells)[0], max(cells)[0]
        place = f"{name} {left if left + right < self.rules.field.width else right}"
        self.faults += 1
        self.fault_places = self.fault_places | {place: self.fault_places.get(place, 0) + 1}

    def score_drops(self, final_soft_rows: int, hard_rows: int) -> None:
        scoring, self._soft_drop = self.rules.scoring, final_soft_rows
        self.add_points(final_soft_rows * scoring.final_soft_drop + hard_rows * scoring.hard_drop)

    def score_clear(self, lines: int, clear: Cleared, piece: str) -> None:
        """Work out a clear's bonuses and points, write them into it, and add it to the counts."""
        rules, scoring = self.rules, self.rules.scoring
        if clear.step == 1:  # Every step of a chain is scored as the game stood before the first.
            counts = self.lines, self.combo, self.back_to_back, self.score_percent, self._run_bonus
            self._context = ScoreContext(self.level, rules.levels, *counts, self._soft_drop)
        context = self._context
        if lines and scoring.has_bonuses:
            clear.combo, clear.chain = context.combo, context.back_to_back
            info = ClearInfo(
                lines, clear.spin, clear.combo, clear.chain, clear.perfect, clear.garbage > 0, piece
            )
            clear.difficult = rules.attack.is_difficult(info)
            clear.back_to_back = clear.difficult and clear.chain > 0
            clear.attacks = rules.attack.attacks(info)
        clear.points = scoring.points(lines, clear, context) * context.score_percent // 100
        self._count_clear(clear)

    def _count_clear(self, clear: Cleared) -> None:
        self.add_points(clear.points)
        self.lines += clear.lines
        self.garbage += clear.garbage
        self.attack += clear.attack
        # This chain is of clears that set each other off, and is not the back-to-back `clear.chain`.
        self.best_chain = max(self.best_chain, clear.step)
        if self.rules.clearing.measure is Measure.MATCHES:
            self.matches += 1
        if clear.lines and self.rules.scoring.has_bonuses:
            self.combo += 1
            self.best_combo = max(self.best_combo, clear.combo)
            self.back_to_back = self.back_to_back + 1 if clear.difficult else 0
        self.count_kind(clear.kind)
        if clear.perfect:
            self.count_kind(PerfectClear())

    def count_kind(self, kind: ClearKind) -> None:
        self.clears = self.clears | {kind: self.clears.get(kind, 0) + 1}

    # These measures count kinds of clear. A spin counts only if it clears a line.

    @property
    def tetrises(self) -> int:
        return self.clears.get(LineClear(TETRIS_LINES), 0)

    @property
    def spins(self) -> int:
        return self._spins_of(Spin.FULL) + self.mini_spins

    @property
    def mini_spins(self) -> int:
        return self._spins_of(Spin.MINI)

    def _spins_of(self, spin: Spin) -> int:
        counts = self.clears.items()
        return sum(
            n for kind, n in counts if isinstance(kind, LineClear) and kind.lines and kind.spin is spin
        )

    @property
    def t_spin_singles(self) -> int:
        return self.clears.get(LineClear(1, Spin.FULL), 0)

    @property
    def t_spin_doubles(self) -> int:
        return self.clears.get(LineClear(2, Spin.FULL), 0)

    @property
    def t_spin_triples(self) -> int:
        return self.clears.get(LineClear(3, Spin.FULL), 0)

    @property
    def perfect_clears(self) -> int:
        return self.clears.get(PerfectClear(), 0)

    @property
    def best_focus(self) -> int:
        return max((kind.lines for kind in self.clears if isinstance(kind, FocusClear)), default=0)

    # Snapshots and history

    def describe(self) -> State:
        """Return the attack, combo and back-to-back entries of `state()`, if the scoring rule has them."""
        if not self.rules.scoring.has_bonuses:
            return {}
        lock = self.last_lock
        return {
            "attack": self.attack,
            "combo": self.combo,
            "back_to_back": self.back_to_back,
            "last_lock": {"lines": lock.lines, "spin": lock.spin.value} if lock else None,
        }

    def locks(self) -> list[Lock]:
        """List every lock so far, the oldest first."""
        found, lock = [], self.last_lock
        while lock:
            found.append(lock)
            lock = lock.before
        return found[::-1]
