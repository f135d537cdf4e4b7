"""What follows from the player's past attempts: what is solved, how faint an outline is, and what is due."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

_SUCCESSES_TO_FADE = 4
_FAILURE_COSTS = 2
FIRST_STEPS = tuple(f"lessons/first/{step}" for step in range(1, 6))
"""Named here, so that the title need not read the lessons."""


class TrainingResult(NamedTuple):
    key: str
    success: bool


class Log(Protocol):
    @property
    def outcomes(self) -> list[TrainingResult]:
        """Oldest first."""

    def add(self, outcome: TrainingResult) -> None: ...


def solved(outcomes: Sequence[TrainingResult]) -> set[str]:
    return {key for key, success in outcomes if success}


def first_unsolved(outcomes: Sequence[TrainingResult], keys: Sequence[str]) -> int | None:
    done = solved(outcomes)
    return next((index for index, key in enumerate(keys) if key not in done), None)


def is_beginning(outcomes: Sequence[TrainingResult]) -> bool:
    """Whether the player has got no further than the middle of the first lesson."""
    return all(
        key in FIRST_STEPS[:-1] or (key == FIRST_STEPS[-1] and not success) for key, success in outcomes
    )


def strength(outcomes: Sequence[TrainingResult], key: str) -> int:
    """From 0 to one more than it takes for the outline to go."""
    level = 0
    for success in (outcome.success for outcome in outcomes if outcome.key == key):
        level = min(level + 1, _SUCCESSES_TO_FADE + 1) if success else max(0, level - _FAILURE_COSTS)
    return level


def outline_strength(outcomes: Sequence[TrainingResult], key: str) -> float:
    return max(0.0, 1 - strength(outcomes, key) / _SUCCESSES_TO_FADE)


def most_due(outcomes: Sequence[TrainingResult], keys: Sequence[str]) -> str:
    """A failure comes back after one other, and each success doubles the wait. New ones fill the gaps."""
    turns = [outcome for outcome in outcomes if outcome.key in keys]
    last = {outcome.key: (turn, outcome.success) for turn, outcome in enumerate(turns)}

    def due(key: str) -> float:
        if key not in last:
            return len(turns) + 0.5
        turn, success = last[key]
        return turn + (2 << strength(turns, key) if success else 2)

    return min(keys, key=due)
