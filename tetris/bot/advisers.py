"""Where a pilot gets its moves."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol

from tetris.bot.search import Advice, Effort, Situation
from tetris.bot.strengths import Strength
from tetris.bot.styles import BEGINNER, SPINNER, ByWeights, PlayStyle
from tetris.bot.weights import ATTACKING, ONLY
from tetris.engine.background_task import Submit
from tetris.game.level import Level
from tetris.game.mechanics.demands import OnlyClears
from tetris.game.rules.falling import ROW
from tetris.game.rules.progress import Measure

# From this fall a tick, a piece is on the stack before it can be steered across it.
_TOO_FAST_TO_ATTACK = ROW // 3


def think_now(function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
    future: Future[Any] = Future()
    try:
        future.set_result(function(*arguments))
    except ValueError as error:
        future.set_exception(error)
    return future


def answer_of(future: "Future[Advice]") -> Advice | None:
    """None if it has not come, or never will."""
    return future.result() if future.done() and not future.cancelled() and not future.exception() else None


class Adviser(Protocol):
    def ask(self, level: Level) -> "Future[Advice]":
        """About the piece in play."""


class Thinker:
    """Our own bot."""

    def __init__(self, strength: Strength, submit: Submit = think_now) -> None:
        self._strength, self._submit = strength, submit
        self._last: Future[Advice] = Future()

    def ask(self, level: Level) -> "Future[Advice]":
        strength, situation = self._strength, Situation.of(level)
        situation = situation._replace(may_hold=situation.may_hold and strength.holds)
        style, before = _needed_for(level) or strength.style, answer_of(self._last)
        self._last = self._submit(style.advise, situation, strength.effort, before.kept if before else ())
        return self._last


def glance(level: Level) -> Advice:
    """It costs less than a frame."""
    return (_needed_for(level) or SPINNER).advise(Situation.of(level), Effort(nodes=0, depth=1))


def warm_up(style: PlayStyle) -> None:
    """Load all that it thinks with."""
    style.advise(Situation(0, "TT"), Effort(nodes=0, depth=2))


def _needed_for(level: Level) -> PlayStyle | None:
    """Where the game leaves no choice of style."""
    if only := level.find(OnlyClears):
        return ByWeights("", ONLY.get(only.clears, ATTACKING))
    at_ease = level.piece.gravity < _TOO_FAST_TO_ATTACK and Measure.GARBAGE not in level.blueprint.measures
    return None if at_ease else BEGINNER
