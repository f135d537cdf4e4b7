"""A one-player falling-block game: the root of the component tree."""

from collections.abc import Sequence

from tetris.components.auto_shift import AutoShift
from tetris.components.board import Board
from tetris.components.falling_piece import FallingPiece
from tetris.components.hold import Hold
from tetris.components.layout import left_side, right_side
from tetris.components.piece_generator import PieceGenerator
from tetris.components.tally import Tally
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.component import Component, clone
from tetris.engine.events import Cue, Event, GameOver, Locked, Spin, Vanished
from tetris.engine.game import Command, State, check_input
from tetris.rules.handling import Handling
from tetris.rules.ruleset import Measure, Ruleset
from tetris.rules.scoring import Stakes
from tetris.rules.shapes import STATE_NAMES, Shape

TURNS = {Button.ROTATE_CW: 1, Button.ROTATE_CCW: -1, Button.ROTATE_180: 2}
DROP_GUARD_TICKS = 6


class Level(Component):
    def __init__(
        self,
        rules: Ruleset,
        seed: int,
        handling: Handling,
        rows: Sequence[str] = (),
        queue: Sequence[Shape] = (),
    ) -> None:
        self.rules = rules
        self.tick_rate = rules.tick_rate
        self.tick = 0
        self.over = self.won = False

        self.board = Board(rules.width, rules.height)
        self.board.spawn = rules.spawn
        self.board.load(rows)
        self.generator = PieceGenerator(rules, seed, queue)
        self.piece = FallingPiece(self.board, rules)
        self.hold = Hold()
        self.controls = AutoShift(self.piece, handling)
        self.tally = Tally(rules)

        self._early_presses: tuple[Button, ...] = ()
        """Turns and holds pressed between pieces."""
        self._guarded_until = -1
        self._set_handling(handling)
        self._spawn(self.generator.next_piece())

    # The tree

    def update(self) -> list[Event]:
        """Advance one tick."""
        if self.over:
            return []
        self.tick += 1
        events = self.board.update()
        events += self.controls.update()
        events += self._run_piece()
        events += self.generator.update()
        events += self._check_progress()
        return events

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas)
        self.piece.draw(canvas)
        self.hold.draw(left_side(canvas, self.rules))
        self.generator.draw(right_side(canvas, self.rules))

    # Input

    @property
    def buttons(self) -> tuple[Button, ...]:
        return self.rules.buttons

    def press(self, button: Button, player: int = 0) -> list[Event]:
        """Act on a button at once, before the next tick."""
        check_input(button, player)
        if self.over or button not in self.rules.buttons:
            return []
        self.tally.keys += 1
        if button is Button.HARD_DROP:
            return self._hard_drop()
        if button is not Button.HOLD and button not in TURNS:
            return self.controls.press(button)
        if not self.piece.active:
            self._early_presses += (button,)
            return []
        return self._hold() if button is Button.HOLD else self.piece.turn(TURNS[button])

    def release(self, button: Button, player: int = 0) -> list[Event]:
        check_input(button, player)
        self.controls.release(button)
        return []

    def apply(self, command: Command) -> list[Event]:
        if command["do"] == "charge":
            self.controls.charge()
        return []

    def _set_handling(self, handling: Handling) -> None:
        self.controls.handling = handling
        self.piece.shows_ghost = handling.ghost
        self.generator.shown = min(self.rules.previews, handling.max_previews)

    def _hard_drop(self) -> list[Event]:
        if not self.piece.active or (self.controls.handling.drop_guard and self.tick <= self._guarded_until):
            return []
        start = self.piece.y
        events = self.piece.drop()
        self.tally.score += (start - self.piece.y) * self.rules.scoring.hard_drop
        return events + self._lock()

    def _hold(self) -> list[Event]:
        if self.hold.used:
            return []
        return [Cue.HELD, *self._spawn(self.hold.swap(self.piece.shape) or self.generator.next_piece())]

    # The life of a piece

    def _run_piece(self) -> list[Event]:
        piece = self.piece
        if not piece.active:
            return [] if self.board.busy else self._next_piece()
        rows_before = piece.soft_dropped_rows
        events = piece.update()
        self.tally.score += (piece.soft_dropped_rows - rows_before) * self.rules.scoring.soft_drop
        if piece.due_to_lock:
            self._guarded_until = self.tick + DROP_GUARD_TICKS
            events += self._lock()
        return events

    def _next_piece(self) -> list[Event]:
        shape = self.generator.next_piece()
        early, self._early_presses = self._early_presses, ()
        events: list[Event] = []
        if Button.HOLD in early and self._has_room(self.hold.shape or self.generator.queue[0]):
            shape = self.hold.swap(shape) or self.generator.next_piece()
            events.append(Cue.HELD)
        events += self._spawn(shape)
        for button in early:
            if button in TURNS:
                events += self.piece.turn(TURNS[button])
        return events

    def _has_room(self, shape: Shape) -> bool:
        return self.board.fits(shape.forms[0], *self.board.spawn_position(shape))

    def _spawn(self, shape: Shape) -> list[Event]:
        self.piece.spawn(shape)
        self.piece.gravity = self.rules.gravity(self.tally.level)
        return self.finish(won=False) if self.board.collides(self.piece, self.piece.position) else []

    def _lock(self) -> list[Event]:
        piece = self.piece
        spin = piece.spin if self.rules.scoring.bonuses else Spin.NONE
        self.board.attach(piece)
        piece.active = self.hold.used = False
        lines_before = self.tally.lines
        events: list[Event] = [Locked(piece.cells), *self._clear_rows(spin)]
        if self.over:
            return events
        if self.tally.lines == lines_before and piece.y + piece.form.bottom >= self.rules.spawn.row:
            return events + self.finish(won=False)
        return events if self.board.busy else events + self._next_piece()

    def _clear_rows(self, spin: Spin) -> list[Event]:
        board, tally = self.board, self.tally
        gone = [(x, y, letter) for y in board.full_rows() for x, letter in enumerate(board.rows[y])]
        lines = board.clear_full_rows()
        tally.count_lock(self.tick, lines)
        if not lines and spin is Spin.NONE:
            return []
        level_before = tally.level
        progress = self._check_progress()
        clear = tally.score_clear(lines, spin, not board.rows, Stakes(level_before, tally.level))
        if lines and self.rules.clear_delay and not self.over:
            board.collapse(gone, self.rules.clear_delay)
        return [Vanished(gone), clear, *progress]

    # Levels and the end

    def count(self, measure: Measure) -> int:
        return self.tick if measure is Measure.TICKS else self.tally.lines

    def _check_progress(self) -> list[Event]:
        goal, levels = self.rules.goal, self.rules.levels
        events = self.tally.reach_level(self.count(levels.measure)) if levels else []
        if events:
            self.piece.gravity = self.rules.gravity(self.tally.level)
        if goal and not self.over and self.count(goal.measure) >= goal.target:
            events += self.finish(won=True)
        return events

    def finish(self, won: bool) -> list[Event]:
        self.over, self.won, self.piece.active = True, won, False
        return [GameOver(won)]

    # Snapshots

    def state(self) -> State:
        """The game as plain data."""
        piece = self.piece
        cells = [list(cell) for cell in piece.cells]
        return {
            "mode": self.rules.name,
            "tick": self.tick,
            "over": self.over,
            "score": self.tally.score,
            "level": self.tally.level,
            "lines": self.tally.lines,
            "pieces": self.tally.pieces,
            "board": list(self.board.rows[::-1]),
            "piece": {"name": piece.shape.name, "state": STATE_NAMES[piece.state], "cells": cells}
            if piece.active
            else None,
            "hold": self.hold.shape.name if self.hold.shape else None,
            "next": [shape.name for shape in self.generator.previews],
        }

    def copy(self) -> "Level":
        """An independent game that goes on from here."""
        board = clone(self.board)
        piece = clone(self.piece, board=board)
        return clone(
            self,
            board=board,
            piece=piece,
            generator=self.generator.copy(),
            hold=clone(self.hold),
            controls=self.controls.copy(piece),
            tally=clone(self.tally),
        )
