"""Work out from past attempts what is solved, how faint an outline is, and what to practise next."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple, Protocol

_SUCCESSES_TO_FADE = 4
_FAILURE_COSTS = 2
FIRST_STEPS = tuple(f"lessons/first/{step}" for step in range(1, 6))
"""These keys are listed here so that the title scene need not read the lessons."""


class TrainingResult(NamedTuple):
    """A training result records whether one attempt at an exercise succeeded."""

    key: str
    success: bool
    day: date | None = None
    """The log sets this when a result is added. Results from earlier releases have none."""


class Log(Protocol):
    """A log stores the player's training results."""

    @property
    def outcomes(self) -> list[TrainingResult]:
        """Return the results, oldest first."""

    def add(self, outcome: TrainingResult) -> None: ...


def solved(outcomes: Sequence[TrainingResult]) -> set[str]:
    return {outcome.key for outcome in outcomes if outcome.success}


def grouped_by_key(outcomes: Sequence[TrainingResult]) -> Mapping[str, Sequence[TrainingResult]]:
    """Group the results in one pass, for work on many exercises. A key that was never tried has none."""
    groups = defaultdict[str, list[TrainingResult]](list)
    for outcome in outcomes:
        groups[outcome.key].append(outcome)
    return groups


def first_unsolved(outcomes: Sequence[TrainingResult], keys: Sequence[str]) -> int | None:
    done = solved(outcomes)
    return next((index for index, key in enumerate(keys) if key not in done), None)


def is_beginner(outcomes: Sequence[TrainingResult]) -> bool:
    """Return whether the player has neither finished the first lesson nor tried anything else."""
    return all(
        key in FIRST_STEPS[:-1] or (key == FIRST_STEPS[-1] and not success) for key, success, _ in outcomes
    )


def mastery(outcomes: Sequence[TrainingResult], key: str) -> int:
    """Rate the player's mastery, from 0 to one more than the level at which the outline disappears."""
    level = 0
    for success in (outcome.success for outcome in outcomes if outcome.key == key):
        level = min(level + 1, _SUCCESSES_TO_FADE + 1) if success else max(0, level - _FAILURE_COSTS)
    return level


def outline_strength(outcomes: Sequence[TrainingResult], key: str) -> float:
    return max(0.0, 1 - mastery(outcomes, key) / _SUCCESSES_TO_FADE)


def most_due(outcomes: Sequence[TrainingResult], keys: Sequence[str]) -> str:
    """Pick what to drill. A failure returns after one other, and each success doubles the wait."""
    wanted = set(keys)
    turns = [outcome for outcome in outcomes if outcome.key in wanted]
    tries = grouped_by_key(turns)
    last = {outcome.key: (turn, outcome.success) for turn, outcome in enumerate(turns)}

    def due(key: str) -> float:
        if key not in last:
            return len(turns) + 0.5  # A new key comes up when nothing else is due.
        turn, success = last[key]
        return turn + (2 << mastery(tries[key], key) if success else 2)

    return min(keys, key=due)
