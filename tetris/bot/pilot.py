"""The bot at the controls: it looks, thinks for a while, and presses buttons one at a time."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future

from tetris.bot.advisers import Adviser, Thinker, answer_of, glance
from tetris.bot.bitboard import STRIDE
from tetris.bot.routes import Route, RouteStep, routes
from tetris.bot.search import Advice, Move
from tetris.bot.strengths import Strength
from tetris.engine.buttons import Button
from tetris.engine.rng import Rng, Stream
from tetris.game.falling_piece import FallingPiece
from tetris.game.level import Level

HANDLING = {"das_ms": 167, "soft_drop": "instant", "drop_guard": False, "max_previews": 5}
"""The settings that its routes assume."""

_LONGEST_REST = 14
_LONGEST_OVERTIME = 30
_HESITATION = 3


class Pilot:
    def __init__(self, strength: Strength, seed: int, adviser: Adviser | None = None) -> None:
        self._strength, self._adviser = strength, adviser or Thinker(strength)
        self._rng = Rng(seed, Stream.BOT)
        self._planned_for: object = None
        self._thought: Future[Advice] | None = None
        self._choices: list[Move] = []
        self._steps: list[RouteStep] = []
        self._wait = self._rested = 0
        self.overtime: deque[int] = deque(maxlen=10)
        """For each of the last pieces, the ticks by which the advice came late."""

    def choose(self, level: Level) -> Button | None:
        """Call once before each tick. Gives the button to tap now, if any."""
        if not level.piece.active:
            return None
        # A new piece, or garbage under this one, calls for a new plan.
        moment = level.tally.pieces, level.board.rows, id(level)
        if moment != self._planned_for:
            self._planned_for = moment
            self._look(level)
        self._wait -= 1
        if self._thought:
            self._rested += level.piece.resting
            hurried = self._rested > _LONGEST_REST  # Or the piece would lock while it thinks.
            if not hurried and self._wait > (0 if self._thought.done() else -_LONGEST_OVERTIME):
                return None
            advice = answer_of(self._thought)
            self._thought.cancel()
            self.overtime.append(max(0, -self._wait) if advice else _LONGEST_OVERTIME)
            self._decide(advice or glance(level))
        elif self._wait > 0:
            return None
        self._wait = self._strength.press_gap
        return self._next_press(level)

    def _happens(self, percentage: int) -> bool:
        return self._rng.below(100) < percentage

    def _look(self, level: Level) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought, ticks = self._adviser.ask(level), self._strength.think_ticks
        ticks += self._rng.below(ticks // 4 * 2 + 1) - ticks // 4  # Or two of one strength would play as one.
        ticks *= _HESITATION if self._happens(self._strength.hesitations) else 1
        self._wait, self._rested, self._steps = ticks, 0, []

    def _decide(self, advice: Advice) -> None:
        if self._happens(self._strength.misdrops):
            advice = advice.led_by(_one_column_off(advice.moves))
        slip = 1 + self._rng.below(4) if self._happens(self._strength.mistakes) else 0
        self._choices, self._thought = [*advice.moves[slip:], *advice.moves[:slip]], None

    def _next_press(self, level: Level) -> Button:
        piece = level.piece
        if not self._steps or self._steps[0].expected != (piece.state, piece.x, piece.y):
            gap = self._strength.press_gap
            found = best_reachable(level, self._choices, gap) or best_reachable(
                level, glance(level).moves, gap
            )
            if not found:
                return Button.HARD_DROP
            move, route = found
            self._steps = list(route.steps)
            if move.uses_hold:
                self._choices = [
                    each._replace(uses_hold=False) for each in (move, *self._choices) if each.uses_hold
                ]
                return Button.HOLD
        return self._steps.pop(0).button


def _one_column_off(moves: Sequence[Move]) -> Move | None:
    """The best move's piece, turned the same way, beside where it should go."""

    def outline_and_column(move: Move) -> tuple[tuple[bool, int], int]:
        lowest = move.cells & -move.cells
        return (move.uses_hold, move.cells // lowest), (lowest.bit_length() - 1) % STRIDE

    for move in moves[1:]:
        (meant, x), (outline, column) = map(outline_and_column, (moves[0], move))
        if outline == meant and abs(column - x) == 1:
            return move
    return None


def best_reachable(level: Level, moves: Sequence[Move], gap: int) -> tuple[Move, Route] | None:
    """The first of these moves that the piece can still make. A route after a hold leaves the hold out."""
    searches = {False: routes(level.piece, gap), True: routes(_from_hold(level), gap, wait=gap)}
    found: dict[tuple[object, ...], Route] = {}
    for move in moves:
        key = move.uses_hold, move.cells, move.spin
        while key not in found and (route := next(searches[move.uses_hold], None)):
            found.setdefault((move.uses_hold, route.cells, route.spin), route)
        if key in found:
            return move, found[key]
    return None


def _from_hold(level: Level) -> FallingPiece:
    piece = level.piece.copy(level.board)
    piece.spawn(level.piece_after_hold() or piece.shape)
    return piece
