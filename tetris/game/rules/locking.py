"""When a piece that has come to rest becomes part of the stack."""

from abc import abstractmethod
from dataclasses import dataclass

from tetris.engine.text.words import tr
from tetris.game.rules.falling import ROW
from tetris.game.rules.rule import Rule


@dataclass
class LockTimer:
    """A lock timer records one piece's contact with the stack, for the locking rule to judge."""

    lowest_row: int
    touched_down: bool
    ticks: int = 0
    """The piece has rested for this long since it last fell or was granted a reset."""
    resets_used: int = 0

    def reached(self, row: int) -> None:
        """Note that the piece has reached this row. A new lowest row gives back all its resets."""
        if row < self.lowest_row:
            self.lowest_row, self.resets_used = row, 0


class Locking(Rule):
    """A locking rule says when a landed piece becomes part of the stack."""

    @abstractmethod
    def is_due(self, timer: LockTimer, fall_progress: int) -> bool:
        """Say whether the piece locks now. This is asked on each tick that ends with the piece at rest."""

    def progress_at_rest(self, progress: int, gravity: int) -> int:
        """Return the piece's progress towards the next row, after a tick at rest."""
        return progress

    def progress_after_landing(self, leftover: int) -> int:
        """Return how much of a fall that the stack cut short counts towards the next fall."""
        return 0

    def grants_reset(self, timer: LockTimer) -> bool:
        """Say whether a shift or a turn restarts the timer."""
        return False

    def lock_progress(self, timer: LockTimer) -> float:
        """Return how near the lock is, from 0 to 1, or 0 if the player is not meant to see it."""
        return 0


@dataclass(frozen=True)
class LockDelay(Locking):
    """A lock delay lets a landed piece move for a while before it locks. Moves restart it, up to a limit."""

    name = "delay"
    ticks: int = 30
    resets: int = 15

    def is_due(self, timer: LockTimer, fall_progress: int) -> bool:
        return timer.ticks >= self.ticks or timer.resets_used >= self.resets

    def grants_reset(self, timer: LockTimer) -> bool:
        return timer.resets_used < self.resets

    def lock_progress(self, timer: LockTimer) -> float:
        return timer.ticks / self.ticks

    def problem(self) -> str | None:
        return tr("needs at least one tick and one reset") if min(self.ticks, self.resets) < 1 else None


@dataclass(frozen=True)
class StepDelay(Locking):
    """This lock delay restarts only when the piece falls a row."""

    name = "step"
    ticks: int = 30

    def is_due(self, timer: LockTimer, fall_progress: int) -> bool:
        return timer.ticks >= self.ticks

    def progress_at_rest(self, progress: int, gravity: int) -> int:
        return 0

    def lock_progress(self, timer: LockTimer) -> float:
        return timer.ticks / self.ticks

    def problem(self) -> str | None:
        return tr("needs at least one tick") if self.ticks < 1 else None


@dataclass(frozen=True)
class ManualLock(Locking):
    """A piece waits on the stack until the player drops it."""

    name = "by hand"

    def is_due(self, timer: LockTimer, fall_progress: int) -> bool:
        return False


@dataclass(frozen=True)
class FailedFall(Locking):
    """Gravity keeps acting on a landed piece, and the first fall that fails locks it."""

    name = "failed fall"

    def is_due(self, timer: LockTimer, fall_progress: int) -> bool:
        return timer.ticks > 0 and fall_progress >= ROW

    def progress_at_rest(self, progress: int, gravity: int) -> int:
        return progress + gravity

    def progress_after_landing(self, leftover: int) -> int:
        return leftover
