"""A simple bot for modes that the main search cannot play."""

from collections.abc import Generator, Iterator, Sequence
from itertools import islice, pairwise, repeat

from tetris.bot.combos import combo_length
from tetris.bot.focusing import wants_focus
from tetris.bot.routes import RouteStep, routes
from tetris.engine.buttons import Button
from tetris.engine.clears import Spin
from tetris.engine.component import clone
from tetris.game.board import Board
from tetris.game.controls.modern import ModernControls
from tetris.game.falling_piece import FallingPiece
from tetris.game.level import Level
from tetris.game.mechanics.lose_conditions import Unbroken
from tetris.game.rules.progress import Measure

RatedRoute = tuple[float, list[RouteStep]]
"""A rated route is the worth of a placement, and the presses that reach it."""
_COMBO_WORTH = 1000
_THINK_TICKS_TO_LOOK_FURTHER = (55, 35, 15)
"""A stacker that is quicker than each of these plans one more piece of a combo."""


class Stacker:
    """A stacker plays under any rules by keeping the stack low and free of holes, one piece at a time."""

    routes_per_tick: int | None = None
    """If this is set, a plan is spread over several ticks."""

    def __init__(self, think_ticks: int, press_gap: int) -> None:
        self._think_ticks, self._gap = think_ticks, press_gap
        self._position: object = None
        self._steps: list[RouteStep] = []
        self._planning: Iterator[bool] | None = None
        self._wait = 0

    def choose(self, level: Level) -> Button | None:
        """Return the button to tap before this tick. It is a hard drop once the piece is in place."""
        piece = level.piece
        if not piece.active:
            return None
        if wants_focus(level):
            return Button.FOCUS
        if (position := (level.tally.pieces, level.board.rows)) != self._position:
            self._position, self._steps, self._planning = position, [], None
            self._wait = 0 if piece.resting else self.thinking_time()
        is_in_place = self._steps and self._steps[0].button is Button.HARD_DROP
        if is_in_place and Button.HARD_DROP not in level.buttons:
            return Button.HARD_DROP  # The controller is holding Down in place of a hard drop.
        self._wait -= 1
        if not self._planning:
            if self._wait > 0:
                return None
            self._wait = self._gap
            if not self._steps or self._steps[0].expected[:2] != (piece.state, piece.x):
                self._steps, self._planning = [], self._plan(level)
        if self._planning:
            if sum(islice(self._planning, self.routes_per_tick)) == self.routes_per_tick:
                return None
            self._planning = None
            if not self._steps:
                return Button.HOLD
        return self._steps.pop(0).button if len(self._steps) > 1 else Button.HARD_DROP

    def thinking_time(self) -> int:
        return self._think_ticks

    def may_hold(self, level: Level) -> bool:
        return Button.HOLD in level.buttons and not level.hold.used

    def _plan(self, level: Level) -> Iterator[bool]:
        """Choose the steps, yielding at each route. They stay empty if it is better to hold."""
        value, steps = yield from self._best(level, level.piece)
        other = level.piece_after_hold() if self.may_hold(level) else None
        piece = level.piece.copy(level.board)
        if other is None or not piece.spawn(other) or (yield from self._best(level, piece))[0] <= value:
            self._steps = steps

    def _best(self, level: Level, piece: FallingPiece) -> Generator[bool, None, RatedRoute]:
        sinks_at_once = level.controls.name == ModernControls.name
        buttons = [button for button in level.buttons if sinks_at_once or button is not Button.DOWN]
        options: dict[object, RatedRoute] = {}
        for route in routes(piece, self._gap, buttons=buttons):
            yield True
            state, x, y = route.steps[-1].expected
            form = piece.shape.forms[state]
            y = level.board.landing(form, x, y)
            if (place := (form.at(x, y), form.letters)) not in options:
                placed = piece.copy(level.board)
                placed.place(piece.shape, state, x, y)
                options[place] = self.worth(level, placed), list(route.steps)
        return self.pick(level, list(options.values()))

    def pick(self, level: Level, options: list[RatedRoute]) -> RatedRoute:
        return max(options, key=lambda option: option[0])

    def worth(self, level: Level, placed: FallingPiece) -> float:
        board, removed = _board_after(placed)
        height = placed.lowest_row + placed.form.height / 2
        if level.rules.clearing.measure is Measure.MATCHES:
            return 10 * removed + 2 * _neighbours_alike(board) - height - len(board.rows)
        worth = 3.4 * removed / board.width - 4.5 * height - self.stack_cost(level, board)
        return worth + (_COMBO_WORTH * self._combo(level, placed, board) if removed else 0)

    def stack_cost(self, level: Level, board: Board) -> float:
        return _roughness(board.masks, board.width)

    def _combo(self, level: Level, placed: FallingPiece, board: Board) -> int:
        """Count the clears in a row that start with this one, if the game ends with its combo."""
        if not level.find(Unbroken):
            return 0
        queue, held = level.generator.previews, level.hold.shape
        if placed.shape != level.piece.shape:  # It comes from the hold, which takes the present piece.
            queue, held = queue if held else queue[1:], level.piece.shape
        depth = 1 + sum(self._think_ticks < ticks for ticks in _THINK_TICKS_TO_LOOK_FURTHER)
        return 1 + combo_length(tuple(board.masks), board.width, queue[:depth], held)


def _board_after(placed: FallingPiece) -> tuple[Board, int]:
    """Return the board after the piece locks and all clears finish, and the number of tiles removed."""
    board, removed = clone(placed.board), 0
    board.attach(placed)
    while removal := board.rules.clearing.find(board, Spin.NONE, 1):
        board.load(removal.rows_left)
        removed += len(removal.clear.tiles)
    return board, removed


def _roughness(masks: Sequence[int], width: int) -> float:
    """Return a penalty for row and column transitions, holes, and wells by their depth."""
    full, walls = (1 << width) - 1, 1 | 1 << (width + 1)
    across = sum(((mask << 1 | 1) ^ (mask | full + 1)).bit_count() - 2 for mask in masks)
    down = sum((lower ^ upper).bit_count() for lower, upper in pairwise([full, *masks, 0]))
    holes = wells = covered = 0
    shafts: list[int] = []  # Mask n marks the columns where a one-wide gap is more than n rows deep so far.
    for mask in reversed(masks):
        holes += (covered & ~mask).bit_count()
        covered |= mask
        walled = mask << 1 | walls
        narrow = ~mask & full & walled & walled >> 2
        shafts = [shaft for above, here in zip([full, *shafts], repeat(narrow)) if (shaft := above & here)]
        wells += sum(map(int.bit_count, shafts))
    return 3.2 * across + 9.3 * down + 7.9 * holes + 3.4 * wells


def _neighbours_alike(board: Board) -> int:
    colors = {(x, y): letter for x, y, letter in board.tiles()}
    return sum(
        colors.get((x + dx, y + dy)) == letter
        for (x, y), letter in colors.items()
        for dx, dy in ((1, 0), (0, 1))
    )
