"""The falling piece, which in TETR.IO is always part of the way through a row."""

from math import ceil, floor

from tetris.engine.clears import NO_SPIN, Spin
from tetris.game.rules.rotation import SuperRotationPlus
from tetris.game.rules.spins import AllMiniPlus, Spins, TSpins, Turn, is_far_kick
from tetris.play.imports.tetrio.options import TetrioOptions
from tetris.play.imports.well import HEIGHT, SHAPES, SPAWN_X, ImportedWell, spawn_y

ROTATION = SuperRotationPlus()
SPIN_RULES: dict[str, Spins] = {"T-spins": TSpins(), "all-mini+": AllMiniPlus()}

_SPAWN_DEPTH = 17.96
_SPAWN_ROW = 21
_SPARE_TURNS = 15


class TetrioPiece:
    """This piece moves by TETR.IO's rules, and keeps the counts that decide when it locks."""

    def __init__(self, letter: str, well: ImportedWell, options: TetrioOptions) -> None:
        self._well = well
        self._options = options
        self.shape = SHAPES[letter]
        self.state = 0
        self.form = self.shape.forms[0]
        self.x, self.y = SPAWN_X, spawn_y(self.shape, _SPAWN_ROW)
        self._depth = _SPAWN_DEPTH
        """This is the fractional row, counted downward. It is never whole, and `y` follows its ceiling."""
        self._row = self._lowest = ceil(_SPAWN_DEPTH)
        self.grounded = not well.fits(self.form, self.x, self.y - 1)
        self.spin: Spin = NO_SPIN
        self.timer = 0.0
        """This counts the frames that the piece has rested on the stack."""
        self.moves = self.turns = 0
        """These count from the last time that the piece reached a new lowest row."""
        self._all_turns = 0

    @property
    def fits(self) -> bool:
        return self._well.fits(self.form, self.x, self.y)

    @property
    def excess_turns(self) -> int:
        """A piece that has turned too often falls faster, by this much."""
        return max(0, self.turns - self._options.lockresets - _SPARE_TURNS)

    def lift(self) -> None:
        """Go up to the first row in which the piece fits, if there is one."""
        for rows in range(1, HEIGHT - self.y - self.form.top):
            if self._well.fits(self.form, self.x, self.y + rows):
                self._lowest -= rows
                self._go(self.x, self._depth - rows)
                return

    def shift(self, direction: int) -> bool:
        if not self._well.fits(self.form, self.x + direction, self.y):
            return False
        self._go(self.x + direction, self._depth)
        self.spin = NO_SPIN
        self.moves += 1
        return True

    def turn(self, quarters: int) -> bool:
        state = (self.state + quarters) % 4
        kick = self._well.kick(ROTATION, self.shape, self.state, state, self.x, self.y)
        if kick is None:
            return False
        depth = self._depth
        if kick.attempt and self._all_turns <= self._options.lockresets + _SPARE_TURNS:
            depth = floor(depth) + 0.1
        self.state, self.form = state, self.shape.forms[state]
        self._go(self.x + kick.dx, depth - kick.dy)
        self.moves += 1
        self.turns += 1
        self._all_turns += 1
        self.spin = self._judged(is_far_kick(ROTATION, quarters, kick.attempt, state))
        return True

    def restart_timer(self) -> None:
        if self.moves < self._options.lockresets:
            self.timer = 0

    def sink(self, distance: float) -> bool:
        """Fall by this many rows, in steps of up to one. Return False if the stack stopped the piece."""
        while distance > 0:
            if self.grounded:
                return False
            depth = floor((self._depth + (distance if distance < 1 else 1)) * 1e6 + 0.5) / 1e6
            if not depth % 1:
                depth += 1e-6
            if depth > self._row:
                self._go(self.x, depth)
            self._depth = depth
            self.spin = NO_SPIN
            if depth > self._lowest:
                self._lowest = self._row
                self.moves = self.turns = 0
            distance -= 1
        return True

    def _go(self, x: int, depth: float) -> None:
        row = ceil(depth)
        self.x, self.y = x, self.y + self._row - row
        self._depth, self._row = depth, row
        self.grounded = not self._well.fits(self.form, x, self.y - 1)

    def _judged(self, far_kick: bool) -> Spin:
        if not self.grounded:
            return NO_SPIN
        turn = Turn(self.shape, self.form, self.x, self.y, far_kick)
        return SPIN_RULES[self._options.spinbonuses].judge(turn, self._well.filled)
