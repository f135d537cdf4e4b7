"""One game, in which each action moves the piece at once."""

from dataclasses import dataclass

from tetris.engine.clears import NO_SPIN, TETRIS_LINES
from tetris.engine.events import Cell
from tetris.game.rules.rotation import SuperRotation
from tetris.game.rules.shapes import Shape
from tetris.game.rules.spins import TSpins, Turn, is_far_kick
from tetris.play.imports.games import HoldStep, LockStep, MoveStep, RiseStep, SpawnStep, Step
from tetris.play.imports.jstris.actions import ActionCode, TimedAction
from tetris.play.imports.well import (
    HEIGHT,
    SHAPES,
    SPAWN_X,
    VISIBLE_HEIGHT,
    WIDTH,
    ImportedQueue,
    ImportedWell,
    spawn_y,
)

SPINS = TSpins()

_SHIFTS = {
    ActionCode.LEFT: (-1, 1),
    ActionCode.RIGHT: (1, 1),
    ActionCode.LEFT_WALL: (-1, WIDTH),
    ActionCode.RIGHT_WALL: (1, WIDTH),
}
_QUARTERS = {ActionCode.TURN_RIGHT: 1, ActionCode.HALF_TURN: 2, ActionCode.TURN_LEFT: 3}
_ONE_PRESS = {ActionCode.LEFT, ActionCode.RIGHT, ActionCode.HARD_DROP, ActionCode.HOLD, *_QUARTERS}


@dataclass(frozen=True)
class JstrisRotation(SuperRotation):
    """This is SRS, in which a half turn tries only its first kick."""

    def kicks(self, shape: Shape, start: int, end: int) -> tuple[Cell, ...]:
        kicks = super().kicks(shape, start, end)
        return kicks[:2] if (end - start) % 4 == 2 else kicks


ROTATION = JstrisRotation()


class JstrisGame:
    """This game performs a replay's actions, and lists the steps that result."""

    _state: int
    _x: int
    _y: int

    def __init__(self, queue: ImportedQueue, soft_drop_rows: int) -> None:
        self.well = ImportedWell()
        self.queue = queue
        self.steps: list[Step] = []
        self.frame = 0
        self.lost = False
        self._soft_drop_rows = soft_drop_rows
        self._soft_dropping = False
        self._held: str | None = None
        self._may_hold = True
        self._presses = self._combo = self._chain = 0
        self._spawn(queue.take())

    def perform(self, action: TimedAction) -> None:
        self.frame, code = action.frame, action.code
        if code in _ONE_PRESS:
            self._presses += 1
        if code in _SHIFTS:
            direction, columns = _SHIFTS[code]
            self._move(direction, 0, columns)
        elif code is ActionCode.REPEAT:
            self._move(action.direction, 0, 1)
        elif code in _QUARTERS:
            self._turn(_QUARTERS[code])
        elif code is ActionCode.FALL:
            self._move(0, -1, 1 + self._soft_drop_rows if self._soft_dropping else 1)
        elif code is ActionCode.SOFT_DROP:
            self._soft_dropping = not self._soft_dropping
            self._presses += 1 if self._soft_dropping else 0
        elif code is ActionCode.HARD_DROP:
            self._lock()
        elif code is ActionCode.HOLD and self._may_hold:
            self._hold()
        elif action.holes:
            self._raise_garbage(action.holes)

    def _fits(self, dx: int = 0, dy: int = 0) -> bool:
        return self.well.fits(self._shape.forms[self._state], self._x + dx, self._y + dy)

    def _slide(self, dx: int, dy: int, most: int) -> bool:
        """Go up to so many cells in one direction, and say whether the piece moved."""
        moved = 0
        while moved < most and self._fits(dx, dy):
            self._x, self._y, self._spin = self._x + dx, self._y + dy, NO_SPIN
            moved += 1
        return moved > 0

    def _move(self, dx: int, dy: int, most: int) -> None:
        if self._slide(dx, dy, most):
            self._note_move()

    def _note_move(self) -> None:
        self.steps.append(MoveStep(self.frame, self._state, self._x, self._y))

    def _turn(self, quarters: int) -> None:
        state = (self._state + quarters) % 4
        if kick := self.well.kick(ROTATION, self._shape, self._state, state, self._x, self._y):
            self._state, self._x, self._y = state, self._x + kick.dx, self._y + kick.dy
            far_kick = is_far_kick(ROTATION, quarters, kick.attempt, state)
            turn = Turn(self._shape, self._shape.forms[state], self._x, self._y, far_kick)
            self._spin = SPINS.judge(turn, self.well.filled)
            self._note_move()

    def _hold(self) -> None:
        self.steps.append(HoldStep(self.frame))
        letter, self._held = self._held or self.queue.take(), self._shape.name
        self._may_hold = False
        self._spawn(letter)

    def _raise_garbage(self, holes: tuple[int, ...]) -> None:
        self.well.raise_garbage(holes)
        self.steps.append(RiseStep(self.frame, holes))
        lift = next((rows for rows in range(HEIGHT - self._y) if self._fits(dy=rows)), None)
        if lift is None:
            self.lost = True
        elif lift:
            self._y += lift
            self._note_move()

    def _lock(self) -> None:
        self._slide(0, -1, HEIGHT)
        form, x, y = self._shape.forms[self._state], self._x, self._y
        removed = self.well.lock(self._shape.letter, form, x, y)
        difficult = removed.lines >= TETRIS_LINES or (removed.lines > 0 and self._spin is not NO_SPIN)
        self.steps.append(
            LockStep(
                self.frame,
                self._shape.name,
                self._state,
                x,
                y,
                form.at(x, y),
                hard_drop=True,
                lines=removed.lines,
                garbage=removed.garbage,
                spin=self._spin,
                combo=self._combo if removed.lines else 0,
                difficult=difficult,
                chain=self._chain,
                perfect=removed.perfect,
                keys=self._presses,
            )
        )
        self._combo = self._combo + 1 if removed.lines else 0
        if removed.lines:
            self._chain = self._chain + 1 if difficult else 0
        self._may_hold = True
        self._spawn(self.queue.take())

    def _spawn(self, letter: str) -> None:
        self._shape = SHAPES[letter]
        self._state, self._spin = 0, NO_SPIN
        self._x, self._y = SPAWN_X, spawn_y(self._shape, VISIBLE_HEIGHT - 1)
        if not self._fits():
            self._y += 1
        self.lost = not self._fits()
        self.steps.append(SpawnStep(self.frame, letter, self._state, self._x, self._y))
