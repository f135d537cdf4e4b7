"""A one-player falling-block game: the root of the component tree."""

from collections.abc import Sequence

from tetris.components.auto_shift import AutoShift
from tetris.components.board import Board
from tetris.components.console_controls import ConsoleControls
from tetris.components.falling_piece import FallingPiece
from tetris.components.garbage import Garbage
from tetris.components.hold import Hold
from tetris.components.layout import left_side, right_side
from tetris.components.piece_generator import PieceGenerator
from tetris.components.tally import Tally
from tetris.components.throttle import Throttle
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.component import Component, clone
from tetris.engine.events import Cue, Event, GameOver, Locked, Spin, Vanished
from tetris.engine.game import Command, Result, State, check_input
from tetris.rules.handling import Handling
from tetris.rules.options import shorten
from tetris.rules.ruleset import BASIC_BUTTONS, TURNS, Measure, Ruleset, TopOut
from tetris.rules.scoring import Stakes
from tetris.rules.shapes import Shape

DROP_GUARD_TICKS = 6


class Level(Component):
    players = 1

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
        self.board.spawn, self.board.match_length = rules.spawn, rules.match_length or 0
        self.board.load(rows)
        self.garbage = Garbage(self.board, rules, seed)
        self.generator = PieceGenerator(rules, seed, queue)
        self.piece = FallingPiece(self.board, rules)
        self.hold = Hold()
        self.controls = ConsoleControls(self.piece) if rules.polled else AutoShift(self.piece, handling)
        self.throttle = Throttle(rules.speed, rules.speed.start, rules.speed.start) if rules.speed else None
        self.tally = Tally(rules)

        self._early_presses: tuple[Button, ...] = ()
        """Turns and holds pressed between pieces."""
        self._guarded_until = -1
        self._next_piece_tick = 0
        self._runs_on_time = any(aim and aim.measure is Measure.TICKS for aim in (rules.goal, rules.levels))
        self._set_handling(handling)
        self._set_gravity()
        self._spawn(self.generator.next_piece())

    # The tree

    def update(self) -> list[Event]:
        """Advance one tick."""
        if self.over:
            return []
        self.tick += 1
        events = self.board.update()
        if events:
            events = self._note_matches(events)
        events += self.controls.update()
        events += self._run_piece()
        events += self.generator.update()
        if self._runs_on_time:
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
        """Act on a button: at once, unless the rules read buttons once a tick."""
        check_input(button, player)
        if self.over or button not in self.rules.buttons:
            return []
        if self.throttle and button in (Button.FASTER, Button.SLOWER):
            self._set_gravity(speed_steps=1 if button is Button.FASTER else -1)
            return [Cue.SPEED_CHANGED]
        self.tally.keys += 1
        if self.rules.polled or button in BASIC_BUTTONS:
            return self.controls.press(button)
        if button is Button.HARD_DROP:
            return self._hard_drop()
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
        elif command["do"] == "handling":
            self._set_handling(self.handling.changed(command.get("values")))
        else:
            raise ValueError(f"unknown command {shorten(command['do'])}")
        return []

    def _set_handling(self, handling: Handling) -> None:
        self.handling = handling
        if isinstance(self.controls, AutoShift):
            self.controls.handling = handling
        self.piece.shows_ghost = self.rules.ghost and handling.ghost
        self.generator.shown = min(self.rules.previews, handling.max_previews)

    def _hard_drop(self) -> list[Event]:
        if not self.piece.active or (self.handling.drop_guard and self.tick <= self._guarded_until):
            return []
        return self.piece.drop() + self._lock()

    def _hold(self) -> list[Event]:
        if self.hold.used:
            return []
        return [Cue.HELD, *self._spawn(self.hold.swap(self.piece.shape) or self.generator.next_piece())]

    # The life of a piece

    def _run_piece(self) -> list[Event]:
        piece = self.piece
        if not piece.active:
            return self._next_piece()
        rows_before = piece.soft_dropped_rows
        events = piece.update()
        if piece.soft_drop_factor:
            self.tally.score += (piece.soft_dropped_rows - rows_before) * self.rules.scoring.soft_drop
        if piece.due_to_lock:
            self._guarded_until = self.tick + DROP_GUARD_TICKS
            events += self._lock()
        return events

    def _next_piece(self) -> list[Event]:
        """Bring on the next piece, if it is due."""
        if self.over or self.board.busy or self.tick < self._next_piece_tick:
            return []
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
        if self.throttle:
            self.throttle = self.throttle.for_new_piece()
        blocked = self.board.collides(self.piece, self.piece.position)
        return self.finish(won=False) if blocked and self.rules.top_out is not TopOut.OVERLAPPING_LOCK else []

    def _lock(self) -> list[Event]:
        piece, board, rules = self.piece, self.board, self.rules
        spin = piece.spin if rules.scoring.bonuses else Spin.NONE
        lowest_row = piece.y + piece.form.bottom
        fatal = board.collides(piece, piece.position)
        cells = piece.cells
        faults = piece.finesse_fault() if rules.coached else []
        board.attach(piece)
        piece.active = self.hold.used = False
        events: list[Event] = [Locked(cells), *faults]

        full_rows = [] if fatal or rules.match_length else board.full_rows()
        self.tally.count_lock(self.tick, cells, len(full_rows), len(faults))
        self.tally.score_drops(piece.soft_dropped_rows, piece.hard_dropped_rows)
        if rules.top_out is not TopOut.OVERLAPPING_LOCK and lowest_row >= rules.spawn.row and not full_rows:
            fatal = True
        if fatal:
            return events + self.finish(won=False)

        self.tally.score += rules.scoring.placed
        self._next_piece_tick = self.tick + rules.entry_delay(lowest_row)
        if rules.match_length:
            events += self._note_matches(board.clear_matches())
        elif full_rows or spin is not Spin.NONE:
            events += self._clear_rows(full_rows, spin)
        if not self.over:
            events += self.garbage.rise(self.tick, cleared=bool(full_rows))
            if self.garbage.overflowed:
                events += self.finish(won=False)
        return events + self._next_piece()

    def _clear_rows(self, rows: list[int], spin: Spin) -> list[Event]:
        board, tally = self.board, self.tally
        gone = [(x, y, letter) for y in rows for x, letter in enumerate(board.rows[y])]
        board.clear_full_rows()
        self.garbage.note_cleared(rows)
        level_before = tally.level
        progress = self._check_progress()
        stakes = Stakes(level_before, tally.level, self.throttle.slowest if self.throttle else 0)
        clear = tally.score_clear(len(rows), spin, not board.rows, stakes)
        if self.rules.attacks:
            self.garbage.send(clear.attack)
        if rows and not self.over and (delay := self.rules.clear_delay(self.tick)):
            board.collapse(gone, delay)
            self._next_piece_tick += delay
        return [Vanished(gone), clear, *progress]

    def _note_matches(self, events: list[Event]) -> list[Event]:
        self.tally.count_matches(events)
        return events + self._check_progress()

    # Levels and the end

    def count(self, measure: Measure) -> int:
        if measure is Measure.LINES:
            return self.tally.lines
        if measure is Measure.TICKS:
            return self.tick
        return self.board.match_passes if measure is Measure.MATCHES else self.garbage.cleared

    def _check_progress(self) -> list[Event]:
        goal, levels, level_before = self.rules.goal, self.rules.levels, self.tally.level
        events = self.tally.reach_level(self.count(levels.measure)) if levels else []
        if events:
            self._set_gravity(speed_steps=self.tally.level - level_before)
        if goal and not self.over and self.count(goal.measure) >= goal.target:
            events += self.finish(won=True)
        return events

    def _set_gravity(self, speed_steps: int = 0) -> None:
        if self.throttle:
            self.throttle = self.throttle.stepped(speed_steps)
        self.piece.gravity = self.rules.gravity(self.throttle.speed if self.throttle else self.tally.level)

    def finish(self, won: bool) -> list[Event]:
        self.over, self.won, self.piece.active = True, won, False
        return [GameOver(won)]

    # Snapshots

    def state(self) -> State:
        """The game as plain data."""
        return {
            "mode": self.rules.name,
            "tick": self.tick,
            "over": self.over,
            "score": self.tally.score,
            "level": self.tally.level,
            "lines": self.tally.lines,
            "pieces": self.tally.pieces,
            "board": list(self.board.rows[::-1]),
            "piece": self.piece.describe(),
            "hold": self.hold.shape.name if self.hold.shape else None,
            "next": [shape.name for shape in self.generator.previews],
        } | ({"speed": self.throttle.speed} if self.throttle else {})

    def result(self) -> Result:
        tally = self.tally
        return Result(tally.score, tally.level, tally.lines, tally.pieces, tally.splits)

    def copy(self) -> "Level":
        """An independent game that goes on from here."""
        board = clone(self.board)
        piece = clone(self.piece, board=board)
        return clone(
            self,
            board=board,
            garbage=self.garbage.copy(board),
            generator=self.generator.copy(),
            piece=piece,
            hold=clone(self.hold),
            controls=self.controls.copy(piece),
            tally=clone(self.tally),
        )
