"""The bot at the controls: it looks, thinks for a while, and presses buttons one at a time."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from tetris.bot.routes import Route, Step, routes
from tetris.bot.search import Effort, Move, Situation, rank_moves
from tetris.bot.strengths import Strength
from tetris.bot.weights import ATTACKING, ONLY, SURVIVING, Weights
from tetris.components.falling_piece import FallingPiece
from tetris.components.level import Level
from tetris.components.mechanics.demands import OnlyClears
from tetris.engine.buttons import Button
from tetris.engine.rng import Rng, Stream
from tetris.rules.falling import ROW
from tetris.rules.progress import Measure

HANDLING = {"das_ms": 167, "soft_drop": "instant", "drop_guard": False, "max_previews": 5}
"""The settings that its routes assume."""

# From this fall a tick, a piece is on the stack before it can be steered across it.
_TOO_FAST_TO_ATTACK = ROW // 3
_LONGEST_REST = 14
_LONGEST_OVERTIME = 30
_GLANCE = Effort(nodes=0, depth=1)

Submit = Callable[..., "Future[Any]"]
"""Calls a function with arguments, now or elsewhere."""


def think_now(function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
    future: Future[Any] = Future()
    try:
        future.set_result(function(*arguments))
    except ValueError as error:
        future.set_exception(error)
    return future


class Pilot:
    def __init__(self, strength: Strength, seed: int, submit: Submit = think_now) -> None:
        self._strength = strength
        self._submit = submit
        self._rng = Rng(seed, Stream.BOT)
        self._planned_for: object = None
        self._thought: Future[list[tuple[Move, int]]] | None = None
        self._question = Situation(0, ""), ATTACKING
        self._choices: list[Move] = []
        self._steps: list[Step] = []
        self._wait = self._rested = 0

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
            done = self._thought.done()
            if not hurried and self._wait > (0 if done else -_LONGEST_OVERTIME):
                return None
            if done and not self._thought.cancelled() and not self._thought.exception():
                self._decide(self._thought.result())
            else:  # The worker is starved or dead. A glance costs less than a frame.
                self._thought.cancel()
                self._decide(rank_moves(*self._question, _GLANCE))
        elif self._wait > 0:
            return None
        self._wait = self._strength.press_gap
        return self._next_press(level)

    def _look(self, level: Level) -> None:
        strength, situation = self._strength, Situation.of(level)
        weights = _weights_for(level) if strength.attacks else SURVIVING
        if self._thought:
            self._thought.cancel()
        self._question = situation._replace(may_hold=situation.may_hold and strength.holds), weights
        self._thought = self._submit(rank_moves, *self._question, strength.effort)
        self._wait, self._rested, self._steps = strength.think_ticks, 0, []

    def _decide(self, ranking: list[tuple[Move, int]]) -> None:
        slip = 1 + self._rng.below(4) if self._rng.below(100) < self._strength.mistakes else 0
        self._choices, self._thought = [move for move, _ in ranking[slip:] + ranking[:slip]], None

    def _next_press(self, level: Level) -> Button:
        piece = level.piece
        if not self._steps or self._steps[0].expected != (piece.state, piece.x, piece.y):
            found = best_reachable(level, self._choices, self._strength.press_gap)
            if not found:
                return Button.HARD_DROP
            move, route = found
            self._steps = list(route.steps)
            if move.uses_hold:
                self._choices = [each._replace(uses_hold=False) for each in self._choices if each.uses_hold]
                return Button.HOLD
        return self._steps.pop(0).button


def _weights_for(level: Level) -> Weights:
    if only := level.find(OnlyClears):
        return ONLY.get(only.clears, ATTACKING)
    at_ease = level.piece.gravity < _TOO_FAST_TO_ATTACK and Measure.GARBAGE not in level.blueprint.measures
    return ATTACKING if at_ease else SURVIVING


def best_reachable(level: Level, moves: list[Move], gap: int) -> tuple[Move, Route] | None:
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
