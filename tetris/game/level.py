"""A one-player falling-block game: the root of the component tree."""

from collections.abc import Sequence
from typing import TypeVar

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.commands import Charge, Command, Pause, Resume, SetHandling, UnknownCommandError
from tetris.engine.component import Component, clone
from tetris.engine.events import Cell, Cleared, Cue, Event, GameOver, LevelUp, Locked
from tetris.engine.game import Result, State, Statistics, check_input
from tetris.engine.text.words import tr
from tetris.game.attachment import MechanicHooks
from tetris.game.blueprint import Blueprint
from tetris.game.board import Board
from tetris.game.falling_piece import FallingPiece
from tetris.game.hold import Hold
from tetris.game.layout import left_side, right_side
from tetris.game.piece_generator import PieceGenerator
from tetris.game.rules.handling import Handling
from tetris.game.rules.progress import Measure
from tetris.game.rules.shapes import Shape
from tetris.game.tally import Tally

M = TypeVar("M", bound=MechanicHooks)
L = TypeVar("L", bound="Level")
_TICKS = Measure.TICKS  # Looking a member up on its Enum is slow.


class Level(Component):
    """A level is one player's game. It owns a `Board`, a `FallingPiece`, a `PieceGenerator` and the score.

    A `Session` or a `Match` passes it buttons and calls `update` once a tick, and a view calls `draw`. Both
    calls go on to its children. The level itself locks pieces, raises the level and decides when play ends.
    """

    players = 1

    def __init__(
        self,
        blueprint: Blueprint,
        seed: int,
        handling: Handling,
        rows: Sequence[str] = (),
        queue: Sequence[Shape] = (),
        held: Shape | None = None,
    ) -> None:
        self.blueprint, self.seed = blueprint, seed
        self.rules = rules = blueprint.rules
        self.buttons = blueprint.buttons
        self.tick_rate = rules.tick_rate
        self.tick = self._next_piece_tick = 0
        self.over = self.won = False
        self.verdict = ""
        """This says why the game was lost, if it was not by topping out."""
        self.tally = Tally(rules, blueprint.ceiling)
        self.board = Board(rules.field.width, rules.field.height, rules=rules)
        self.board.load(rows)
        self.generator = PieceGenerator(rules.dealing, seed, queue)
        self.hold = Hold(held)
        self.piece = FallingPiece(self.board)
        self.piece.set_gravity(rules.falling.gravity.at(self.tally.level))
        self.controls = blueprint.controls.attached_to(self)
        self.mechanics = tuple(mechanic.attached_to(self) for mechanic in blueprint.mechanics)
        self.set_handling(handling)
        self.spawn(self.generator.next_piece())
        self.controls.on_next_piece()

    # Updating and drawing

    def update(self) -> list[Event]:
        """Advance one tick, and return what happened."""
        if self.over:
            return []
        self.tick += 1
        events: list[Event] = []
        for event in self.board.update():
            events += self.score_clear(event.lines, event) if isinstance(event, Cleared) else [event]
        events += self.controls.update()
        events += self._run_piece()
        events += self.generator.update()
        for mechanic in self.mechanics:
            if not self.over:
                events += mechanic.update()
        events += self._check_progress()
        return events

    def draw(self, canvas: Canvas) -> None:
        self.draw_well(canvas)
        self.hold.draw(left_side(canvas, self.rules.field))
        self.generator.draw(right_side(canvas, self.rules.field))

    def draw_well(self, canvas: Canvas) -> None:
        """Draw everything but the held piece and the previews, which a narrow layout places itself."""
        for mechanic in self.mechanics:
            mechanic.draw_behind(canvas)
        if opacity := min((mechanic.stack_opacity() for mechanic in self.mechanics), default=1):
            self.board.draw(canvas if opacity == 1 else canvas.child(0, 0, alpha=opacity))
        self.piece.draw(canvas)
        for mechanic in self.mechanics:
            mechanic.draw(canvas)

    def _run_piece(self) -> list[Event]:
        piece = self.piece
        if not piece.active:
            return self._next_piece()
        rows_before, y_before = piece.soft_dropped_rows, piece.y
        events = piece.update()
        if piece.soft_dropped_rows != rows_before:
            self.tally.add_points((piece.soft_dropped_rows - rows_before) * self.rules.scoring.soft_drop)
        if piece.due_to_lock:
            self.controls.on_auto_lock()
            return events + self._lock()
        return events + self.controls.on_fall() if piece.y != y_before else events

    def find(self, kind: type[M]) -> M | None:
        """Return the attached mechanic of this class, if there is one."""
        for mechanic in self.mechanics:
            if isinstance(mechanic, kind):
                return mechanic
        return None

    # Input

    def takes_input(self) -> bool:
        return not self.over

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        """Press a button. `at` is the time of the press, in thousandths of a tick since the last update."""
        if player or at or type(at) is not int or button not in self.buttons:
            check_input(button, player, at)  # The usual press is plainly valid, and skips this for speed.
        if self.over or button not in self.buttons:
            return []
        events = self.controls.catch_up(at) if at else []
        for mechanic in self.mechanics:
            events += mechanic.on_press(button)
        if button in self.controls.buttons:
            self.tally.keys += 1
            events += self.controls.press(button)
        return events

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        if player or at or type(at) is not int or button not in self.buttons:
            check_input(button, player, at)
            return self.controls.catch_up(at) + self.controls.release(button)
        return self.controls.release(button)

    def apply(self, command: Command) -> list[Event]:
        match command:
            case Pause():
                for mechanic in self.mechanics:
                    mechanic.on_pause()
            case Resume():
                return self.controls.resume([each for each in command.held if each in self.controls.buttons])
            case Charge():
                self.controls.charge()
            case SetHandling():
                self.set_handling(self.handling.changed(command.values))
            case _:
                raise UnknownCommandError(command)
        return []

    def set_handling(self, handling: Handling) -> None:
        self.handling = handling
        self.piece.set_ghost(self.controls.ghost and handling.ghost)
        self.generator.limit_previews(handling.max_previews)

    # What the controls and mechanics can do

    def hard_drop(self) -> list[Event]:
        return self.piece.drop() + self._lock() if self.piece.active else []

    def soft_drop_to_floor(self) -> list[Event]:
        y_before = self.piece.y
        events = self.piece.sink()
        self.tally.add_points((y_before - self.piece.y) * self.rules.scoring.soft_drop)
        return events

    def hold_piece(self) -> list[Event]:
        if self.hold.used or not self.piece.active or not self.piece_after_hold():
            return []
        return [Cue.HELD, *self.spawn(self._swap_with_hold(self.piece.shape))]

    def piece_after_hold(self) -> Shape | None:
        """Return the shape that using the hold would bring into play."""
        return self.hold.shape or (self.generator.peek() if self.generator.has_more() else None)

    def raise_garbage(self, holes: Sequence[int]) -> list[Event]:
        """Push in a grey row for each hole. A cell that is pushed out of the field ends the game."""
        if not self.board.raise_garbage(holes):
            return self.finish(won=False)
        if self.piece.active:
            self.piece.rise_with_stack(len(holes))
        for mechanic in self.mechanics:
            mechanic.on_garbage(len(holes))
        return []

    def set_level(self, level: int) -> None:
        self.tally.level = level
        self.piece.set_gravity(self.rules.falling.gravity.at(level))

    def lose(self, verdict: str) -> list[Event]:
        """End the game as lost, unless it is already over or its goal has been reached."""
        if self.over or self.has_reached_goals():
            return []
        self.verdict = verdict
        return self.finish(won=False)

    def finish(self, won: bool) -> list[Event]:
        self.over, self.won = True, won
        self.piece.remove()
        self.board.settle()
        return [GameOver(won)]

    # Spawning, locking and clearing

    def _next_piece(self) -> list[Event]:
        """Spawn the next piece, if it is due."""
        if self.over or self.tick < self._next_piece_tick:
            return []
        shape = self.generator.next_piece() if self.generator.has_more() else self.hold.take()
        if not shape:
            return self.lose(tr("Out of pieces"))
        events: list[Event] = []
        # A hold asked for in advance is ignored if it would end the game.
        if (
            self.controls.wants_hold()
            and (other := self.piece_after_hold())
            and self.board.has_room_for(other)
        ):
            shape = self._swap_with_hold(shape)
            events.append(Cue.HELD)
        events += self.spawn(shape)
        return events + self.controls.on_next_piece()

    def _swap_with_hold(self, shape: Shape) -> Shape:
        """Put a shape into the hold, and return the one to play instead."""
        return self.hold.swap(shape) or self.generator.next_piece()

    def spawn(self, shape: Shape) -> list[Event]:
        has_room = self.piece.spawn(shape, self.controls.initial_turn())
        for mechanic in self.mechanics:
            mechanic.on_spawn()
        if not has_room and self.rules.top_out.at_blocked_spawn:
            return self.finish(won=False)
        return []

    def start_piece_at(self, state: int, x: int, y: int) -> None:
        """Move the first piece to a given start. If its usual spawn was blocked, undo that top-out."""
        self.piece.place(self.piece.shape, state, x, y)
        self.over = False

    def _lock(self) -> list[Event]:
        """Attach the piece to the board, clear and score the rows that it fills, and spawn the next."""
        cells = self.piece.cells
        events: list[Event] = [Locked(cells)]
        for mechanic in self.mechanics:
            events += mechanic.on_lock()
        if self._attach_piece(cells):  # The player has topped out.
            return events + self.finish(won=False)
        self.tally.add_points(self.rules.scoring.placed)
        lines = self.board.clear_full_rows()
        if clear := self.board.last_clear:
            self.board.animate_clear(self.tick)
            events += self.score_clear(lines, clear)
        events += self._end_turn()
        events += self._next_piece()
        return events

    def _attach_piece(self, cells: Sequence[Cell]) -> bool:
        """Make the piece part of the board, count it, and say whether that tops the player out."""
        piece, board, rules = self.piece, self.board, self.rules
        overlaps, lowest_row = board.collides(piece, (piece.x, piece.y)), piece.y + piece.form.bottom
        board.attach(piece)
        piece.remove()
        self.hold.allow_again()
        lines = board.rules.clearing.lines_in(board) if board.full_rows and not overlaps else 0
        self.tally.count_lock(self.tick, cells, board.last_spin, lines)
        self.tally.score_drops(piece.soft_dropped_rows, piece.hard_dropped_rows)
        self._next_piece_tick = self.tick + rules.entry.after(lowest_row)
        return rules.top_out.at_lock(overlaps, lowest_row >= rules.spawning.row(rules.field), lines > 0)

    def score_clear(self, lines: int, clear: Cleared) -> list[Event]:
        """Score a clear that the board has just made, and tell the mechanics of it."""
        clear.perfect = self.rules.scoring.has_perfect_clears and not self.board.rows
        self.tally.score_clear(lines, clear, self.board.last_piece)
        self._next_piece_tick += self.board.ticks_to_settle
        events: list[Event] = [clear]
        for mechanic in self.mechanics:
            events += mechanic.on_clear(clear)
        return events + self._check_progress()

    def _end_turn(self) -> list[Event]:
        events: list[Event] = []
        for mechanic in self.mechanics:
            if not self.over:
                events += mechanic.on_turn_end()
        return events + self._check_progress() if self.blueprint.is_won_by_locks else events

    # Levels and the goal

    def count(self, measure: Measure) -> int:
        return self.tick if measure is _TICKS else getattr(self.tally, measure._value_)

    def count_up_to_goal(self, measure: Measure) -> int:
        """Return a count, capped at its goal, so that overshooting with the last clear earns nothing."""
        goal = self.blueprint.goal_for(measure)
        return min(self.count(measure), goal.target) if goal else self.count(measure)

    def _check_progress(self) -> list[Event]:
        levels = self.rules.levels
        reached = levels.reached(self.count(levels.measure))
        events = self._level_up(reached) if reached > self.tally.level else []
        if not self.over and self.has_reached_goals():
            events += self.finish(won=True)
        return events

    def has_reached_goals(self) -> bool:
        for goal in self.blueprint.goals:
            if self.count(goal.measure) < goal.target:
                return False
        return bool(self.blueprint.goals)

    def _level_up(self, level: int) -> list[Event]:
        level = min(level, self.blueprint.ceiling)
        if not (gained := level - self.tally.level):
            return []
        self.set_level(level)
        for mechanic in self.mechanics:
            mechanic.on_level_up(gained)
        return [LevelUp(level)]

    # Snapshots

    @property
    def levels(self) -> tuple["Level", ...]:
        return (self,)

    def state(self) -> State:
        """Return the game as plain data."""
        state = {
            "mode": self.blueprint.name,
            "tick": self.tick,
            "over": self.over,
            "won": self.won,
            "score": self.tally.score,
            "level": self.tally.level,
            "lines": self.tally.lines,
            "pieces": self.tally.pieces,
            "board": list(self.board.rows[::-1]),
            "piece": self.piece.describe(),
            "hold": self.hold.shape.name if self.hold.shape else None,
            "next": [shape.name for shape in self.generator.previews],
        }
        state |= self.tally.describe()
        for mechanic in self.mechanics:
            state |= mechanic.describe()
        return state

    def hidden_state(self) -> State:
        """Return what `state` keeps from the player: the whole queue, and the random generators' states."""
        streams = [self.generator.rng, *(rng for mechanic in self.mechanics for rng in mechanic.streams())]
        return {
            "queue": [shape.name for shape in self.generator.queue],
            "streams": [rng.state for rng in streams],
        }

    def result(self) -> Result:
        tally = self.tally
        result = Result(self.won, self.tick, tally.score, tally.level, tally.lines, tally.pieces)
        if measure := self.blueprint.ranked_by:
            result = result._replace(tally=self.count_up_to_goal(measure))
        for mechanic in self.mechanics:
            result = mechanic.add_to(result)
        return result

    def statistics(self) -> Statistics:
        tally = self.tally
        clears = {kind.key: count for kind, count in tally.clears.items()}
        counts = tally.keys, tally.faults, tally.attack, tally.garbage, tally.best_combo
        return Statistics(*counts, clears, tally.fault_places, self.tick)

    def copy(self: L) -> L:
        """Return an independent game that continues from here."""
        copied = clone(self)
        copied.controls = self.controls.copy(copied)
        copied.copy_state_from(self)
        return copied

    def copy_state_from(self, other: "Level") -> None:
        """Copy everything from another level except its clock, controls and handling."""
        self.board = clone(other.board)
        self.piece = other.piece.copy(self.board)
        self.generator = other.generator.copy()
        self.hold = clone(other.hold)
        self.tally = clone(other.tally)
        self.mechanics = tuple(mechanic.copy(self) for mechanic in other.mechanics)
