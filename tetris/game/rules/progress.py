"""What a game counts, and the levels and goals that follow from it."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from tetris.engine.text.words import tr, tr_as, tr_count
from tetris.game.rules.rule import Rule


class Measure(Enum):
    """A measure is something that a game counts. Each value names the `Tally` attribute that holds it."""

    TICKS = "ticks"
    SCORE = "score"
    PIECES = "pieces"
    LINES = "lines"
    MATCHES = "matches"
    GARBAGE = "garbage"
    FAULTS = "faults"
    LEVEL = "level"
    KEYS = "keys"
    ATTACK = "attack"
    COMBO = "best_combo"
    CHAIN = "best_chain"
    TETRISES = "tetrises"
    SPINS = "spins"
    MINI_SPINS = "mini_spins"
    T_SPIN_SINGLES = "t_spin_singles"
    T_SPIN_DOUBLES = "t_spin_doubles"
    T_SPIN_TRIPLES = "t_spin_triples"
    PERFECT_CLEARS = "perfect_clears"
    GRADE = "grade"
    FOCUS = "best_focus"
    DAMAGE = "damage"
    PANES = "panes"

    @property
    def key(self) -> str:
        """Return the name that a mode file uses for it."""
        return "seconds" if self is Measure.TICKS else self.name.lower()

    @property
    def title(self) -> str:
        return _TITLES[self]


_TITLES = {
    Measure.TICKS: tr("Time"),
    Measure.SCORE: tr("Score"),
    Measure.PIECES: tr("Pieces"),
    Measure.LINES: tr("Lines"),
    Measure.MATCHES: tr_as("three of a colour", "Matches"),
    Measure.GARBAGE: tr("Garbage"),
    Measure.FAULTS: tr("Finesse faults"),
    Measure.LEVEL: tr("Level"),
    Measure.KEYS: tr_as("pressed", "Keys"),
    Measure.ATTACK: tr("Attack"),
    Measure.COMBO: tr("Best combo"),
    Measure.CHAIN: tr("Best chain"),
    Measure.TETRISES: tr("Tetrises"),
    Measure.SPINS: tr("Spins"),
    Measure.MINI_SPINS: tr("Mini spins"),
    Measure.T_SPIN_SINGLES: tr("T-spin singles"),
    Measure.T_SPIN_DOUBLES: tr("T-spin doubles"),
    Measure.T_SPIN_TRIPLES: tr("T-spin triples"),
    Measure.PERFECT_CLEARS: tr("Perfect clears"),
    Measure.GRADE: tr("Grade"),
    Measure.FOCUS: tr("Best Focus"),
    Measure.DAMAGE: tr("Damage"),
    Measure.PANES: tr("Uncovered"),
}


@dataclass(frozen=True)
class Levels(Rule):
    """A levels rule says which level the player is on. In this base rule, the level never changes."""

    name = "fixed"
    start: int = 1
    measure: Measure = Measure.TICKS
    """The level follows this count."""

    @property
    def are_milestones(self) -> bool:
        """Say whether new levels are rare enough to be announced, and to have a progress meter."""
        return False

    def reached(self, count: int) -> int:
        return self.start

    def progress(self, count: int) -> float:
        """Return the progress towards the next level, from 0 to 1."""
        return 0

    def problem(self) -> str | None:
        return tr("cannot start below 0") if self.start < 0 else None


@dataclass(frozen=True)
class RisingLevels(Levels):
    """The level rises with every `step` of the count."""

    name = "rising"
    measure: Measure = Measure.LINES
    step: int = 10

    @cached_property
    def first(self) -> int:
        """Return the count at which the level first rises."""
        return self.step

    @property
    def are_milestones(self) -> bool:
        return self.step > 1

    def reached(self, count: int) -> int:
        return self.start if count < self.first else self.start + 1 + (count - self.first) // self.step

    def progress(self, count: int) -> float:
        return count / self.first if count < self.first else (count - self.first) % self.step / self.step

    def problem(self) -> str | None:
        return tr("needs steps of at least 1") if self.step < 1 else super().problem()


@dataclass(frozen=True)
class WaitingLevels(RisingLevels):
    """A game that starts at a higher level stays there until the count catches up with that level."""

    name = "waiting"

    @cached_property
    def first(self) -> int:
        return self.step * max(1, self.start)


@dataclass(frozen=True)
class ConsoleLevels(RisingLevels):
    """As on the console, a higher start delays the first level-up, but by less from level 10 on."""

    name = "console"

    @cached_property
    def first(self) -> int:
        return self.step * min(self.start + 1, max(10, self.start - 5))


@dataclass(frozen=True)
class Goal:
    """A goal is a count at which the game is won or, if it is used as a limit, lost."""

    measure: Measure
    target: int

    @property
    def verdict(self) -> str:
        return tr("Time's up") if self.measure is Measure.TICKS else tr("Complete")


def counted(measure: Measure, count: int) -> str:
    """Describe a count in words, such as "40 lines"."""
    usual = {
        Measure.LINES: tr_count("{count} line", "{count} lines", count),
        Measure.PIECES: tr_count("{count} piece", "{count} pieces", count),
        Measure.ATTACK: tr_count("{count} row of attack", "{count} rows of attack", count),
        Measure.COMBO: tr("a combo of {count}", count=count),
        Measure.TETRISES: tr_count("{count} Tetris", "{count} Tetrises", count),
        Measure.SPINS: tr_count("{count} spin", "{count} spins", count),
        Measure.T_SPIN_DOUBLES: tr_count("{count} T-spin double", "{count} T-spin doubles", count),
        Measure.PERFECT_CLEARS: tr_count("{count} perfect clear", "{count} perfect clears", count),
    }
    return usual.get(measure) or tr("{count} ({measure})", count=count, measure=measure.title)
