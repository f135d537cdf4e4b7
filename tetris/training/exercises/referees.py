"""What says whether an attempt at an exercise has succeeded, and if not, why."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import NamedTuple

from tetris.bot.api import Hand, Question, Target, from_cells, from_masks, order_for, solve
from tetris.engine.clears import Spin
from tetris.engine.events import Cell, Event, FinesseFault, Tile
from tetris.engine.text.words import tr, with_values
from tetris.game.level import Level
from tetris.game.rules.progress import Measure
from tetris.game.tally import Lock


class Judgement(NamedTuple):
    success: bool
    text: str
    wrong_cells: Sequence[Cell] = ()


class ExerciseReferee:
    """This one leaves it to the game's goals. Its state is immutable, so a shallow copy is a fresh one."""

    verdict: Judgement | None = None
    outline_strength = 0.0
    _judged: Lock | None = None

    def listen(self, level: Level, events: list[Event]) -> None:
        lock = level.tally.last_lock
        if lock and lock is not self._judged and not self.verdict:
            self._judged = lock
            self.verdict = _finesse_verdict(level, events) or self.judge(level, lock)

    def judge(self, level: Level, lock: Lock) -> Judgement | None:
        if level.won:
            return Judgement(True, tr("Solved"))
        if not level.over:
            return None
        goal = next((each for each in level.blueprint.goals if level.count(each.measure) < each.target), None)
        short = goal and tr(
            "{title}: {count} of {target}",
            title=goal.measure.title,
            count=level.count(goal.measure),
            target=goal.target,
        )
        return Judgement(False, tr("Not this time. {short}.", short=short) if short else tr("Not this time."))

    def outlines(self) -> list[list[Tile]]:
        return []

    def remarks(self) -> list[str]:
        """Short lines for beside the well."""
        return []


def _finesse_verdict(level: Level, events: list[Event]) -> Judgement | None:
    faults = [event for event in events if isinstance(event, FinesseFault)]
    if faults and level.blueprint.limit_for(Measure.FAULTS):
        return Judgement(
            False,
            tr(
                "That took {used} keys before the drop; {count} would do.",
                used=faults[0].used,
                count=len(faults[0].fewest),
            ),
        )
    return None


def _wrong(level: Level, lock: Lock, text: str) -> Judgement:
    return Judgement(
        False, with_values(text, {"piece": level.board.last_piece}), () if lock.lines else lock.cells
    )


class TargetReferee(ExerciseReferee):
    """Each piece must go where one of the plans has it."""

    def __init__(
        self, plans: Mapping[str, Target], outline_strength: float = 1, then: ExerciseReferee | None = None
    ) -> None:
        """Plans are by their names, and the first is outlined. `then` takes over once one is built."""
        self.plans, self.outline_strength, self._then = plans, outline_strength, then

    def judge(self, level: Level, lock: Lock) -> Judgement | None:
        if self._then and not self.plans:
            self._then = copy(self._then)
            return self._then.judge(level, lock)
        placed = level.board.last_piece, from_cells(lock.cells)
        followed = {
            name: left for name, plan in self.plans.items() if (left := plan.after(*placed, lock.spin))
        }
        if not followed:
            unspun = any(plan.after(*placed, Spin.FULL) for plan in self.plans.values())
            return _wrong(
                level,
                lock,
                tr("The {piece} must be turned in, last.") if unspun else tr("That piece does not go there."),
            )
        hand = Hand.of(level)
        alive = {name: plan for name, plan in followed.items() if order_for(*plan, hand) is not None}
        self.plans = alive or followed
        if not alive:
            return _wrong(level, lock, tr("The {piece} went in too soon: the rest can no longer be built."))
        if all(plan.pieces for plan in alive.values()):
            return None
        built, self.plans = next(name for name, plan in alive.items() if not plan.pieces), {}
        if self._then:
            return None
        return (
            super().judge(level, lock) if level.blueprint.goals else Judgement(True, built or tr("Well done"))
        )

    def outlines(self) -> list[list[Tile]]:
        return next((plan.outlines() for plan in self.plans.values()), [])

    def remarks(self) -> list[str]:
        if self._then and not self.plans:
            return [tr("Now find the perfect clear.")]
        return [tr("Still possible:"), *self.plans] if len(self.plans) > 1 else list(filter(None, self.plans))


class PerfectClearReferee(ExerciseReferee):
    """Names the piece after which no perfect clear was left."""

    def __init__(self, lines: int = 4) -> None:
        self._lines = lines

    def judge(self, level: Level, lock: Lock) -> Judgement | None:
        if not level.board.rows:
            return Judgement(True, tr("Perfect clear"))
        if solve(Question(from_masks(level.board.masks), Hand.of(level), self._lines - level.tally.lines)):
            return None
        return _wrong(
            level,
            lock,
            tr("Piece {number}, the {piece}, lost it: no perfect clear was left.", number=level.tally.pieces),
        )


class ChoiceReferee(ExerciseReferee):
    """One piece must go to one of the good places."""

    def __init__(self, good: frozenset[int], played_before: int) -> None:
        self._good, self._played_before = good, played_before

    def judge(self, level: Level, lock: Lock) -> Judgement | None:
        cells = from_cells(lock.cells)
        if cells in self._good:
            return Judgement(True, tr("Much better"))
        same = cells == self._played_before
        return _wrong(level, lock, tr("That is what you played.") if same else tr("There is a better place."))
