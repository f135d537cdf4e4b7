"""One player's game: what its pieces do, from each spawn to its lock."""

from tetris.play.imports.games import HoldStep, LockStep, MoveStep, RiseStep, SpawnStep, Step
from tetris.play.imports.tetrio.bags import queue_from
from tetris.play.imports.tetrio.garbage import TetrioGarbage
from tetris.play.imports.tetrio.options import INSTANT_SOFT_DROP, TetrioOptions
from tetris.play.imports.tetrio.piece import TetrioPiece
from tetris.play.imports.tetrio.records import GarbageRecord
from tetris.play.imports.tetrio.scoring import TetrioTally
from tetris.play.imports.tetrio.shifting import ShiftKeys
from tetris.play.imports.well import HEIGHT, VISIBLE_HEIGHT, ImportedWell

_DIRECTIONS = {"moveLeft": -1, "moveRight": 1}
_QUARTERS = {"rotateCW": 1, "rotate180": 2, "rotateCCW": 3}
_INSTANT_GRAVITY = 20
_SAFELOCK_ADVANCES = 7


class TetrioGame:
    """This game answers keys and the passing of time as TETR.IO does, and lists the steps that result."""

    def __init__(self, options: TetrioOptions) -> None:
        self._options = options
        self._handling = options.handling
        self.well = ImportedWell()
        self.queue = queue_from(options.seed, options.no_szo)
        self.tally = TetrioTally(options)
        self.garbage = TetrioGarbage(options)
        self.steps: list[Step] = []
        self.frame = 0
        self.lost = False
        self.held: str | None = None
        self._shift_keys = ShiftKeys(options.handling)
        self._keys_down: set[str] = set()
        self._presses = 0
        self._safelock = 0
        """A hard drop is ignored for this many more advances."""
        self._may_hold = True
        self._just_cleared = False
        self._spawn(self.queue.take())

    # Input

    def press(self, key: str, hoisted: bool) -> None:
        self._keys_down.add(key)
        self._presses += 1
        if key in _DIRECTIONS:
            self._shift_keys.press(_DIRECTIONS[key], hoisted)
            self._shift(1)
        elif key in _QUARTERS and (key != "rotate180" or self._options.allow180):
            self._turn(_QUARTERS[key])
        elif key == "hold" and self._may_hold:
            self._hold()
        elif key == "hardDrop" and not self._safelock:
            self._hard_drop()

    def release(self, key: str) -> None:
        self._keys_down.discard(key)
        if key in _DIRECTIONS:
            self._shift_keys.release(_DIRECTIONS[key])

    def receive(self, attack: GarbageRecord) -> None:
        if self.garbage.receive(attack):
            self.steps.append(self.garbage.meter(self.frame))

    def confirm(self, attack: GarbageRecord) -> None:
        if self.garbage.confirm(attack, self.frame):
            self.steps.append(self.garbage.meter(self.frame))

    # Time

    def advance(self, frames: float) -> None:
        """Let up to a frame pass. Two short advances are not the same as one long one."""
        if self._shift_keys.active.down and (shifts := self._shift_keys.shifts_due(frames)):
            self._shift(shifts)
        if self._safelock:
            self._safelock -= 1
        piece, options = self._piece, self._options
        y = piece.y
        is_falling = piece.sink(self._fall_distance(frames))
        if piece.y != y:
            self._fell_from(y)
        if is_falling:
            return
        piece.timer += frames
        if piece.timer > options.locktime or piece.moves >= options.lockresets:
            if self._handling.safelock:
                self._safelock = _SAFELOCK_ADVANCES
            self._lock(hard_drop=False)

    def _fall_distance(self, frames: float) -> float:
        piece, distance = self._piece, self.tally.gravity * frames
        if "softDrop" in self._keys_down:
            sdf = self._handling.sdf
            distance = 400 * frames if sdf == INSTANT_SOFT_DROP else max(distance * sdf, 0.05 * sdf)
        if piece.grounded and piece.moves >= self._options.lockresets:
            distance = _INSTANT_GRAVITY
        if piece.turns > self._options.lockresets:
            distance += 0.5 * frames * piece.excess_turns
        return distance

    def _gravity_is_instant(self) -> bool:
        gravity, handling = self.tally.gravity, self._handling
        is_instant = gravity > _INSTANT_GRAVITY and self._options.gravitymay20g
        if "softDrop" not in self._keys_down:
            return is_instant
        is_fast = handling.sdf == INSTANT_SOFT_DROP or gravity * handling.sdf > _INSTANT_GRAVITY
        return is_fast and (handling.may20g or is_instant)

    # Moves

    def _shift(self, columns: int) -> None:
        piece, keys = self._piece, self._shift_keys
        x = piece.x
        for _ in range(columns):
            keys.at_wall = not piece.shift(keys.active.direction)
            if keys.at_wall:
                break
            self._fall_if_instant()
            piece.restart_timer()
        if piece.x != x:
            self._note_move()

    def _turn(self, quarters: int) -> None:
        if self._piece.turn(quarters):
            self._shift_keys.cut()
            self._piece.restart_timer()
            self._note_move()

    def _fall_if_instant(self) -> None:
        if self._gravity_is_instant() and not self._piece.grounded:
            y = self._piece.y
            self._piece.sink(HEIGHT)
            self._fell_from(y)

    def _fell_from(self, y: int) -> None:
        if "softDrop" in self._keys_down:
            self.tally.score += y - self._piece.y
        self._note_move()

    def _note_move(self) -> None:
        piece = self._piece
        self.steps.append(MoveStep(self.frame, piece.state, piece.x, piece.y))

    def _hard_drop(self) -> None:
        y = self._piece.y
        self._piece.sink(HEIGHT)
        self.tally.score += 2 * (y - self._piece.y)
        self._lock(hard_drop=True)

    def _hold(self) -> None:
        self.steps.append(HoldStep(self.frame))
        letter, self._may_hold = self._piece.shape.name, False
        self._spawn(self.held or self.queue.take())
        if not self.lost:  # A file shows the hold as it was before a fatal swap.
            self.held = letter

    # From one piece to the next

    def _lock(self, hard_drop: bool) -> None:
        piece, tally, garbage = self._piece, self.tally, self.garbage
        removed = self.well.lock(piece.shape.letter, piece.form, piece.x, piece.y)
        pieces_before, sent_before = tally.pieces, garbage.sent
        earned = tally.count_lock(removed, piece.spin)
        cancelled = sum(garbage.attack(rows, pieces_before) for rows in earned.attacks)
        self.steps.append(
            LockStep(
                self.frame,
                piece.shape.name,
                piece.state,
                piece.x,
                piece.y,
                piece.form.at(piece.x, piece.y),
                hard_drop,
                lines=removed.lines,
                garbage=removed.garbage,
                spin=piece.spin,
                combo=earned.combo,
                difficult=earned.difficult,
                chain=earned.chain,
                perfect=removed.perfect,
                attacks=earned.attacks,
                cancelled=cancelled,
                sent=garbage.sent - sent_before,
                score=tally.score,
                level=tally.level,
                keys=self._presses,
            )
        )
        holes = () if removed.lines else garbage.take(self.frame)
        if holes:
            self.well.raise_garbage(holes)
            self.steps.append(RiseStep(self.frame, holes))
        if holes or cancelled:
            self.steps.append(garbage.meter(self.frame))
        self._just_cleared, self._may_hold = removed.lines > 0, True
        self.lost = self._locked_out()
        if not self.lost:
            self._spawn(self.queue.take())

    def _locked_out(self) -> bool:
        is_above_well = self._piece.y + self._piece.form.bottom >= VISIBLE_HEIGHT
        return is_above_well and not self._options.nolockout and not self._is_clutch()

    def _is_clutch(self) -> bool:
        """A line clear saves a player who would otherwise top out."""
        return self._just_cleared and self._options.clutch

    def _spawn(self, letter: str) -> None:
        self._shift_keys.cut()
        self._shift_keys.at_wall = False
        self._piece = piece = TetrioPiece(letter, self.well, self._options)
        if self._is_clutch() and not piece.fits:
            piece.lift()
        self.steps.append(SpawnStep(self.frame, letter, piece.state, piece.x, piece.y))
        if not piece.fits:
            self.lost = True
        elif self._handling.ihs == "hold" and "hold" in self._keys_down and self._may_hold:
            self._hold()
        else:
            if self._handling.irs == "hold":
                self._turn_by_keys_down()
            self._fall_if_instant()

    def _turn_by_keys_down(self) -> None:
        if quarters := sum(turn for key, turn in _QUARTERS.items() if key in self._keys_down) % 4:
            self._turn(quarters)
