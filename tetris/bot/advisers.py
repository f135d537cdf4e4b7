"""The sources from which a bot player gets its moves."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol

from tetris.bot.focusing import is_saving_focus
from tetris.bot.search import Advice, Effort
from tetris.bot.situation import Situation
from tetris.bot.strengths import Strength
from tetris.bot.styles import ALL_ROUND, BEGINNER, COMBOS, FOUR_LINE_STYLE, SPINNER, PlayStyle, WeightedStyle
from tetris.bot.weights import ATTACKING, ONLY_CLEARS, WITHOUT_A_WELL
from tetris.engine.background_task import Submit
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.mechanics.focus import is_in_focus
from tetris.game.mechanics.lose_conditions import OnlyClears
from tetris.game.rules.falling import ROW
from tetris.game.rules.progress import Measure

# At this gravity or more, a piece lands before it can be steered across the stack.
_TOO_FAST_TO_ATTACK = ROW // 3
_STYLES_FOR_GOALS = {
    Measure.TETRISES: FOUR_LINE_STYLE,
    Measure.T_SPIN_DOUBLES: SPINNER,
    Measure.COMBO: COMBOS,
}


def run_now(function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
    """Run a job in this thread, and return it as a finished future."""
    future: Future[Any] = Future()
    try:
        future.set_result(function(*arguments))
    except ValueError as error:
        future.set_exception(error)
    return future


def advice_if_ready(future: "Future[Advice]") -> Advice | None:
    """Return the advice, or None if it is pending, was cancelled or failed."""
    return future.result() if future.done() and not future.cancelled() and not future.exception() else None


class Adviser(Protocol):
    """An adviser suggests moves for the piece in play."""

    def ask(self, level: Level, opponent: Level | None = None) -> "Future[Advice]":
        """Start looking for moves, and return at once if possible."""


class SearchAdviser:
    """This adviser runs the built-in search, as a job that `submit` may send to another process."""

    def __init__(self, strength: Strength, submit: Submit = run_now) -> None:
        self._strength, self._submit = strength, submit
        self._last: Future[Advice] = Future()

    def ask(self, level: Level, opponent: Level | None = None) -> "Future[Advice]":
        strength, situation = self._strength, Situation.of(level, opponent)
        situation = situation._replace(may_hold=situation.may_hold and strength.holds)
        style, before = _required_style(level, strength.style) or strength.style, advice_if_ready(self._last)
        self._last = self._submit(style.advise, situation, strength.effort, before.kept if before else ())
        return self._last


def quick_advice(level: Level) -> Advice:
    """Return advice from a one-piece search, which takes less than a frame."""
    return (_required_style(level, SPINNER) or SPINNER).advise(Situation.of(level), Effort(nodes=0, depth=1))


def warm_up(style: PlayStyle) -> None:
    """Load the modules and data that the style needs, so that its first move is not slow."""
    style.advise(Situation(0, "TT"), Effort(nodes=0, depth=2))


def _required_style(level: Level, own: PlayStyle) -> PlayStyle | None:
    """Return the style that the game's rules force on the bot, or None if any style works."""
    if only := level.find(OnlyClears):
        return WeightedStyle("", ONLY_CLEARS.get(only.clears, ATTACKING))
    for goal in level.blueprint.goals:
        if goal.measure in _STYLES_FOR_GOALS and level.count(goal.measure) < goal.target:
            return _STYLES_FOR_GOALS[goal.measure]
    if "I" not in (shape.name for shape in level.rules.dealing.shapes):
        return WeightedStyle("", WITHOUT_A_WELL)
    if is_saving_focus(level):
        return FOUR_LINE_STYLE
    if is_in_focus(level):
        return BEGINNER
    if own == ALL_ROUND and level.find(Attacks) and level.piece.gravity < ROW:
        return None  # To stop attacking would lose the match sooner than the speed does.
    engine_digs = own == ALL_ROUND and [goal.measure for goal in level.blueprint.goals] == [Measure.GARBAGE]
    must_dig = Measure.GARBAGE in level.blueprint.measures and not engine_digs
    return BEGINNER if must_dig or level.piece.gravity >= _TOO_FAST_TO_ATTACK else None
