"""Grouping a review's findings into habits."""

from tetris.game.totals import Totals
from tetris.training.habits.habits import HABIT_OF_FAULT, Habit, costliest_habits, mean_accuracy, summary_of
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.placements import Moment
from tetris.training.review.report import (
    Cause,
    Defeat,
    Fault,
    JudgedMove,
    Judgement,
    PlayerReview,
    Report,
    RoundReview,
    Stall,
    Step,
)

START = Moment(0, 0)


def summary(*moves, stalls=(), defeat=None, accuracy=80):
    """Each move is its standing, its loss and its fault."""
    judged = tuple(
        JudgedMove(START, number, Step("T", ()), Judgement(MoveVerdict.GOOD, loss, standing, fault))
        for number, (standing, loss, fault) in enumerate(moves, 1)
    )
    stalls = tuple(Stall(START, number, 2) for number in stalls)
    player = PlayerReview(0, not defeat, Totals(), "", stalls, None, judged, accuracy, defeat)
    return summary_of(Report(Aim.WIN, (RoundReview(1, 0, 1, (player,)),)), 0)


def test_every_fault_belongs_to_a_habit():
    assert set(HABIT_OF_FAULT) == set(Fault)


def test_the_three_costliest_habits_are_added_up_over_matches():
    first = summary((50, 5, Fault.COVERED_GARBAGE), (45, 9, Fault.MISDROP), (36, 4, Fault.UNEVEN))
    second = summary((50, 6, Fault.BURIED_GARBAGE), (44, 8, Fault.HOLE), accuracy=60)
    assert costliest_habits([first, second]) == [
        (Habit.COVERED_GARBAGE, 2, 11),
        (Habit.MISDROPS, 1, 9),
        (Habit.HOLES, 1, 8),
    ]
    assert mean_accuracy([first, second]) == 72


def test_a_lost_chance_counts_once():
    moves = (60, 0, None), (50, 10, Fault.HOLE), (35, 0, None), (20, 0, None)
    lost = summary(*moves, stalls=[3], defeat=Defeat(Cause.OUTPACED, START, 2))
    assert costliest_habits([lost]) == [(Habit.OUTPACED, 1, 25), (Habit.STALLS, 1, 15), (Habit.HOLES, 1, 10)]


def test_a_stall_that_lost_nothing_is_no_habit():
    assert costliest_habits([summary((50, 0, None), (55, 0, None), stalls=[1])]) == []


def test_giving_up_is_not_blamed_on_the_last_stall():
    lost = summary((50, 0, None), (50, 0, None), stalls=[2], defeat=Defeat(Cause.GAVE_UP, START, 3))
    assert costliest_habits([lost]) == []
