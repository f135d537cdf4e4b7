"""Score, lines, level and the statistics of a game."""

from typing import NamedTuple

from tetris.engine.events import Cell, Cleared, Event, LevelUp, Matched, Spin
from tetris.rules.attack import attack
from tetris.rules.ruleset import Ruleset
from tetris.rules.scoring import Stakes


class Lock(NamedTuple):
    """One locked piece. Each links to the one before, so copies of a game share their past."""

    tick: int
    cells: list[Cell]
    before: "Lock | None"


class Tally:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.score = self.lines = self.pieces = self.keys = self.attack = self.faults = 0
        self.level = rules.start_level
        self.combo = -1
        """The count of the latest clear in an unbroken run; -1 outside one."""
        self.best_combo = 0
        self.back_to_back = False
        """Whether the next difficult clear will be back-to-back."""
        self.clears: dict[str, int] = {}
        self.last_lock: Lock | None = None
        self.splits: tuple[int, ...] = ()

    def count_lock(self, tick: int, cells: list[Cell], lines: int, faults: int) -> None:
        self.faults += faults
        self.pieces += 1
        self.lines += lines
        self.last_lock = Lock(tick, cells, self.last_lock)
        if not lines:
            self.combo = -1
        elif self.rules.split_lines and self.lines // self.rules.split_lines > len(self.splits):
            self.splits += (tick,)

    def score_drops(self, final_soft_rows: int, hard_rows: int) -> None:
        self.score += (
            final_soft_rows * self.rules.scoring.final_drop + hard_rows * self.rules.scoring.hard_drop
        )

    def reach_level(self, count: int) -> list[Event]:
        """Bring the level up to date with the count that drives it."""
        level = self.rules.start_level + (self.rules.levels.gained(count) if self.rules.levels else 0)
        if level == self.level:
            return []
        self.level = level
        return [LevelUp(level)]

    def score_clear(self, lines: int, spin: Spin, perfect: bool, stakes: Stakes) -> Cleared:
        clear = Cleared(lines, spin)
        if lines and self.rules.scoring.bonuses:
            difficult = lines >= 4 or spin is not Spin.NONE
            clear.back_to_back, self.back_to_back = difficult and self.back_to_back, difficult
            clear.combo = self.combo = self.combo + 1
            clear.perfect = perfect
            clear.attack = attack(lines, spin, clear.combo, clear.back_to_back, perfect)
            self.attack += clear.attack
            self.best_combo = max(self.best_combo, self.combo)
        clear.points = self.rules.scoring.clear(clear, stakes)
        self.score += clear.points
        self._count_clear(clear.kind)
        if clear.perfect:
            self._count_clear("Perfect clear")
        return clear

    def count_matches(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Matched):
                self._count_clear(event.kind)

    def _count_clear(self, kind: str) -> None:
        self.clears = self.clears | {kind: self.clears.get(kind, 0) + 1}

    def locks(self) -> list[Lock]:
        """Every lock so far, oldest first."""
        found, lock = [], self.last_lock
        while lock:
            found.append(lock)
            lock = lock.before
        return found[::-1]
