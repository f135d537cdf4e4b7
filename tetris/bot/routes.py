"""Find the presses that take a piece to a place, allowing for gravity between them."""

from collections import deque
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tetris.bot.bitboard import from_cells
from tetris.bot.placements import turns_for
from tetris.engine.buttons import TURNS, Button
from tetris.engine.clears import Spin
from tetris.game.attachment import EVERY_BUTTON
from tetris.game.falling_piece import FallingPiece
from tetris.game.rules.falling import ROW
from tetris.game.rules.spins import Turn, is_far_kick

# A route must use fewer presses than the lock delay has resets.
_MOST_PRESSES = 13

Pose = tuple[int, int, int]
"""A pose is a piece's rotation state, x and y."""


class RouteStep(NamedTuple):
    """A route step is one button press."""

    expected: Pose
    """The piece should be here when the button is pressed."""
    button: Button


class Route(NamedTuple):
    """A route is a series of presses, with the cells and the spin that it ends in."""

    cells: int
    spin: Spin
    steps: tuple[RouteStep, ...]


def routes(
    piece: FallingPiece, gap: int, wait: int = 0, buttons: Collection[Button] = EVERY_BUTTON
) -> Iterator[Route]:
    """Yield routes, shortest first. Presses start after `wait` ticks and come `gap` ticks apart.

    Soft drop is taken to be instant.
    """
    board, shape, gravity = piece.board, piece.shape, piece.gravity if piece.falls else 0
    rotation, may_sink = piece.rules.rotation, Button.DOWN in buttons
    turns = [
        (each, turn) for each, turn in TURNS.items() if each in buttons and turn % 4 in turns_for(rotation)
    ]
    landings: dict[Pose, int] = {}

    def landing(state: int, x: int, y: int) -> int:
        if (state, x, y) not in landings:
            landings[state, x, y] = board.landing(shape.forms[state], x, y)
        return landings[state, x, y]

    def fallen(state: int, x: int, y: int, progress: int, ticks: int) -> tuple[int, int]:
        room = y - landing(state, x, y)
        rows, remainder = divmod(progress + gravity * ticks, ROW)
        if not room:
            return y, progress
        return (y - room, 0) if rows >= room else (y - rows, remainder)

    def moves(state: int, x: int, y: int) -> Iterator[tuple[Button, Pose, Spin]]:
        for button, quarters in turns:
            turned = (state + quarters) % len(shape.forms)
            for attempt, (dx, dy) in enumerate(rotation.kicks(shape, state, turned)):
                if not board.collides(shape.forms[turned], (x + dx, y + dy)):
                    far_kick = is_far_kick(rotation, quarters, attempt, turned)
                    turn = Turn(shape, shape.forms[turned], x + dx, y + dy, far_kick)
                    spin = piece.rules.spins.judge(turn, board.filled)
                    if spin is not Spin.NONE and landing(turned, turn.x, turn.y) != turn.y:
                        spin = Spin.NONE
                    yield button, (turned, x + dx, y + dy), spin
                    break
                if not attempt and not rotation.may_kick(shape, shape.forms[turned], (x, y), board.filled):
                    break
        for button, dx in ((Button.LEFT, -1), (Button.RIGHT, 1)):
            if not board.collides(shape.forms[state], (x + dx, y)):
                yield button, (state, x + dx, y), Spin.NONE
        if may_sink:
            yield Button.DOWN, (state, x, landing(state, x, y)), Spin.NONE

    y, progress = fallen(piece.state, piece.x, piece.y, piece.fall_progress, wait)
    start = piece.state, piece.x, y
    queue: deque[tuple[Pose, int, Spin, tuple[RouteStep, ...]]] = deque([(start, progress, Spin.NONE, ())])
    seen = {(start, Spin.NONE)}
    while queue:
        pose, progress, spin, steps = queue.popleft()
        cells = from_cells(shape.forms[pose[0]].at(pose[1], landing(*pose)))
        yield Route(cells, spin, (*steps, RouteStep(pose, Button.HARD_DROP)))
        for button, (state, x, y), spin in moves(*pose) if len(steps) < _MOST_PRESSES else ():
            y, carried = fallen(state, x, y, 0 if button is Button.DOWN else progress, gap)
            if ((state, x, y), spin) not in seen:
                seen.add(((state, x, y), spin))
                queue.append(((state, x, y), carried, spin, (*steps, RouteStep(pose, button))))
