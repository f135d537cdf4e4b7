"""Group what the reviews of matches found into habits, and rank those by their cost."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from tetris.engine.text.words import tr
from tetris.training.review.report import Cause, Fault, PlayerReview, Report

MOST_HABITS = 3


class Habit(Enum):
    """A habit is a way of losing the chance to win, which one drill can train."""

    MISDROPS = "misdrops"
    HOLES = "holes"
    UNEVEN_STACK = "uneven stack"
    IGNORED_PREVIEWS = "ignored previews"
    COVERED_GARBAGE = "covered garbage"
    NOT_CANCELLING = "not cancelling"
    HIGH_STACK = "high stack"
    SPOILED_SLOTS = "spoiled slots"
    WEAK_ATTACK = "weak attack"
    OUTPACED = "outpaced"
    STALLS = "stalls"

    @property
    def title(self) -> str:
        return _TITLES[self]


_TITLES = {
    Habit.MISDROPS: tr("Misdrops"),
    Habit.HOLES: tr("Holes and blocked wells"),
    Habit.UNEVEN_STACK: tr("Stacking unevenly"),
    Habit.IGNORED_PREVIEWS: tr("Not planning ahead"),
    Habit.COVERED_GARBAGE: tr("Covering the garbage hole"),
    Habit.NOT_CANCELLING: tr("Not cancelling garbage"),
    Habit.HIGH_STACK: tr("Clearing too late"),
    Habit.SPOILED_SLOTS: tr("Spoiling T-slots"),
    Habit.WEAK_ATTACK: tr("Missing attacks"),
    Habit.OUTPACED: tr("Being outpaced"),
    Habit.STALLS: tr("Stalling on a piece"),
}
HABIT_OF_FAULT = {
    Fault.MISDROP: Habit.MISDROPS,
    Fault.HOLE: Habit.HOLES,
    Fault.BLOCKED_WELL: Habit.HOLES,
    Fault.UNEVEN: Habit.UNEVEN_STACK,
    Fault.AWKWARD: Habit.IGNORED_PREVIEWS,
    Fault.COVERED_GARBAGE: Habit.COVERED_GARBAGE,
    Fault.BURIED_GARBAGE: Habit.COVERED_GARBAGE,
    Fault.NOT_CANCELLED: Habit.NOT_CANCELLING,
    Fault.TOPPED_OUT: Habit.HIGH_STACK,
    Fault.MISSED_CLEAR: Habit.HIGH_STACK,
    Fault.CLOSED_SLOT: Habit.SPOILED_SLOTS,
    Fault.BROKE_CHAIN: Habit.WEAK_ATTACK,
    Fault.MISSED_ATTACK: Habit.WEAK_ATTACK,
}
_HABIT_OF_CAUSE = {Cause.OUTPACED: Habit.OUTPACED, Cause.OUTGUNNED: Habit.WEAK_ATTACK}
"""The other causes are either moves, which count by their faults, or nothing that a drill can train."""
_RESIGNATIONS = Cause.GAVE_UP, Cause.LEFT
"""The chance that a player throws away by choice is not the fault of their last piece."""


class HabitCost(NamedTuple):
    """A habit's cost says how often it showed, and the points of winning chance that it lost in all."""

    habit: Habit
    times: int
    points: float


class ReviewSummary(Struct, frozen=True, array_like=True):
    """A review summary holds the little that is needed of one player's reviewed match."""

    accuracy: float
    moves: int
    rounds: int
    costs: tuple[HabitCost, ...]


def summary_of(report: Report, seat: int) -> ReviewSummary | None:
    """Sum up the finished review of a match. Return None if none of the player's moves was judged."""
    accuracy, rounds = report.accuracy(seat), report.rounds_of(seat)
    if accuracy is None:
        return None
    costs = _added_up(cost for each in rounds for cost in _costs_in(each))
    return ReviewSummary(accuracy, sum(len(each.moves) for each in rounds), len(rounds), tuple(costs))


def costliest_habits(summaries: Sequence[ReviewSummary]) -> list[HabitCost]:
    costs = _added_up(cost for each in summaries for cost in each.costs)
    return sorted((each for each in costs if each.points > 0), key=lambda each: -each.points)[:MOST_HABITS]


def mean_accuracy(summaries: Sequence[ReviewSummary]) -> float | None:
    """Count each match by its moves, as a report counts its rounds."""
    moves = sum(each.moves for each in summaries)
    return sum(each.accuracy * each.moves for each in summaries) / moves if moves else None


def _added_up(costs: Iterable[HabitCost]) -> list[HabitCost]:
    sums: dict[Habit, HabitCost] = {}
    for habit, times, points in costs:
        before = sums.get(habit, HabitCost(habit, 0, 0))
        sums[habit] = HabitCost(habit, before.times + times, round(before.points + points, 2))
    return list(sums.values())


def _costs_in(player: PlayerReview) -> Iterator[HabitCost]:
    for move in player.moves:
        if fault := move.judgement.fault:
            yield HabitCost(HABIT_OF_FAULT[fault], 1, move.judgement.loss)
    drifts = _drifts(player)
    for stall in player.stalls:
        yield HabitCost(Habit.STALLS, 1, drifts.pop(stall.number, 0))
    if (defeat := player.defeat) and defeat.cause in _HABIT_OF_CAUSE:
        lost = sum(drift for number, drift in drifts.items() if number >= defeat.number)
        yield HabitCost(_HABIT_OF_CAUSE[defeat.cause], 1, max(0, lost))


def _drifts(player: PlayerReview) -> dict[int, float]:
    """Give the chance that was lost during each piece, beyond its move's own loss. A gain is negative."""
    later = [each.judgement.standing for each in player.moves[1:]]
    if not (player.defeat and player.defeat.cause in _RESIGNATIONS):
        later.append(100 if player.won else 0)
    return {
        move.number: move.judgement.standing - move.judgement.loss - standing
        for move, standing in zip(player.moves, later, strict=False)
    }
