"""One player's well in a game that was played elsewhere."""

from collections.abc import Sequence

from tetris.engine.buttons import Button
from tetris.engine.commands import Command, Script, UnknownCommandError
from tetris.engine.events import Cue, Event, LevelUp, Locked
from tetris.game.blueprint import Blueprint
from tetris.game.formats.notation import read_queue
from tetris.game.formats.replay import LAST_TICK
from tetris.game.level import Level
from tetris.game.rules.handling import Handling
from tetris.game.rules.shapes import Shape
from tetris.game.scripted import steps
from tetris.game.scripted.parts import MOST_ROWS, ScriptedAttacks, ScriptedQueue, ScriptedTally
from tetris.game.scripted.steps import MOVES, SPINS, Step, read_steps

_STATES = {letter: state for state, letter in enumerate(MOVES)}
_LOOK_AHEAD = 64
"""A search of the script gives up after this many steps, and answers with the tick that it has reached."""
_POINTS_STEP = 50
"""A clear's points are a multiple of this. What a lock earns beyond that is for its drop."""


class ScriptedLevel(Level):
    """A scripted level has no gravity and takes no buttons: it only does what its `Script` commands say.

    A step that the board, the queue or the hold does not allow raises ValueError.
    """

    generator: ScriptedQueue
    tally: ScriptedTally

    def __init__(self, blueprint: Blueprint, seed: int, wins: bool) -> None:
        """`wins` says how the game will end."""
        super().__init__(blueprint, seed, Handling())
        self.generator = ScriptedQueue(self.rules.dealing, seed)
        self.tally = ScriptedTally(self.rules, blueprint.ceiling)
        self.piece.remove()
        self._wins = wins
        self._steps: tuple[Step, ...] = ()
        self._steps_done = 0
        self._unheld: Shape | None = None
        """This piece has come out of the hold, and is the next to spawn."""

    def update(self) -> list[Event]:
        return self.run_to(self.tick + 1)

    def run_to(self, tick: int) -> list[Event]:
        """Do every step that is due by this tick. The ticks between steps cost nothing."""
        events: list[Event] = []
        while self._steps_done < len(self._steps) and self._steps[self._steps_done][0] <= tick:
            if self.over:
                raise ValueError("a step follows the end of the game")
            if self._steps[self._steps_done][1] in _STATES:
                events += self._follow_path(tick)
            else:
                self.tick, letter, numbers = self._steps[self._steps_done]
                self._steps_done += 1
                events += self._do(letter, numbers)
        if not self.over:
            self.tick = tick
        return events

    def next_turn_tick(self) -> int:
        """Return the tick of the next lock or spawn in the present script, or else the last of all ticks."""
        for at in range(self._steps_done, min(len(self._steps), self._steps_done + _LOOK_AHEAD + 1)):
            tick, letter, _ = self._steps[at]
            if letter in (steps.LOCK, steps.SPAWN) or at == self._steps_done + _LOOK_AHEAD:
                return tick
        return LAST_TICK

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        raise ValueError("an imported game takes no buttons")

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        return self.press(button)

    def apply(self, command: Command) -> list[Event]:
        if not isinstance(command, Script):
            raise UnknownCommandError(command)
        if self.over or self._steps_done < len(self._steps):
            raise ValueError("a script comes after the end of the game, or before the last one is done")
        if command.names:
            self.generator.extend(read_queue(command.names, self.rules))
        self._steps, self._steps_done = read_steps(command.steps, self.tick), 0
        return self.run_to(self.tick)

    def rehearsal(self) -> Level:
        """Return an ordinary level in the same position, on which other moves can be tried."""
        level = Level(self.blueprint, self.seed, self.handling)
        level.copy_state_from(self)
        level.tick, level.over, level.won = self.tick, self.over, self.won
        return level

    # Steps

    def _do(self, letter: str, numbers: tuple[int, ...]) -> list[Event]:
        match letter:
            case steps.SPAWN:
                return self._spawn_at(*numbers)
            case steps.DROP:
                self._require_piece()
                return self.piece.drop()
            case steps.LOCK:
                return self._lock_as_told(numbers)
            case steps.HOLD:
                return self._hold()
            case steps.METER:
                return self._show_meter(numbers)
            case steps.RISE:
                return self._rise(numbers)
            case steps.LEVEL:
                return self._enter_level(*numbers)
        _require_counts(numbers)
        self.tally.add_points(*numbers)
        return self.finish(self._wins)

    def _require_piece(self) -> None:
        if not self.piece.active or self.board.collides(self.piece, self.piece.position):
            raise ValueError("no piece is free to move")

    def _follow_path(self, tick: int) -> list[Event]:
        """Check each move that is due, up to the next other step, and put the piece where the last ends."""
        piece, board = self.piece, self.board
        if not piece.active:
            raise ValueError("no piece is free to move")
        state, x, y = piece.state, piece.x, piece.y
        while self._steps_done < len(self._steps):
            due, letter, numbers = self._steps[self._steps_done]
            if due > tick or letter not in _STATES:
                break
            self._steps_done += 1
            state, (x, y) = _STATES[letter], numbers
            if y > board.height or board.collides(piece.shape.forms[state], (x, y)):
                raise ValueError(f"the {piece.shape.name} does not fit at {x},{y}")
        events: list[Event] = [Cue.TURNED] if state != piece.state else [Cue.SHIFTED] if x != piece.x else []
        piece.place(piece.shape, state, x, y)
        return events

    def _spawn_at(self, state: int, x: int, y: int) -> list[Event]:
        """Bring in the next piece. It may overlap the stack, as the last one of a lost game does."""
        if self.piece.active or not (self._unheld or self.generator.has_more()):
            raise ValueError("no piece is due to appear")
        shape, self._unheld = self._unheld or self.generator.next_piece(), None
        if not 0 <= state < len(shape.forms) or not self._is_inside(shape, state, x, y):
            raise ValueError(f"the {shape.name} cannot appear at {x},{y}")
        self.piece.place(shape, state, x, y)
        return []

    def _is_inside(self, shape: Shape, state: int, x: int, y: int) -> bool:
        form, board = shape.forms[state], self.board
        return -form.left <= x < board.width - form.right and -form.bottom <= y <= board.height

    def _hold(self) -> list[Event]:
        if self.hold.used or not self.piece.active:
            raise ValueError("the hold cannot be used now")
        self._unheld = self.hold.swap(self.piece.shape)
        self.piece.remove()
        return [Cue.HELD]

    def _lock_as_told(self, numbers: tuple[int, ...]) -> list[Event]:
        piece, board, tally = self.piece, self.board, self.tally
        self._require_piece()
        _require_counts(numbers)
        keys, points, spin, chain, cancelled = (*numbers, 0, 0, 0)[:5]
        attacks, cells = numbers[5:], piece.cells
        if not piece.resting:
            raise ValueError(f"the {piece.shape.name} cannot lock in the air")
        if spin >= len(SPINS) or not cancelled <= sum(attacks) <= MOST_ROWS:
            raise ValueError("no lock can have such a spin or attack")
        board.attach(piece)
        if not board.full_rows and (chain or attacks):
            raise ValueError("a lock that clears nothing cannot attack")
        board.last_spin = SPINS[spin]
        piece.remove()
        self.hold.allow_again()
        tally.keys = min(tally.keys + keys, self.blueprint.ceiling)
        tally.count_lock(self.tick, cells, board.last_spin, board.clear_full_rows())
        if not (clear := board.last_clear):
            tally.add_points(points)
            return [Locked(cells)]
        clear.perfect, clear.attacks, clear.cancelled = not board.rows, attacks, cancelled
        clear.points = points - points % _POINTS_STEP
        tally.add_points(points - clear.points)
        tally.count_told_clear(clear, chain)
        return [Locked(cells), clear]

    def _show_meter(self, numbers: Sequence[int]) -> list[Event]:
        if not (meter := self.find(ScriptedAttacks)):
            raise ValueError("no attack can come in this game")
        before = meter.incoming
        meter.show(list(zip(numbers[::2], numbers[1::2], strict=True)))
        return [Cue.ATTACK_CAME] if meter.incoming > before else []

    def _rise(self, holes: Sequence[int]) -> list[Event]:
        """Push in the rows. Whether that ends the game is for the script to say."""
        if not all(0 <= hole < self.board.width for hole in holes):
            raise ValueError(f"a hole must be 0 to {self.board.width - 1}")
        self.board.raise_garbage(holes)
        if self.piece.active:
            self.piece.rise_with_stack(min(len(holes), self.board.height - self.piece.y))
        return [Cue.GARBAGE_ROSE]

    def _enter_level(self, level: int) -> list[Event]:
        _require_counts([level])
        has_risen, self.tally.level = level > self.tally.level and self.tally.pieces, level
        return [LevelUp(level)] if has_risen else []


def _require_counts(numbers: Sequence[int]) -> None:
    if min(numbers) < 0:
        raise ValueError("a count cannot be below 0")
