"""The piece in play."""

from tetris.components.board import Board
from tetris.components.layout import draw_cells
from tetris.engine.canvas import Canvas
from tetris.engine.component import Component
from tetris.engine.events import Cell, Cue, Event, FinesseFault, HardDropped, Spin
from tetris.engine.game import State
from tetris.rules.finesse import fewest_keys
from tetris.rules.gravity import PIXELS_A_ROW, ROW
from tetris.rules.ruleset import Ruleset
from tetris.rules.shapes import STATE_NAMES, Form, Shape
from tetris.rules.spins import FIFTH_OFFSET, t_spin


class FallingPiece(Component):
    """Moves within what the board allows, and says when it is due to lock. Its level does the locking."""

    def __init__(self, board: Board, rules: Ruleset) -> None:
        self.board = board
        self.rules = rules
        self.gravity = 0
        self.falls = rules.falls
        self.soft_drop_factor = 0
        """What gravity is multiplied by on this tick; 0 while the soft drop is up."""
        self.shows_ghost = rules.ghost
        self.hang = rules.first_piece_hang
        """Ticks until gravity starts to count."""
        self.place(rules.shapes[0], 0, *board.spawn_position(rules.shapes[0]))
        self.active = False

    def place(self, shape: Shape, state: int, x: int, y: int) -> None:
        """Start a new piece at a position, with fresh timers."""
        self.active = True
        self.shape, self.state, self.form = shape, state, shape.forms[state]
        self.x, self.y = x, y
        self._landing = y
        self._landing_on: tuple[int, ...] | None = None
        self.due_to_lock = False
        self.soft_dropped_rows = self.hard_dropped_rows = 0
        self.inputs = 0
        """What its shifts and turns have cost, as finesse counts them."""
        self.leaning = 0
        """The direction of a held shift that was blocked. A smooth fall tries it at each grid line."""
        self.fall_progress = 0
        self._lock_timer = 0
        self._resets_left = self.rules.lock_resets
        self._lowest_row = y + self.form.bottom
        self._touched_down = self.resting
        self._turned_last = self._far_kick = False

    def spawn(self, shape: Shape) -> None:
        x, y = self.board.spawn_position(shape)
        form, fits = shape.forms[0], self.board.fits
        steps_down = self.rules.spawn.step_down and fits(form, x, y) and fits(form, x, y - 1)
        self.place(shape, 0, x, y - 1 if steps_down else y)

    @property
    def position(self) -> Cell:
        """The bottom left of the piece's matrix."""
        return self.x, self.y

    @property
    def cells(self) -> list[Cell]:
        return self.form.at(self.x, self.y)

    @property
    def offset(self) -> int:
        """How many pixels below its cells a smoothly falling piece is."""
        return self.fall_progress * PIXELS_A_ROW // ROW if self.rules.smooth else 0

    @property
    def landing(self) -> int:
        """The y at which it would come to rest. That holds until it moves sideways or the stack changes."""
        if self._landing_on is not self.board.masks:
            self._landing, self._landing_on = self.board.landing(self.form, self.x, self.y), self.board.masks
        return self._landing

    @property
    def resting(self) -> bool:
        return self.y + self.form.bottom <= len(self.board.masks) and self.y == self.landing

    @property
    def spin(self) -> Spin:
        if self.shape.name != "T" or not self._turned_last:
            return Spin.NONE
        return t_spin(self.board.filled, self.x, self.y, self.state, self._far_kick)

    def finesse_fault(self) -> list[Event]:
        """For a piece about to lock. Tucks and spins, which no straight drop can match, are exempt."""
        if not self.inputs:
            return []
        fewest = fewest_keys(self.shape, self.form, self.x)
        if self.inputs <= len(fewest) or self.board.landing(self.form, self.x, self.board.height) != self.y:
            return []
        return (
            [FinesseFault(self.cells, self.shape.letter, self.inputs, fewest)]
            if self.spin is Spin.NONE
            else []
        )

    def shift(self, direction: int) -> list[Event]:
        """Move one column left (-1) or right (1). No events means that it could not."""
        if not self.active or not self._fits(self.form, self.x + direction, self.y):
            return []
        self.x += direction
        self._turned_last = False
        self._moved()
        return [Cue.SHIFTED]

    def turn(self, quarters: int) -> list[Event]:
        """Turn clockwise (1), anticlockwise (-1) or half way (2), to the first kick that fits."""
        if not self.active:
            return []
        self.inputs += abs(quarters)
        state = (self.state + quarters) % len(self.shape.forms)
        form = self.shape.forms[state]
        for attempt, (dx, dy) in enumerate(self.shape.kicks.get((self.state, state), ((0, 0),))):
            if self._fits(form, self.x + dx, self.y + dy):
                self.state, self.form, self.x, self.y = state, form, self.x + dx, self.y + dy
                self._turned_last = True
                self._far_kick = attempt == FIFTH_OFFSET and quarters % 2 == 1
                self._moved()
                return [Cue.TURNED]
        return []

    def drop(self) -> list[Event]:
        """Fall all the way, and be due to lock."""
        if not self.active:
            return []
        rows = self.y - self.landing
        if rows:
            self.y -= rows
            self._turned_last = False
        self.due_to_lock, self.hard_dropped_rows = True, rows
        self.fall_progress = self.hang = 0
        return [HardDropped(self.cells, self.shape.letter, rows)]

    def force_fall(self) -> None:
        """Make this tick's gravity amount to exactly one row."""
        self.fall_progress = ROW - self.gravity

    def update(self) -> list[Event]:
        if not self.active or self.due_to_lock:
            return []
        if self.hang:
            self.hang -= 1
            return []
        delay = self.rules.lock_delay
        if not self.resting:
            distance = self.fall_progress + self.gravity * (self.soft_drop_factor or self.falls)
            if distance < ROW:
                self.fall_progress = distance
                return []
            events = self._fall(distance)
            if Cue.LANDED not in events:
                return events
        elif delay is None:
            self.fall_progress += self.gravity
            self.due_to_lock = self.fall_progress >= ROW
            return []
        else:
            events = []
            self._lock_timer += 1
        self._touched_down = True
        if self.falls and delay is not None:
            self.due_to_lock = self._lock_timer >= delay or not self._resets_left
        return events

    def _fall(self, distance: int) -> list[Event]:
        """Go down the whole rows of a distance, and keep the rest."""
        events: list[Event] = []
        while distance >= ROW:
            tucking = self.leaning and self.rules.smooth
            rows = 1 if tucking else min(distance // ROW, self.y - self.landing)
            distance -= rows * ROW
            self.y -= rows
            self.fall_progress = self._lock_timer = 0
            self._turned_last = False
            self._note_lowest_row()
            if self.soft_drop_factor:
                self.soft_dropped_rows += rows
            if tucking and (tuck := self.shift(self.leaning)):
                events += tuck
                self.leaning = 0
            if self.resting:
                if self.rules.lock_delay is None and self.soft_drop_factor <= 1:
                    self.fall_progress = distance  # It counts towards the fall that will fail.
                return [*events, Cue.LANDED]
        self.fall_progress = distance
        return events

    def _fits(self, form: Form, x: int, y: int) -> bool:
        """Between grid lines, a piece needs room in both rows."""
        fits = self.board.fits
        return fits(form, x, y) and not (self.rules.smooth and self.offset and not fits(form, x, y - 1))

    def _moved(self) -> None:
        """After a shift or turn: restart the lock delay, at the cost of a reset."""
        self._landing_on = None
        if not self._touched_down:
            self._touched_down = self.resting
        elif self._resets_left:
            self._resets_left -= 1
            self._lock_timer = 0
        self._note_lowest_row()

    def _note_lowest_row(self) -> None:
        if self.y + self.form.bottom < self._lowest_row:
            self._lowest_row = self.y + self.form.bottom
            self._resets_left = self.rules.lock_resets

    def describe(self) -> State | None:
        if not self.active:
            return None
        state: State = {
            "name": self.shape.name,
            "state": STATE_NAMES[self.state],
            "cells": list(map(list, self.cells)),
        }
        return state | {"offset": self.offset} if self.rules.smooth else state

    def draw(self, canvas: Canvas) -> None:
        if not self.active:
            return
        landing = self.board.landing(self.form, self.x, self.y)  # Afresh: drawing fills no cache.
        pull = self.gravity * (self.soft_drop_factor or self.falls)
        sunk = min((self.fall_progress + pull * canvas.blend) / ROW, self.y - landing)
        if self.shows_ghost:
            draw_cells(canvas, f"ghost.{self.shape.letter}", self.form.at(self.x, landing))
        draw_cells(canvas, f"tile.{self.shape.letter}", self.cells, sunk=sunk if self.rules.smooth else 0)
        if self.falls and self._lock_timer and self.rules.lock_delay:
            # The piece pales as its lock delay runs out.
            draw_cells(canvas, "glow", self.cells, 0.4 * self._lock_timer / self.rules.lock_delay)
