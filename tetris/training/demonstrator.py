"""Demonstrate placements at a pace that can be followed, with the keys that a good player would use."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tetris.bot.api import BuildStep, from_cells, from_masks, resting_places, to_cells
from tetris.engine.buttons import DIRECTIONS, TURNS, Button, Key
from tetris.engine.clears import Spin
from tetris.engine.commands import SetHandling
from tetris.game.falling_piece import FallingPiece
from tetris.game.formats.replay import Press
from tetris.game.level import Level
from tetris.game.mechanics.focus import Focus
from tetris.game.rules.finesse import finesse_table
from tetris.game.rules.handling import Handling
from tetris.play.controllers import Action, Controller

_TAPS = tuple(map(Key, (Button.ROTATE_CW, Button.ROTATE_CCW, Button.LEFT, Button.RIGHT)))
_DOWN = Key(Button.DOWN)
_LONGEST_HOLD = 240


class DemoMove(NamedTuple):
    """A demo move is one key press of a demonstration."""

    key: Key
    to_y: int | None = None
    """A soft drop ends at this row."""


def moves_to(level: Level, cells: int) -> list[DemoMove] | None:
    """Find the keys, without the drop, that reach these cells with no gravity, by a spin if possible."""
    piece = level.piece
    spin = resting_places(from_masks(level.board.masks), piece.shape.name, level.rules).get(cells)
    for moves in _by_finesse(level, cells):
        moved = piece.copy(level.board)
        for move in moves:
            _apply(moved, move)
        if _outcome(moved) == (cells, spin):
            return moves
    return _search(piece, cells, spin, by_rows=False) or _search(piece, cells, spin, by_rows=True)


def _by_finesse(level: Level, cells: int) -> Iterator[list[DemoMove]]:
    shape, board = level.piece.shape, level.board
    table = finesse_table(level.rules, level.controls.buttons).without(Button.ROTATE_180)
    for form in shape.forms:
        for x in range(-form.left, board.width - form.right):
            if from_cells(form.at(x, board.landing(form, x, board.height))) == cells:
                yield list(map(DemoMove, table.fewest(shape, form, x) or ()))


def _apply(piece: FallingPiece, move: DemoMove) -> None:
    button = move.key.button
    if move.to_y is not None:
        piece.move_down(piece.y - move.to_y)
    elif button in TURNS:
        piece.turn(TURNS[button])
    else:
        while piece.shift(DIRECTIONS[button]) and move.key.to_wall:
            pass


def _outcome(piece: FallingPiece) -> tuple[int, Spin]:
    cells = from_cells(piece.form.at(piece.x, piece.y - piece.room_below))
    return cells, Spin.NONE if piece.room_below else piece.spin


def _search(start: FallingPiece, cells: int, spin: Spin | None, by_rows: bool) -> list[DemoMove] | None:
    """Find the shortest series of moves. `by_rows` allows a soft drop to stop in the air."""
    queue, seen = deque([(start, list[DemoMove]())]), set()
    while queue:
        piece, moves = queue.popleft()
        if _outcome(piece) == (cells, spin):
            return moves
        drops = range(piece.room_below, 0, -1)[: None if by_rows else 1]
        for move in (*map(DemoMove, _TAPS), *(DemoMove(_DOWN, piece.y - rows) for rows in drops)):
            moved = piece.copy(piece.board)
            _apply(moved, move)
            if (pose := (moved.state, moved.x, moved.y, _outcome(moved))) not in seen:
                seen.add(pose)
                queue.append((moved, [*moves, move]))
    return None


class Demonstrator(Controller):
    """A demonstrator is a controller that plays given placements, and stops at one it cannot make."""

    def __init__(self, level: Level, steps: Sequence[BuildStep], player: int = 0, gap: int = 16) -> None:
        self._level, self._player, self._gap = level, player, gap
        self._script = self._play(steps)
        self.keys: list[Key] = []
        """These keys have been used on the latest piece so far."""
        self.done = False

    def start(self) -> list[Action]:
        usual = {name: getattr(Handling, name) for name in ("das_ms", "arr_ms", "das_cut_ms", "soft_drop")}
        return [SetHandling(usual | {"drop_guard": False}, player=self._player)]

    def poll(self) -> list[Action]:
        return next(self._script, [])

    def _play(self, steps: Sequence[BuildStep]) -> Iterator[list[Action]]:
        level, focus = self._level, self._level.find(Focus)
        for step in steps:
            yield from ([] for _ in range(self._gap + level.board.ticks_to_settle))
            self.keys = []
            if level.piece.active and level.piece.shape.name != step.name:
                yield from self._perform(DemoMove(Key(Button.HOLD)))
            if focus and focus.is_ready:
                yield from self._perform(DemoMove(Key(Button.FOCUS)))
            sunk = focus.sunk if focus else 0  # The steps are worked out as if full rows vanished.
            cells = from_cells((x, y + sunk) for x, y in to_cells(step.cells))
            moves = moves_to(level, cells) if level.piece.active else None
            if moves is None:
                break
            for move in (*moves, DemoMove(Key(Button.HARD_DROP))):
                yield from self._perform(move)
        self.done = True

    def _perform(self, move: DemoMove) -> Iterator[list[Action]]:
        button = move.key.button
        self.keys.append(move.key)
        yield [Press(True, self._player, button)]
        for _ in range(_LONGEST_HOLD):
            if self._has_arrived(move):
                break
            yield []
        yield [Press(False, self._player, button)]
        yield from ([] for _ in range(self._gap))

    def _has_arrived(self, move: DemoMove) -> bool:
        piece = self._level.piece
        if move.to_y is not None:
            return piece.y <= move.to_y
        return not move.key.to_wall or self._level.board.collides(
            piece, (piece.x + DIRECTIONS[move.key.button], piece.y)
        )
