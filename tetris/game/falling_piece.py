"""The piece in play."""

from collections.abc import Sequence

from tetris.engine.canvas import Canvas
from tetris.engine.clears import NO_SPIN, Spin
from tetris.engine.component import Component, clone
from tetris.engine.events import Cell, Cue, Event, HardDropped
from tetris.engine.game import State
from tetris.game.board import Board
from tetris.game.layout import draw_cells, draw_form
from tetris.game.rules.falling import ROW
from tetris.game.rules.locking import LockTimer
from tetris.game.rules.shapes import STATE_NAMES, Form, Shape
from tetris.game.rules.spins import Turn, is_far_kick

_LOCK_GLOW_ALPHA = 0.4
_SHIFTED, _TURNED = Cue.SHIFTED, Cue.TURNED  # Looking a member up on its Enum is slow.


class FallingPiece(Component):
    """The falling piece owns the shape, position, rotation and lock timer of the piece in play.

    The controls call its moves, each of which asks `Board.collides` first. Its `Level` calls `update` to
    apply gravity, and locks it once it is `due_to_lock`. One object serves for every piece in turn.
    """

    fall_progress: int
    """The piece has fallen this far towards the next row, in units of which `ROW` make a row."""
    _timer: LockTimer
    _cached_for_rows: tuple[str, ...] | None

    def __init__(self, board: Board) -> None:
        self.board = board
        self.rules = rules = board.rules
        self.gravity = 0
        self.falls = True
        """If this is false, gravity only sets the speed of the soft drop, and only a hard drop locks."""
        self.has_gravity, self._is_suspended = True, False
        """The piece falls if the mode or the player gives it gravity, and no mechanic has suspended it."""
        self.soft_drop_factor = 0
        """Gravity is multiplied by this on the current tick. It is 0 while the soft drop is not in use."""
        self.shows_ghost = True
        self._hang_ticks = rules.falling.first_hang
        first = rules.dealing.shapes[0]
        self.place(first, 0, *board.spawn_position(first))
        self.remove()

    # Component

    def update(self) -> list[Event]:
        if not self.active or self.due_to_lock:
            return []
        if self._hang_ticks:
            self._hang_ticks -= 1
            return []
        return self._rest() if self.resting else self._fall()

    def draw(self, canvas: Canvas) -> None:
        if not self.active:
            return
        landing = self.board.landing(self.form, self.x, self.y)  # Drawing must not touch the cache.
        if self.shows_ghost:
            draw_form(canvas, "ghost", self.shape.letter, self.form, self.x, landing)
        self.draw_body(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        sunk = 0.0
        if self.rules.falling.is_smooth:
            room = self.y - self.board.landing(self.form, self.x, self.y)
            sunk = min((self.fall_progress + self._fall_speed * canvas.blend) / ROW, room)
        draw_form(canvas, "tile", self.shape.letter, self.form, self.x, self.y, sunk)
        if self.falls and (lock_progress := self.rules.locking.lock_progress(self._timer)):
            draw_cells(canvas, "glow", self.cells, _LOCK_GLOW_ALPHA * lock_progress)

    def _fall(self) -> list[Event]:
        distance = self.fall_progress + self._fall_speed
        if distance < ROW:
            self.fall_progress = distance
            return []
        start = self.y
        events = self.rules.falling.descend(self, distance // ROW)
        leftover = distance - (start - self.y) * ROW
        if not self.resting:
            self.fall_progress = leftover
            return events
        if self.soft_drop_factor <= 1:  # The leftover of a faster drop would lock the piece at once.
            self.fall_progress = self.rules.locking.progress_after_landing(leftover)
        self._touch_down()
        return [*events, Cue.LANDED]

    def _rest(self) -> list[Event]:
        self.fall_progress = self.rules.locking.progress_at_rest(self.fall_progress, self.gravity)
        self._timer.ticks += 1
        self._touch_down()
        return []

    def _touch_down(self) -> None:
        self._timer.touched_down = True
        self.due_to_lock = self.falls and self.rules.locking.is_due(self._timer, self.fall_progress)

    @property
    def _fall_speed(self) -> int:
        if self.soft_drop_factor:
            return self.gravity * self.soft_drop_factor
        return self.gravity if self.falls else 0

    # Position and state

    @property
    def position(self) -> Cell:
        """Return the position of the bottom left of the piece's matrix."""
        return self.x, self.y

    @property
    def cells(self) -> Sequence[Cell]:
        return self.form.at(self.x, self.y)

    @property
    def lowest_row(self) -> int:
        return self.y + self.form.bottom

    @property
    def offset(self) -> int:
        """Return how many pixels below its cells the piece is. This is 0 unless it falls by pixels."""
        return self.rules.falling.pixels_below(self.fall_progress)

    @property
    def room_below(self) -> int:
        """Return how many rows the piece can fall. It is cached until a shift, a turn or a new stack."""
        if self._cached_for_rows is not self.board.rows:
            self._landing, self._cached_for_rows = (
                self.board.landing(self.form, self.x, self.y),
                self.board.rows,
            )
        return self.y - self._landing

    @property
    def resting(self) -> bool:
        return self.y + self.form.bottom <= len(self.board.rows) and not self.room_below

    @property
    def has_locked(self) -> bool:
        """Say whether the piece has locked, as opposed to being in play or having had no room to spawn."""
        return self.due_to_lock and not self.active

    @property
    def spin(self) -> Spin:
        if self._last_turn is None:
            return NO_SPIN
        far_kick = is_far_kick(self.rules.rotation, *self._last_turn, self.state)
        turn = Turn(self.shape, self.form, self.x, self.y, far_kick)
        return self.rules.spins.judge(turn, self.board.filled)

    def describe(self) -> State | None:
        if not self.active:
            return None
        state: State = {
            "name": self.shape.name,
            "state": STATE_NAMES[self.state],
            "cells": list(map(list, self.cells)),
        }
        return state | {"offset": self.offset} if self.rules.falling.is_smooth else state

    # Spawning and removal

    def spawn(self, shape: Shape, quarters: int = 0) -> bool:
        """Start a new piece, turned by `quarters` if that fits, and say whether there was room for it."""
        x, y = self.board.spawn_position(shape)
        collides, state = self.board.collides, quarters % len(shape.forms) if quarters else 0
        if state and collides(shape.forms[state], (x, y)):
            state = 0
        form = shape.forms[state]
        has_room = not collides(form, (x, y))
        lowest = y - self.rules.spawning.steps_down if has_room else y
        while y > lowest and not collides(form, (x, y - 1)):
            y -= 1
        self.place(shape, state, x, y)
        return has_room

    def place(self, shape: Shape, state: int, x: int, y: int) -> None:
        """Start a new piece at a position, with fresh timers."""
        self.active = True
        self.shape, self.state, self.form = shape, state, shape.forms[state]
        self.x, self.y = x, y
        self.due_to_lock = False
        self.fall_progress = self.soft_dropped_rows = self.hard_dropped_rows = 0
        self._landing = y
        self._cached_for_rows = None
        self._blocked_shift = 0
        self._last_turn: tuple[int, int] | None = None
        """If the piece's last move was a turn, this holds its quarters and the index of its kick."""
        self._timer = LockTimer(y + self.form.bottom, self.resting)

    def remove(self) -> None:
        self.active = False

    def copy(self, board: Board) -> "FallingPiece":
        return clone(self, board=board, _timer=clone(self._timer))

    # Moves. A move that fails returns no events.

    def shift(self, direction: int) -> list[Event]:
        """Move one column left (-1) or right (1)."""
        x = self.x + direction
        if not self.active or self.board.collides(self, (x, self.y)):
            return []
        if self.fall_progress and self.offset and self.board.collides(self, (x, self.y - 1)):  # Between rows.
            return []
        self.x = x
        self._last_turn = None
        self._note_move()
        return [_SHIFTED]

    def push(self, direction: int) -> list[Event]:
        """Shift the piece for a held key. If it is blocked, it may be retried as the piece falls."""
        events = self.shift(direction)
        self._blocked_shift = 0 if events else direction
        return events

    def stop_pushing(self, direction: int) -> None:
        if self._blocked_shift == direction:
            self._blocked_shift = 0

    def retry_blocked_shift(self) -> list[Event]:
        return self.push(self._blocked_shift) if self._blocked_shift else []

    def turn(self, quarters: int) -> list[Event]:
        """Turn clockwise (1), anticlockwise (-1) or half way (2), to the first kick that fits."""
        if not self.active:
            return []
        state = (self.state + quarters) % len(self.shape.forms)
        form, rotation = self.shape.forms[state], self.rules.rotation
        for kick, (dx, dy) in enumerate(rotation.kicks(self.shape, self.state, state)):
            x, y = self.x + dx, self.y + dy
            if self._fits(form, x, y):
                self.state, self.form, self.x, self.y = state, form, x, y
                self._last_turn = quarters, kick
                self._note_move()
                self._timer.reached(self.y + form.bottom)
                return [_TURNED]
            if not kick and not rotation.may_kick(self.shape, form, self.position, self.board.filled):
                break
        return []

    def drop(self) -> list[Event]:
        """Hard drop the piece: move it all the way down, and mark it as due to lock."""
        if not self.active:
            return []
        if rows := self.room_below:
            self.y -= rows
            self._last_turn = None
        self.due_to_lock, self.hard_dropped_rows = True, rows
        self.fall_progress = self._hang_ticks = 0
        return [HardDropped(self.cells, self.shape.letter, rows)]

    def sink(self) -> list[Event]:
        """Move the piece all the way down at once, without locking it."""
        if not self.active or self.due_to_lock or self.resting:
            return []
        self._hang_ticks = 0
        events = self.rules.falling.descend(self, self.lowest_row)
        self._timer.touched_down = True
        return [*events, Cue.LANDED]

    def press_down(self) -> None:
        """Run one tick of the arcade's soft drop: fall at least a row, and lock on reaching the stack."""
        self.soft_dropped_rows += 1
        self._hang_ticks = 0
        if self.gravity < ROW:
            self.force_fall()
        if self.room_below <= (self.fall_progress + self.gravity) // ROW:
            if self.room_below:
                self.move_down(self.room_below)
            self.due_to_lock = True

    def move_down(self, rows: int) -> None:
        """Move the piece down. `rows` must not be more than `room_below`."""
        self.y -= rows
        self.fall_progress = self._timer.ticks = 0
        self._last_turn = None
        self._timer.reached(self.lowest_row)
        if self.soft_drop_factor:
            self.soft_dropped_rows += rows

    def rise_with_stack(self, rows: int) -> None:
        """The stack has risen by `rows`. Move the piece up only as far as it needs to fit."""
        lift = next((up for up in range(rows) if self._fits(self.form, self.x, self.y + up)), rows)
        self.y += lift
        self._timer.lowest_row += lift
        self._cached_for_rows = None

    def fall_with_stack(self, rows: int) -> None:
        """The stack has fallen by `rows`. If the piece was down among it, keep it in the same gap."""
        if self.lowest_row < len(self.board.rows) + rows:
            self.y -= rows
        self._cached_for_rows = None

    def _fits(self, form: Form, x: int, y: int) -> bool:
        if self.board.collides(form, (x, y)):
            return False
        # A piece that is between grid lines needs room in the row below too.
        return not (self.fall_progress and self.offset and self.board.collides(form, (x, y - 1)))

    def _note_move(self) -> None:
        """Update the lock timer after a shift or a turn."""
        timer, self._cached_for_rows = self._timer, None
        if not timer.touched_down:
            timer.touched_down = self.resting
        elif self.rules.locking.grants_reset(timer):
            timer.resets_used += 1
            timer.ticks = 0

    # Gravity and the soft drop

    def set_gravity(self, distance: int) -> None:
        self.gravity = distance

    def set_falling(self, on: bool) -> None:
        self.has_gravity, self.falls = on, on and not self._is_suspended

    def set_suspended(self, suspended: bool) -> None:
        """Stop or restart the fall. The lock delay starts afresh, however long the piece has rested."""
        self._is_suspended = suspended
        self.set_falling(self.has_gravity)
        self._timer = LockTimer(self.lowest_row, self.resting)

    def set_ghost(self, shown: bool) -> None:
        self.shows_ghost = shown

    def set_soft_drop(self, factor: int) -> None:
        self.soft_drop_factor = factor

    def end_hang(self) -> None:
        """End the wait before the first piece starts to fall."""
        self._hang_ticks = 0

    def forget_soft_drop(self) -> None:
        """Restart the count of soft-dropped rows."""
        self.soft_dropped_rows = 0

    def force_fall(self) -> None:
        """Make this tick's gravity amount to exactly one row."""
        self.fall_progress = ROW - self.gravity
